// Gathers every command that the pages offer, and tries the controls that lead to them.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after } from "node:test";
import { DESKTOP, cycleOf, facts, isFirefox, pageTest, paused, playing, press, text } from "./driver.js";

const offered = {};
after(() => writeFileSync("offered.json", JSON.stringify(offered)));

/** Runs in the page. */
async function gather() {
  const found = [...document.querySelectorAll(".command code")].map((code) => ({ event: "", lines: [code.textContent] }));
  const slider = document.getElementById("time");
  const note = (event, cycle) => {
    slider.value = cycle;
    slider.dispatchEvent(new Event("input"));
    const lines = [...document.querySelectorAll("#cut:not([hidden]) code")].map((code) => code.textContent).filter(Boolean);
    if (lines.length > 0) found.push({ event, lines });
  };
  for (const button of document.querySelectorAll("#events button")) {
    button.click();
    const cycle = Number(button.firstChild.textContent);
    note(button.textContent, cycle);
    const before = Number(button.parentElement.previousElementSibling?.firstChild.firstChild.textContent);
    if (button.matches(".goal")) note(`Before: ${button.textContent}`, Math.max(before, cycle - 120));
  }
  for (const cycle of [slider.min, slider.max]) note("", cycle);
  return found;
}

for (const name of facts.pages) {
  pageTest(`the commands of ${name}`, name, DESKTOP, async (page) => {
    offered[name] = await page.evaluate(gather);
  });
}

pageTest("a shoot-out kick plays", "kicks.html", DESKTOP, async (page) => {
  await page.locator("#events button", { hasText: "its kick" }).first().click();
  await playing(page);
  await paused(page);
  await press(page, "Home", "g");
  await playing(page);
  await paused(page);
  assert.match(await text(page, "#events [aria-current]"), /scores its kick/);
});

// These try only our own logic, for which one browser is enough.
const logicTest = isFirefox ? () => {} : pageTest;

for (const name of ["kicks.html", "logged-kicks.html"]) {
  logicTest(`each kick of ${name} has its number, and is in the tally at once`, name, DESKTOP, async (page) => {
    const tally = [0, 0];
    const rows = await page.locator("#events button", { hasText: "its kick" }).allTextContents();
    assert.ok(rows.length >= 6);
    for (const [index, row] of rows.entries()) {
      tally[Number(row.includes("Blue"))] += Number(row.includes("scores"));
      assert.match(row, new RegExp(`Kick ${index + 1}: .*\\(${tally.join(":")}\\)`));
      await page.fill("#time", String(parseInt(row)));
      assert.ok((await text(page, ".status")).endsWith(tally.join(" : ")), row);
    }
  });
}

logicTest("the tested side can be switched", "a.ssr.html", DESKTOP, async (page) => {
  await press(page, "Shift+G");
  assert.equal(await page.inputValue("#tested"), "yellow (idle)");
  await page.selectOption("#tested", { index: 1 });
  assert.match(await text(page, "#cut-commands"), /--color blue --success goal.*drill cycle-\d+.ini paper /);
  await page.selectOption("#success", "save");
  assert.doesNotMatch(await text(page, "#cut-commands"), /--success/);
});

logicTest("a scouted restart can be watched", "logged.html", DESKTOP, async (page) => {
  await page.locator(".formations button").first().click();
  await playing(page);
  assert.match(await text(page, "#clip option:checked"), /^Its kick-off: a.rlg, cycle \d+/);
  assert.match(await text(page, "#events"), /Kick-off for yellow/);
});

pageTest("two fields have names and whole figures, and no other clip", "pair.html", DESKTOP, async (page) => {
  assert.deepEqual(await page.locator(".which").allTextContents(), ["A: a.ssr", "B: b.ssr"]);
  await press(page, "End", "r", "[", "]");
  assert.equal(await cycleOf(page), facts.cycles - 1);
  assert.ok(await page.locator("#figures td").evaluateAll((cells) => cells.every((cell) => cell.scrollWidth <= cell.clientWidth)));
});

pageTest("zooming keeps the point under the pointer", "a.ssr.html#0", { viewport: { width: 1500, height: 600 } }, async (page) => {
  const box = await page.locator(".field").boundingBox();
  const scale = box.height / 188;
  const [x, y] = [box.x + box.width / 2 - 102 * scale, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  for (let times = 0; times < 3; times++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.getByText("Zoom 2.5×").waitFor();
  if (!isFirefox) { // Its driver cannot click twice.
    await page.mouse.dblclick(x, y);
    assert.equal(await text(page, "#whole"), "Zoom 4.9×");
  }
  await page.click("#bodies button");
  await page.mouse.click(x, y);
  assert.equal(await text(page, "#figures th"), "yellow 0");
});

pageTest("the arrows scroll a diagnosis to its end and back", "diagnosis.html", DESKTOP, async (page) => {
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const bottom = await page.evaluate(() => scrollY);
  await press(page, "ArrowUp");
  await page.waitForFunction((from) => scrollY < from, bottom);
  assert.equal(await page.inputValue("#speed"), "1");
});
