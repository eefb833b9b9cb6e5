// Opens the built page from disk, in a fresh profile.
import { pathToFileURL } from "node:url";

import { PAGE } from "../tests/page/game.mjs";

export const PAGE_URL = pathToFileURL(PAGE).href;
export const FULL_HD = { viewport: { width: 1920, height: 1080 } };
export const SMALL = { viewport: { width: 640, height: 480 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

// The scripts run in the page before the game does.
export async function preparePage(browser, device, scripts) {
  const page = await (await browser.newContext(device)).newPage();
  for (const script of scripts) {
    await page.addInitScript(script);
  }
  return page;
}

export async function openPage(browser, device, link, scripts) {
  const page = await preparePage(browser, device, scripts);
  await page.goto(PAGE_URL + link);
  return page;
}
