// Times the search for a hint in Chromium, at mid-game positions reached by sloppy play.
import { readFileSync } from "node:fs";

import { launchChromium } from "../tests/page/game.mjs";

const MODULE = new URL("../build/web/bench/web/hint_bench.wasm", import.meta.url);
const MODES = ["dash", "rockfall"];
const VERDICTS = ["proven", "fast", "lost", "unknown"];
const POSITIONS = 1000;

// Runs in the page.
async function measure({ bytes, mode, count }) {
  const badFile = 8;
  const wasi = new Proxy({}, { get: () => () => badFile });
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: wasi });
  instance.exports._initialize();
  const positions = instance.exports.positions(mode, count);
  return Array.from({ length: count }, (_, index) => {
    const start = performance.now();
    const verdict = instance.exports.hint(positions, index);
    return { verdict, ms: performance.now() - start };
  });
}

function summarise(hints) {
  const times = hints.map(({ ms }) => ms).sort((a, b) => a - b);
  const percentile = (rank) => times[Math.ceil((times.length * rank) / 100) - 1].toFixed(1);
  const spread = [50, 95, 99, 100].map((rank) => `p${rank} ${percentile(rank)} ms`);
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
    const hints = await page.evaluate(measure, { bytes, mode, count: POSITIONS });
    console.log(`A hint in Chromium, ${name}: ${summarise(hints)}`);
  }
} finally {
  await browser.close();
}
