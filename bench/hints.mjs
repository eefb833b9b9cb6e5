// Times the search for a hint in Chromium, at mid-game positions reached by sloppy play.
import { readFileSync } from "node:fs";

import { launchChromium } from "../tests/page/game.mjs";
import { percentile } from "./figures.mjs";

const MODULE = new URL("../build/web/bench/web/hint_bench.wasm", import.meta.url);
const MODES = ["dash", "rockfall"];
const VERDICTS = ["proven", "fast", "lost", "unknown"];
const POSITIONS = 1000;
// The work is the same each round, so the quickest is the one that other programs disturbed least.
const ROUNDS = 3;

// Runs in the page.
async function measure({ bytes, mode, count, rounds }) {
  const badFile = 8;
  const wasi = new Proxy({}, { get: () => () => badFile });
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: wasi });
  instance.exports._initialize();
  const positions = instance.exports.positions(mode, count);
  const hints = Array.from({ length: count }, () => ({ ms: Infinity }));
  for (let round = 0; round < rounds; round++) {
    for (const [index, hint] of hints.entries()) {
      const start = performance.now();
      hint.verdict = instance.exports.hint(positions, index);
      hint.ms = Math.min(hint.ms, performance.now() - start);
    }
  }
  return hints;
}

function summarise(hints) {
  const times = hints.map(({ ms }) => ms);
  const spread = [50, 95, 99, 100].map((rank) => `p${rank} ${percentile(times, rank).toFixed(1)} ms`);
  const counts = VERDICTS.map(
    (name, index) => `${hints.filter(({ verdict }) => verdict === index).length} ${name}`,
  );
  return `${spread.join(", ")}; ${counts.join(", ")}`;
}

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  const bytes = new Uint8Array(readFileSync(MODULE));
  for (const [mode, name] of MODES.entries()) {
    const hints = await page.evaluate(measure, { bytes, mode, count: POSITIONS, rounds: ROUNDS });
    console.log(`A hint in Chromium, ${name}: ${summarise(hints)}`);
  }
} finally {
  await browser.close();
}
