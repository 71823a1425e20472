// Gathers every command that the pages offer, and tries the controls that lead to them.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after } from "node:test";
import { DESKTOP, cycleOf, facts, isFirefox, pageTest, paused, playing, press, text } from "./driver.js";

const offered = {};
after(() => writeFileSync("offered.json", JSON.stringify(offered)));

/** Runs in the page. */
async function gather() {
  const found = [...document.querySelectorAll(".command code")].map((code) => ({ event: "", line: code.textContent }));
  const slider = document.getElementById("time");
  const note = (event, cycle) => {
    slider.value = cycle;
    slider.dispatchEvent(new Event("input"));
    const line = document.querySelector("#cut code")?.textContent;
    if (line) found.push({ event, line });
  };
  for (const button of document.querySelectorAll("#events button")) {
    button.click();
    note(button.textContent, button.firstChild.textContent);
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

pageTest("two fields have names and whole figures, and no other clip", "pair.html", DESKTOP, async (page) => {
  assert.deepEqual(await page.locator(".which").allTextContents(), ["A: a.ssr", "B: b.ssr"]);
  await press(page, "End", "r", "[", "]");
  assert.equal(await cycleOf(page), 1399);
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
