// Measures the page in Chromium. Usage: node bench/page.mjs [size|start|keys|frames|rest|memory]...
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { addBots, memoryOf } from "../tests/page/bots.mjs";
import { paintOnDemand, takeOverFrames } from "../tests/page/frames.mjs";
import { KEYS, PAGE, launchChromium } from "../tests/page/game.mjs";
import { nextMove } from "../tests/support/route.mjs";
import { percentile, spreadOf } from "./figures.mjs";
import { timeFrames } from "./frames.mjs";
import { FULL_HD, PAGE_URL, PHONE, SMALL, openPage, preparePage } from "./pages.mjs";

// Runs in the page. Notes when each real frame's script ends, and how long a key took to move the
// miner.
function watchFrames() {
  const request = window.requestAnimationFrame;
  const place = () => JSON.stringify(window.rockfall.state().miner);
  let press = null;
  window.frameEnds = [];
  window.delays = [];
  addEventListener("keydown", ({ timeStamp }) => (press = { timeStamp, from: place(), frames: 0 }));
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      callback(now);
      const end = performance.now();
      window.frameEnds.push(end);
      if (press && ++press.frames && place() !== press.from) {
        window.delays.push({ ms: end - press.timeStamp, frames: press.frames });
        press = null;
      }
    });
}

function size() {
  const page = readFileSync(PAGE);
  const kilobytes = ({ length }) => `${Math.round(length / 1000)} KB`;
  console.log(`The page: ${kilobytes(page)}, ${kilobytes(gzipSync(page))} gzipped`);
}

// Unlike the wall clock, this is little changed by other work on the machine.
async function processorTimeToStart(browser, link) {
  const page = await preparePage(browser, FULL_HD, [takeOverFrames, paintOnDemand]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await page.goto(PAGE_URL + link);
  await page.evaluate(() => window.runFrames(1, 0));
  const { metrics } = await devtools.send("Performance.getMetrics");
  await page.context().close();
  return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
}

async function start(browser) {
  const ROUNDS = 5;
  for (const link of ["", "#rockfall/20"]) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const page = await openPage(browser, FULL_HD, link, [watchFrames]);
      times.push(await (await page.waitForFunction(() => window.frameEnds[0])).jsonValue());
      await page.context().close();
    }
    const [best, median] = [1, 50].map((rank) => percentile(times, rank).toFixed(0));
    const cpu = (await processorTimeToStart(browser, link)).toFixed(0);
    console.log(
      `Navigation to first frame, ${link || "title"}: best ${best} ms, median ${median} ms; ` +
        `${cpu} ms of the main thread's processor time`,
    );
  }
}

async function keys(browser) {
  const PRESSES = 40;
  const page = await openPage(browser, SMALL, "#rockfall/1", [watchFrames]);
  for (let press = 0; press < PRESSES; press++) {
    // Uneven, so that presses land all over the frame.
    await page.waitForTimeout(150 + (press % 17));
    const way = nextMove(await page.evaluate(() => window.rockfall.state()));
    if (way) {
      await page.keyboard.press(KEYS[way]);
    }
  }
  const delays = await page.evaluate(() => window.delays);
  const most = Math.max(...delays.map((delay) => delay.frames));
  const spread = spreadOf(delays.map(({ ms }) => ms));
  console.log(`Key to frame, ${delays.length} moves: ${spread}; at most ${most} frames`);
  await page.context().close();
}

async function frames(browser) {
  await timeFrames(browser, "1920 x 1080", FULL_HD);
  await timeFrames(browser, "a phone, multiplied by 4", PHONE, 4);
}

async function rest(browser) {
  const hide = () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  for (const [name, stop] of [
    ["paused", (page) => page.keyboard.press("KeyP")],
    ["hidden", (page) => page.evaluate(hide)],
  ]) {
    const page = await openPage(browser, SMALL, "#rockfall/1", [watchFrames]);
    await stop(page);
    await page.waitForTimeout(500);
    const before = await page.evaluate(() => window.frameEnds.length);
    await page.waitForTimeout(1000);
    const after = await page.evaluate(() => window.frameEnds.length);
    console.log(`Frames in a second while ${name}: ${after - before}`);
    await page.context().close();
  }
}

async function memory(browser) {
  const MINUTES_A_READING = 15;
  const page = await openPage(browser, SMALL, "", [takeOverFrames, addBots]);
  for (let minute = 0; minute < 60; ) {
    const links = Array.from({ length: MINUTES_A_READING }, () =>
      ++minute % 2 ? `#dash/${minute}` : `#rockfall/${minute}`,
    );
    const steps = await page.evaluate((caves) => window.bots.wander(caves, 60), links);
    const { module, script, nodes } = await memoryOf(page);
    const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
    console.log(
      `Memory after ${minute} minutes (${steps} more steps): ` +
        `module ${megabytes(module)}, script ${megabytes(script)}, ${nodes} nodes`,
    );
  }
  await page.context().close();
}

const PARTS = { size, start, keys, frames, rest, memory };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`No part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
const browser = await launchChromium();
try {
  for (const name of names) {
    await PARTS[name](browser);
  }
} finally {
  await browser.close();
}
