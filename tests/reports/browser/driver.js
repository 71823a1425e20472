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

/** On a busy machine a short play may end between two looks, so the page counts its starts. */
export async function ready(page) {
  await page.waitForSelector("body[data-ready]");
  await page.evaluate(() => {
    window.starts = 0;
    new MutationObserver((changes) => {
      window.starts += changes.filter((change) => change.removedNodes[0]?.data === "Play" && change.addedNodes[0].data === "Pause").length;
    }).observe(document.getElementById("play"), { childList: true });
  });
}

export const text = (page, selector) => page.locator(selector).first().textContent();
export const cycleOf = async (page) => Number(await page.inputValue("#time"));
export const picture = (page) => page.locator(".field").first().evaluate((canvas) => canvas.toDataURL());
export const playing = (page) => page.waitForFunction(() => window.starts > 0 && !(window.starts = 0));
export const paused = (page) => page.waitForFunction(() => document.getElementById("play").textContent === "Play");

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const isOnScreen = (page, selector) => page.locator(selector).first().evaluate((shown) => {
  const { top, bottom } = shown.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
});

// Opening a tab costs more than most tests do, so each size of screen has one.
const tabs = new Map();
const troubles = [];
let visits = 0;

async function openTab(device) {
  const context = await browser.newContext({ ...device, permissions: isFirefox ? [] : ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.url().startsWith("file:") || troubles.push(request.url()));
  return page;
}

/** Every page must also raise no error, ask the network for nothing, and fit the width of the screen. */
export function pageTest(name, address, device, steps) {
  test(name, async () => {
    if (!tabs.has(device)) tabs.set(device, await openTab(device));
    const page = tabs.get(device);
    await page.bringToFront();
    // A new query makes it a fresh load, even of the page that is open.
    await page.goto(`${pathToFileURL(".")}/${address.replace(/#|$/, `?${++visits}$&`)}`);
    await ready(page);
    await steps(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= device.viewport.width, "too wide");
    assert.deepEqual(troubles.splice(0), []);
  });
}
