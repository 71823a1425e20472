import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { DESKTOP, PHONE, cycleOf, facts, isOnScreen, pageTest, paused, picture, press, ready, text } from "./driver.js";

const scoreOf = (match) => `${match.yellow.goals} : ${match.blue.goals}`;
const goalCycles = (log) => log.events.filter((event) => event.kind === "goal").map((event) => event.cycle);

pageTest("keys reach every goal, whatever has the focus", "goals.html", DESKTOP, async (page) => {
  const goals = goalCycles(facts.goals);
  await page.focus("#heat");
  for (const goal of goals) {
    await press(page, "Shift+G");
    assert.equal(await cycleOf(page), goal);
  }
  await page.evaluate((cycle) => (location.hash = cycle), goals[0] - 5);
  await page.waitForFunction((cycle) => document.getElementById("time").valueAsNumber === cycle, goals[0] - 5);
  await press(page, "g", "ArrowUp", "ArrowUp");
  await paused(page);
  assert.equal(await cycleOf(page), goals[0]);
  assert.match(await text(page, '#events [aria-current="true"]'), new RegExp(`^${goals[0]}Goal for`));
  assert.deepEqual([await page.inputValue("#heat"), await page.inputValue("#speed")], ["", "4"]);

  await page.focus("#trails");
  await press(page, " ");
  assert.deepEqual([await text(page, "#play"), await page.getAttribute("#trails", "aria-pressed")], ["Pause", "true"]);
  // How far it has played depends on the machine, and just after a restart nothing has a trail.
  await press(page, " ", "Home", "Shift+G", "ArrowRight", "Shift+P", "ArrowLeft");
  assert.equal(await cycleOf(page), goals[0] - 1);
  for (const key of ["t", "d", "h", "+", "r"]) {
    const before = await picture(page);
    await press(page, key);
    assert.notEqual(await picture(page), before, key);
  }
  assert.match(await text(page, "#key"), /s or more/);
  await press(page, "End");
  assert.equal(await text(page, ".score"), scoreOf(facts.goals));
});

pageTest("the mouse picks a robot, and the address keeps the moment", "sketch.html#21", DESKTOP, async (page) => {
  assert.deepEqual([await text(page, "h2 .side0"), await page.locator("b").count()], ["</script><b>", 0]);
  await page.click('[aria-label="blue 2"]');
  const [x, y] = (await text(page, "#figures tr:nth-child(2) td")).split(",").map(Number);
  await page.click('[aria-label="the ball"]');
  const box = await page.locator(".field").boundingBox();
  const scale = Math.min(box.width / 256, box.height / 188);
  await page.mouse.click(box.x + box.width / 2 + x * scale, box.y + box.height / 2 - y * scale);
  for (const cycle of [21, 22, 23]) {
    assert.match(await text(page, "#figures"), new RegExp(`^blue 2.*10\\.00, -10\\.00.*step ${cycle}$`));
    await page.click("#forward");
  }
  await page.waitForURL(/#24&robot=7$/);
  await page.reload();
  await ready(page);
  assert.match(await text(page, "#figures"), /step 24$/);
  await page.selectOption("#tested", { index: 1 });
  await press(page, "c");
  await page.getByText("Copied").waitFor();
  writeFileSync("copied.txt", await page.evaluate(() => navigator.clipboard.readText()));
});

pageTest("labels do not cover each other", "sketch.html", PHONE, async (page) => {
  const boxes = await page.evaluate(() => {
    const found = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (label, x, y) {
      if (/step|script/.test(label)) found.push({ x, y, width: this.measureText(label).width });
      fillText.call(this, label, x, y);
    };
    document.getElementById("forward").click();
    return found;
  });
  assert.equal(boxes.length, 10);
  for (const a of boxes) {
    for (const b of boxes) assert.ok(a === b || Math.abs(a.y - b.y) >= 10 || 2 * Math.abs(a.x - b.x) >= a.width + b.width);
  }
});

pageTest("the key has every action that occurs, and no word of a team that has its own", "actions.html", PHONE, async (page) => {
  assert.ok(await page.locator("#actions").isVisible());
  assert.deepEqual(await page.locator("#actions dt").allTextContents(), ["flick", "guard"]);
});

pageTest("ticks lead to their events, and a page without actions has no key", "goals.html", DESKTOP, async (page) => {
  assert.ok(await page.locator("#actions").isHidden());
  await page.locator("#ticks .goal").last().click();
  await paused(page);
  assert.equal(await cycleOf(page), goalCycles(facts.goals).at(-1));
});

pageTest("lines show without a label, and a v5 recording keeps its pace", "lines.html", DESKTOP, async (page) => {
  const before = await picture(page);
  await press(page, "d");
  assert.notEqual(await picture(page), before);
  await press(page, "Shift+ArrowRight");
  assert.equal(await cycleOf(page), 66);
  assert.match(await text(page, "#events"), /Blue loses its kick because blue 2 moved/);
  await press(page, "End");
  assert.match(await text(page, ".status"), /Yellow wins the shoot-out, \d : 0/);
});

pageTest("a tapped event plays in sight, and the list follows", "goals.html", PHONE, async (page) => {
  await page.locator("#events .goal").last().tap();
  assert.ok(await isOnScreen(page, ".field"));
  await paused(page);
  assert.equal(await cycleOf(page), goalCycles(facts.goals).at(-1));
  await page.tap("#touches");
  await press(page, "End");
  assert.ok(await page.locator("#events").evaluate((list) => list.scrollTop > 0 && list.scrollTop + 2 * list.clientHeight > list.scrollHeight));
});

pageTest("two versions open where they part", "pair.html", PHONE, async (page) => {
  assert.deepEqual([await cycleOf(page), await page.locator(".field").count()], [70, 2]);
  assert.match(await text(page, "#figures"), /^blue 2.*10\.00, -10\.0010\.50, -10\.00/);
});

pageTest("a regression is marked with both values", "base.json.case1.html", DESKTOP, async (page) => {
  assert.equal(await cycleOf(page), 70);
  assert.equal(await text(page, ".status"), "cycle 70, robot 2, left wheel: 10.50, and in the baseline 10.00");
  assert.match(await text(page, "#figures"), /^yellow 2/);
});

pageTest("a log's page has its score", "base.json.case2.html", DESKTOP, async (page) => {
  await press(page, "End");
  assert.equal(await text(page, ".score"), scoreOf(facts.goals));
});

pageTest("a forfeit says so", "forfeit.html", DESKTOP, async (page) => {
  assert.match(await text(page, ".status"), /In cycle 29: Blue forfeits: it crashed/);
});

pageTest("a cut-off log says so, under both its names", "cut-off.html", DESKTOP, async (page) => {
  assert.match(await text(page, ".status"), /cut off/);
  assert.deepEqual(await page.locator(".stage h2 [class^=side]").allTextContents(), ["NWPU-1", "上应"]);
});

for (const [name, match] of Object.entries(facts.others)) {
  pageTest(`the page of ${name} has its score`, `${name}.html`, DESKTOP, async (page) => {
    await press(page, "End");
    assert.equal(await text(page, ".score"), scoreOf(match));
    assert.equal(await page.locator("#events .goal").count(), match.yellow.goals + match.blue.goals);
  });
}
