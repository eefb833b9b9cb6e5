// Times the script of every frame while a cave's proof is played, and the next cave entered.
import { addBots } from "../tests/page/bots.mjs";
import { takeOverFrames } from "../tests/page/frames.mjs";
import { proofOf } from "../tests/support/plans.mjs";
import { spreadOf } from "./figures.mjs";
import { openPage } from "./pages.mjs";

// Of the shorter proofs in caves 3 to 90, this one keeps the most rocks falling: up to 7 at once.
const CAVE = 76;
// An avalanche: this many rocks have moved in this many frames.
const AVALANCHE = { rocks: 3, frames: 12 };

function rocksMoved(before, after) {
  const cells = before.join("");
  return [...after.join("")].filter((cell, at) => "rd".includes(cell) && cell !== cells[at]).length;
}

// Processor time, unlike the wall clock, is little changed by other work on the machine.
function frameTimesIn(trace) {
  const stamps = JSON.parse(trace)
    .traceEvents.filter(({ name, args }) => name === "TimeStamp" && args.data.message === "frame")
    .map(({ tts }) => tts / 1000)
    .sort((a, b) => a - b);
  return Array.from({ length: stamps.length / 2 }, (_, at) => stamps[2 * at + 1] - stamps[2 * at]);
}

export async function timeFrames(browser, name, device, slowdown = 1) {
  const moves = proofOf("rockfall", CAVE);
  const page = await openPage(browser, device, `#rockfall/${CAVE}`, [takeOverFrames, addBots]);
  await page.evaluate(() => window.runFrames(1, 0));
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const json = await page.evaluate((proof) => JSON.stringify(window.bots.playProof(proof)), moves);
  const times = frameTimesIn(await browser.stopTracing());
  await page.context().close();
  const frames = JSON.parse(json).map((frame, at, all) => ({
    ...frame,
    ms: times[at] * slowdown,
    rocks: rocksMoved(all[Math.max(0, at - AVALANCHE.frames)].map, frame.map),
  }));
  const played = frames.filter(({ nextCave }) => !nextCave);
  const avalanche = played.filter(({ rocks }) => rocks >= AVALANCHE.rocks);
  if (avalanche.length === 0) {
    throw new Error(`The proof of cave ${CAVE} sets off no avalanche. Choose another cave.`);
  }
  const mostRocks = Math.max(...played.map(({ rocks }) => rocks));
  const report = (label, some) =>
    console.log(`  ${label}, ${some.length} frames: ${spreadOf(some.map(({ ms }) => ms))}`);
  console.log(`Script time a frame, ${name}`);
  report(`Avalanches of up to ${mostRocks} rocks`, avalanche);
  report("The whole cave", played);
  report("Entering the next cave", frames.slice(played.length));
}
