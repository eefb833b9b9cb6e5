// Asks the program for ways to win or lose a cave, so that no test depends on a cave's layout.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "../../tools/lib/project.mjs";
import { rockfall } from "../cli/program.mjs";
import { WAYS, cellAt } from "./route.mjs";

export const STEP_MS = 1000 / 60;
// Long enough for almost anything to fall.
export const STEPS_A_STROLL = 60;
const LONGEST_STROLL = 14;

export function caveFile(mode, cave) {
  return rockfall(["generate", "--mode", mode, "--cave", `${cave}`]).out;
}

function movesIn(movements) {
  const moves = [];
  let step = 0;
  for (const word of movements.trim().split(" ")) {
    const way = Object.keys(WAYS).find((name) => name[0] === word[0].toLowerCase());
    for (let times = Number(word.slice(1) || 1); times > 0; times--) {
      step++;
      if (way) {
        moves.push({ way, step, snap: word[0] !== way[0] });
      }
    }
  }
  return moves;
}

// The cave's proof, as `{ way, step, snap }` for each move. `mode` may be "campaign".
export function proofOf(mode, cave) {
  const file =
    mode === "campaign"
      ? readFileSync(join(root, "caves/campaign.bd"), "utf8").split("[cave]")[cave]
      : caveFile(mode, cave);
  const [, movements] = /^Movements=(.*)$/m.exec(file) ?? assert.fail("no proof");
  return movesIn(movements);
}

// What `replay` says of each of the `movements`.
export function replayAll(mode, cave, movements) {
  const replays = movements.map((line) => `[replay]\nMovements=${line}\n[/replay]\n`).join("");
  const file = caveFile(mode, cave)
    .replace(/\[replay\][^]*\[\/replay\]/, "")
    .replace("[/cave]", `${replays}[/cave]`);
  return rockfall(["replay", "--json", "-"], file).records;
}

function minerOf({ map }) {
  const y = map.findIndex((row) => row.includes("P"));
  return { x: map[y].indexOf("P"), y };
}

// A short walk to each cell nearby, from each side, shortest first.
function strollsFrom(start) {
  const queue = [{ ...minerOf(start), ways: [] }];
  const seen = new Set();
  for (const from of queue) {
    for (const [way, [dx, dy]] of Object.entries(WAYS)) {
      const [x, y] = [from.x + dx, from.y + dy];
      const open = " .d".includes(cellAt(start, x, y)) && !seen.has(`${x},${y},${way}`);
      if (open && from.ways.length < LONGEST_STROLL) {
        seen.add(`${x},${y},${way}`);
        queue.push({ x, y, ways: [...from.ways, way] });
      }
    }
  }
  return queue.map(({ ways }) => ways);
}

function movementsOf(ways) {
  return ways.map((way) => `${way[0]} .${STEPS_A_STROLL - 1}`).join(" ") || ".";
}

// Leaves out the moves that would go nowhere.
function withoutBumps(cave, ways) {
  const beginnings = [[], ...ways.map((_, last) => ways.slice(0, last + 1))];
  const maps = replayAll("dash", cave, beginnings.map(movementsOf)).map(({ map }) => map.join());
  return ways.filter((_, move) => maps[move] !== maps[move + 1]);
}

// A Dash cave, and a few unhurried moves in it after which `wanted(result)` holds.
export function findStroll(wanted) {
  for (let cave = 10; cave < 500; cave++) {
    const strolls = strollsFrom(replayAll("dash", cave, ["."])[0]);
    const found = replayAll("dash", cave, strolls.map(movementsOf)).findIndex(wanted);
    if (found >= 0) {
      return { cave, ways: withoutBumps(cave, strolls[found]) };
    }
  }
  return assert.fail(`no stroll ends with ${wanted}`);
}

export const isDead = (result) => result.outcome === "dead";

// Alive, with no move to make.
export function isWalledIn(result) {
  const { x, y } = minerOf(result);
  const blocked = ([dx, dy]) =>
    "wWr".includes(cellAt(result, x + dx, y + dy)) &&
    (dy !== 0 || cellAt(result, x + 2 * dx, y) !== " ");
  return result.outcome === "playing" && Object.values(WAYS).every(blocked);
}
