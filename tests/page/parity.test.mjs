// The page's WebAssembly and the native program deal the same caves and play them alike.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { rockfall } from "../cli/program.mjs";
import { caveFile, replayAll } from "../support/plans.mjs";
import { stepTowards, cellAt } from "../support/route.mjs";
import { KEYS, SMALLEST, useBrowser } from "./game.mjs";

const CAVES = [1, 2, 7, 16, 40, 2147483647];
const MOVES = 40;
const STEPS_A_MOVE = 6;

// Every source of chance in a classic cave, around a miner who pushes a boulder in a room of steel.
const CLASSIC_CAVE = `[cave]
Size=40 22
CaveTime=200
HatchingDelay=1
RandomFill=SPACE 120 BOULDER 50 DIAMOND 20 FIREFLYl 6
AmoebaGrowthProb=0.3 0.5
SlimePermeability=0.3
[objects]
Maze=24 1 38 9 1 1 50 7 7 7 7 7 WALL SPACE braid
Line=12 12 30 12 SLIME
Point=34 18 AMOEBA
Point=20 18 BUTTERFLYd
FillRect=0 0 11 6 STEELWALL SPACE
FillRect=1 3 10 5 DIRT DIRT
Point=3 2 BOULDER
Point=2 2 INBOX
Point=10 5 OUTBOX
[/objects]`;
const CLASSIC_TIMINGS = ["FrameTime=150", "CaveScheduling=bd2\nCaveDelay=2\nHatchingTime=1"];
// The first run of a set has this seed.
const CLASSIC_SEED = "1";
const CLASSIC_WAYS = Array(10).fill("right right right down left left up right".split(" ")).flat();

// Runs in the page. Presses each key in turn, and lets a classic cave play at least one frame with it.
function playFrames(codes) {
  return codes.map((code) => {
    const before = window.rockfall.state().steps;
    dispatchEvent(new KeyboardEvent("keydown", { code }));
    dispatchEvent(new KeyboardEvent("keyup", { code }));
    for (let tries = 0; tries < 50 && window.rockfall.state().steps === before; tries++) {
      window.runFrames(1, 40);
    }
    const { steps, hash } = window.rockfall.state();
    return { steps, hash, idleFrames: steps - before - 1 };
  });
}

// Digs under one rock after another, so that there is plenty for gravity to do.
function undermine(state) {
  const underRock = (x, y) => cellAt(state, x, y) === "." && "rd".includes(cellAt(state, x, y - 1));
  return stepTowards(state, underRock) ?? "up";
}

describe("the WebAssembly and native builds", () => {
  const open = useBrowser();

  it("deal the same puzzles", async (t) => {
    const game = await open(t, SMALLEST);
    for (const cave of CAVES) {
      await game.follow(`#puzzle/${cave}`);
      const file = caveFile("puzzle", cave);
      assert.equal((await game.state()).map.join("\n"), /\[map\]\n([^]*)\n\[\/map/.exec(file)[1]);
    }
  });

  for (const mode of ["dash", "rockfall"]) {
    it(`give equal hashes in ${mode}`, async (t) => {
      const game = await open(t, SMALLEST);
      for (const cave of CAVES) {
        await game.follow(`#${mode}/${cave}`);
        const words = [];
        const page = await game.play(
          (state) => (words.length < MOVES ? undermine(state) : undefined),
          (way) => {
            words.push(`${way[0]} .${STEPS_A_MOVE - 1}`);
            return game.press(way, 100);
          },
        );
        const [native] = replayAll(mode, cave, [words.join(" ")]);
        assert.equal(page.cave, cave);
        assert.deepEqual([page.map, page.steps, page.hash], [native.map, native.steps, native.hash]);
      }
    });
  }

  it("give equal hashes for each frame of a classic cave", async (t) => {
    for (const timing of CLASSIC_TIMINGS) {
      const file = `${CLASSIC_CAVE}\n${timing}\n[/cave]\n`;
      const game = await open(t, SMALLEST);
      await game.paste(file);
      await game.choose("Play cave 1");
      await game.press("Space", 1500);
      const hatching = `.${(await game.state()).steps} `;
      const page = await game.page.evaluate(playFrames, CLASSIC_WAYS.map((way) => KEYS[way]));
      const moves = page.map(({ idleFrames }, at) => CLASSIC_WAYS[at][0] + " .".repeat(idleFrames));
      const words = ["trace", "--json", "-", "--seed", CLASSIC_SEED, "--moves", hatching + moves.join(" ")];
      const native = rockfall(words, file).records;
      const hashes = page.map(({ hash }) => hash);
      assert.deepEqual(hashes, page.map(({ steps }) => native[steps].hash));
      assert.equal(new Set(hashes).size, CLASSIC_WAYS.length, "each frame has changed the cave");
    }
  });
});
