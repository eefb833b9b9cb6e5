// A smoke test in a second browser: the page opens from disk, draws, plays and saves.
import assert from "node:assert/strict";
import { it } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { nextMove } from "../support/route.mjs";
import { Game, PAGE, findProgram } from "./game.mjs";

const OFFLINE = {
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "toolkit.telemetry.enabled": false,
};

// Runs in the page.
function coloursDrawn() {
  const canvas = document.getElementById("cave");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
}

it("plays in Firefox, and keeps the best score", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox: OFFLINE,
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(`${error}`));
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const game = Object.assign(new Game(), { page, wait });

  await page.goto(pathToFileURL(PAGE).href);
  await page.locator("button[data-control=dash]").click();
  const played = await game.play((state) => (state.diamonds > 0 ? undefined : nextMove(state)));
  assert.ok(played.score > 0);
  assert.ok((await page.evaluate(coloursDrawn)) > 1000);

  await game.press("KeyP");
  await page.reload();
  await page.waitForFunction(() => "rockfall" in window);
  assert.ok((await game.state()).best.dash >= played.score);
  assert.deepEqual(faults, []);
});
