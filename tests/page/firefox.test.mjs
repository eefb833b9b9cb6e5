// The smoke test, in Firefox.
import assert from "node:assert/strict";
import { it } from "node:test";

import puppeteer from "puppeteer-core";

import { findProgram } from "./game.mjs";
import { playAndReload } from "./smoke.mjs";

const OFFLINE = {
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "toolkit.telemetry.enabled": false,
};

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
  await playAndReload(page);
  assert.deepEqual(faults, []);
});
