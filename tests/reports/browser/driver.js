// Opens pages from file:// in a real browser. The Python test that starts a script has written the
// pages into the current folder, with what the program said of them in facts.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const facts = JSON.parse(readFileSync("facts.json", "utf8"));
export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };

const executablePath = process.env.BROWSER_PATH;
export const isFirefox = executablePath.includes("firefox");
// This channel drives a stock Firefox, over WebDriver BiDi.
const browser = await (isFirefox ? firefox.launch({ executablePath, channel: "moz-firefox" }) : chromium.launch({ executablePath }));
after(() => browser.close());

export const ready = (page) => page.waitForSelector("body[data-ready]");
export const text = (page, selector) => page.locator(selector).first().textContent();
export const cycleOf = async (page) => Number(await page.inputValue("#time"));
export const picture = (page) => page.locator(".field").first().evaluate((canvas) => canvas.toDataURL());
export const playing = (page) => page.waitForFunction(() => document.getElementById("play").textContent === "Pause");
export const paused = (page) => page.waitForFunction(() => document.getElementById("play").textContent === "Play");

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const isOnScreen = (page, selector) => page.locator(selector).first().evaluate((shown) => {
  const { top, bottom } = shown.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
});

/** Every page must also raise no error, ask the network for nothing, and fit the width of the screen. */
export function pageTest(name, address, device, steps) {
  test(name, async () => {
    const context = await browser.newContext({ ...device, permissions: isFirefox ? [] : ["clipboard-read", "clipboard-write"] });
    const page = await context.newPage();
    const troubles = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("request", (request) => request.url().startsWith("file:") || troubles.push(request.url()));
    await page.goto(`${pathToFileURL(".")}/${address}`);
    await ready(page);
    await steps(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= device.viewport.width, "too wide");
    assert.deepEqual(troubles, []);
    await context.close();
  });
}
