// Times the search for a hint in Chromium, at mid-game positions reached by sloppy play.
// Usage: node bench/hints.mjs [dash|rockfall|classic]...
import { readFileSync } from "node:fs";

import { launchChromium } from "../tests/page/game.mjs";
import { percentile } from "./figures.mjs";

const MODULE = new URL("../build/web/bench/web/hint_bench.wasm", import.meta.url);
const MODES = ["dash", "rockfall"];
const VERDICTS = ["proven", "fast", "lost", "unknown"];
const POSITIONS = 1000;
// The work is the same each round, so the quickest is the one that other programs disturbed least.
const ROUNDS = 3;
const CLASSIC_POSITIONS = 200;
const SECOND_MS = 1000;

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

// Runs in the page. A classic hint is searched for as in play, with a slice in each display frame.
async function measureClassic({ bytes, count }) {
  const badFile = 8;
  const displayFrameMs = 1000 / 60;
  const wasi = new Proxy({}, { get: () => () => badFile });
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: wasi });
  instance.exports._initialize();
  const session = instance.exports.classic_hints(count);
  const hints = [];
  const slices = [];
  for (let index = 0; index < count; index++) {
    instance.exports.begin_hint(session, index);
    const hint = { ms: 0, verdict: -1, nodes: 0 };
    while (hint.verdict < 0) {
      const start = performance.now();
      hint.verdict = instance.exports.think(session);
      slices.push(performance.now() - start);
      hint.ms += Math.max(displayFrameMs, slices.at(-1));
    }
    hint.nodes = instance.exports.nodes(session);
    hints.push(hint);
  }
  return { hints, slices, megabytes: instance.exports.memory.buffer.byteLength / 2 ** 20 };
}

function summariseClassic({ hints, slices, megabytes }) {
  const prompt = hints.filter(({ ms, verdict }) => ms <= SECOND_MS && VERDICTS[verdict] !== "unknown");
  return [
    summarise(hints),
    `${prompt.length} of ${hints.length} definite within a second`,
    `a slice p50 ${percentile(slices, 50).toFixed(1)} ms, p99 ${percentile(slices, 99).toFixed(1)} ms`,
    `${hints.reduce((sum, { nodes }) => sum + nodes, 0)} nodes`,
    `${megabytes.toFixed(0)} MB`,
  ].join("; ");
}

function summarise(hints) {
  const times = hints.map(({ ms }) => ms);
  const spread = [50, 95, 99, 100].map((rank) => `p${rank} ${percentile(times, rank).toFixed(1)} ms`);
  const counts = VERDICTS.map(
    (name, index) => `${hints.filter(({ verdict }) => verdict === index).length} ${name}`,
  );
  return `${spread.join(", ")}; ${counts.join(", ")}`;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...MODES, "classic"];
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  const bytes = new Uint8Array(readFileSync(MODULE));
  for (const [mode, name] of [...MODES.entries()].filter(([, each]) => wanted.includes(each))) {
    const hints = await page.evaluate(measure, { bytes, mode, count: POSITIONS, rounds: ROUNDS });
    console.log(`A hint in Chromium, ${name}: ${summarise(hints)}`);
  }
  if (wanted.includes("classic")) {
    const figures = await page.evaluate(measureClassic, { bytes, count: CLASSIC_POSITIONS });
    console.log(`A hint in Chromium, classic: ${summariseClassic(figures)}`);
  }
} finally {
  await browser.close();
}
