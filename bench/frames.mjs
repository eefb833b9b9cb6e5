// Times the script of every frame while a cave's proof is played, and the next cave entered.
import { addBots } from "../tests/page/bots.mjs";
import { takeOverFrames } from "../tests/page/frames.mjs";
import { proofOf } from "../tests/support/plans.mjs";
import { spreadOf } from "./figures.mjs";
import { openPage } from "./pages.mjs";

// Of the shorter proofs in caves 3 to 90, this one keeps the most rocks falling: up to 7 at once.
const CAVE = 76;
// The work is the same each round, so the quickest is the one that other programs disturbed least.
const ROUNDS = 3;
// An avalanche: this many rocks have moved in this many frames.
const AVALANCHE = { rocks: 4, frames: 10 };

function rocksMoved(before, after) {
  const cells = before.join("");
  return [...after.join("")].filter((cell, at) => "rd".includes(cell) && cell !== cells[at]).length;
}

export async function timeFrames(browser, name, device, slowdown = 1) {
  const moves = proofOf("rockfall", CAVE);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await openPage(browser, device, `#rockfall/${CAVE}`, [takeOverFrames, addBots]);
    await page.evaluate(() => window.runFrames(1, 0));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const json = await page.evaluate((proof) => JSON.stringify(window.bots.playProof(proof)), moves);
    rounds.push(JSON.parse(json));
    await page.context().close();
  }
  const frames = rounds[0].map((frame, at) => ({
    ...frame,
    ms: Math.min(...rounds.map((round) => round[at].ms)),
    rocks: rocksMoved(rounds[0][Math.max(0, at - AVALANCHE.frames)].map, frame.map),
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
