import assert from "node:assert/strict";
import { DESKTOP, PHONE, cycleOf, facts, isOnScreen, pageTest, paused, playing, press, ready, text } from "./driver.js";

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  pageTest(`one click plays the commonest lost goal on a ${size}`, "changed/index.html", device, async (page) => {
    assert.match(await text(page, ".finding summary"), /^Keeper out of position/);
    assert.match(await text(page, "#report"), /^Too few matches.*2 matches each.*new \d+\.\d\d .*old \d+\.\d\d /);
    await page.getByRole("button", { name: "Watch" }).first().click();
    await playing(page);
    assert.ok(await isOnScreen(page, ".field"));
    await press(page, "ArrowUp", "ArrowUp");
    await paused(page);
    assert.equal(await text(page, ".status"), "Keeper out of position");
    await page.click("#return");
    assert.ok(await isOnScreen(page, ".finding"));
    await page.click(".scroller a");
    await page.waitForURL(/match-/);
    await ready(page);
    assert.equal(await page.locator(".field").count(), 2);
    assert.match(await text(page, ".status"), /part here/);
  });
}

pageTest("a diagnosis can be read with the keyboard alone", "diagnosis.html", DESKTOP, async (page) => {
  const [row] = facts.diagnosis.costs;
  await press(page, "Tab", "Enter");
  assert.ok(await page.locator(".finding canvas").first().isVisible());
  await press(page, "Tab", "Tab", "Enter");
  await playing(page);
  await press(page, "ArrowUp", "ArrowUp");
  await paused(page);
  assert.deepEqual([await cycleOf(page), await text(page, ".status")], [row.moments[1].cycle, row.label]);
  await page.waitForURL(new RegExp(`#${row.moments[1].cycle}&clip=2`));
  await page.reload();
  await ready(page);
  assert.deepEqual([await cycleOf(page), await isOnScreen(page, ".field")], [row.moments[1].cycle, true]);
});

pageTest("a tournament fits a phone, and its links keep the names in order", "league/index.html", PHONE, async (page) => {
  assert.match(await text(page, "#report p"), /^12 matches: rules middle, halves of 300 cycles/);
  assert.ok(await page.locator("td").evaluateAll((cells) => cells.every((cell) => cell.scrollWidth <= cell.clientWidth)), "a name is cut");
  assert.equal(await page.getByText("0-0-2 2F").count(), 3);
  const row = page.locator("section", { hasText: "Matches to watch" }).locator("tr").nth(1);
  const [yellow, score, blue] = await row.locator("td").allTextContents();
  assert.match(score, /^(yellow|blue) forfeits at/);
  await row.locator("a").tap();
  await page.waitForURL(/match-/);
  await ready(page);
  await press(page, "End");
  assert.deepEqual(await page.locator(".stage h2 span").allTextContents(), [yellow, score.split(" at ")[1], blue]);
  assert.match(await text(page, ".status"), /forfeits: it crashed/);
});

pageTest("a table has the figures of the JSON, and partial costs say so", "partial/index.html", DESKTOP, async (page) => {
  const [{ name, points, wins, draws, losses, goals_for, goals_against, elo, fouls, crashes }] = facts.table.teams;
  assert.deepEqual(await page.locator("#report tr").nth(1).locator("td").allTextContents(),
    [`1. ${name}`, points, wins, draws, losses, goals_for, goals_against, elo, fouls, crashes].map(String));
  assert.equal(await page.locator("section", { hasText: "Cross table" }).locator('a[href^="match-"]').count(), 2);
  assert.match(await text(page, "#report"), /Only 2 of the 4 matches are counted here/);
});
