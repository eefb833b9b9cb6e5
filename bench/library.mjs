// Measures the library with 2,000 sets. Usage: node bench/library.mjs [FOLDER]
// The sets are copies of the cave files in and under the folder, each changed to be a set of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { program } from "../tests/cli/program.mjs";
import { dropFiles, launchChromium } from "../tests/page/game.mjs";
import { root } from "../tools/lib/project.mjs";
import { percentile, spreadOf } from "./figures.mjs";
import { PAGE_URL } from "./pages.mjs";

const SETS = 2000;
const ROUNDS = 9;

// A binary set has no room for a remark, so each copy has another byte near its start changed.
function copyOf(bytes, number) {
  if (!bytes.subarray(0, 5).equals(Buffer.from("GDash"))) {
    return Buffer.concat([bytes, Buffer.from(`\n; Copy ${number}\n`)]);
  }
  const copy = Buffer.from(bytes);
  copy[112 + (number % 200)] ^= 0x11;
  return copy;
}

function writeSets(source, folder) {
  const paths = readdirSync(source, { recursive: true }).filter((name) => /\.(bd|gds)$/.test(name));
  let bytes = 0;
  for (let number = 0; number < SETS; number++) {
    const [round, path] = [Math.floor(number / paths.length), paths[number % paths.length]];
    const copy = copyOf(readFileSync(join(source, path)), round);
    mkdirSync(join(folder, `${round}`), { recursive: true });
    writeFileSync(join(folder, `${round}`, `${number}_${basename(path)}`), copy);
    bytes += copy.length;
  }
  console.log(`${SETS} files, ${(bytes / 1e6).toFixed(0)} MB`);
}

// Runs in the page. Notes when the first frame ends, and the time between frames while asked to.
function watchFrames() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      callback(now);
      window.firstFrame ??= performance.now();
    });
  window.gaps = [];
  window.watchGaps = (last = performance.now()) =>
    request(() => {
      window.gaps.push(performance.now() - last);
      window.watchGaps();
    });
}

// Runs in the page. The time from using a control until tiles of sets are in the page and laid out.
async function timeControl([id, value]) {
  const field = document.querySelector(`[data-control="${id}"]`);
  const start = performance.now();
  if (value === undefined) {
    field.click();
  } else {
    field.value = value;
    field.dispatchEvent(new Event("input"));
  }
  while (!document.querySelector("[data-control^=set-]")?.getBoundingClientRect()) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  return performance.now() - start;
}

async function load(page) {
  await page.goto(PAGE_URL);
  return (await page.waitForFunction(() => window.firstFrame)).jsonValue();
}

async function timeStart(page, what) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    times.push(await load(page));
  }
  const [best, median] = [1, 50].map((rank) => percentile(times, rank).toFixed(0));
  console.log(`To the first frame, ${what}: best ${best} ms, median ${median} ms`);
}

async function timeImport(page, folder) {
  // Unlike the wall clock, this is little changed by other work on the machine.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const processorSeconds = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const before = await processorSeconds();
  const start = Date.now();
  await dropFiles(page, [folder]);
  await page.waitForFunction(() => window.rockfall.state().screen === "importing");
  await page.evaluate(() => window.watchGaps());
  const title = page.locator("#menu-title");
  await page.waitForFunction(() => /added/.test(document.querySelector("h1").textContent), null, {
    timeout: 300_000,
    polling: 100,
  });
  const seconds = ((Date.now() - start) / 1000).toFixed(1);
  const gaps = await page.evaluate(() => window.gaps);
  const busy = ((await processorSeconds()) - before).toFixed(1);
  console.log(`${await title.innerText()} in ${seconds} s, with ${busy} s of the main thread's time`);
  console.log(`Between frames meanwhile: ${spreadOf(gaps)}`);
  return Number((await title.innerText()).replace(/\D/g, ""));
}

async function timeList(page) {
  const times = { Opening: [], Searching: [], Sorting: [] };
  for (let round = 0; round < ROUNDS; round++) {
    await load(page);
    await page.waitForTimeout(1000);
    times.Opening.push(await page.evaluate(timeControl, ["library"]));
    for (const order of ["1", "2", "3", "4"]) {
      times.Sorting.push(await page.evaluate(timeControl, ["sort", order]));
    }
    for (const text of ["1", "12", ""]) {
      times.Searching.push(await page.evaluate(timeControl, ["search", text]));
    }
  }
  Object.entries(times).forEach(([what, ms]) => console.log(`${what} the list: ${spreadOf(ms)}`));
}

// The window is drawn in memory, and is done when its last set is on the disk.
async function timeDesktop(folder, home, sets) {
  const env = { ...process.env, XDG_DATA_HOME: home, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" };
  mkdirSync(join(home, "rockfall/sets"), { recursive: true });
  const start = Date.now();
  const game = spawn(program, ["play", folder], { env, timeout: 300_000 });
  const exited = once(game, "exit");
  const stored = () => readdirSync(join(home, "rockfall/sets")).length;
  while (game.exitCode === null && stored() < sets) {
    await sleep(200);
  }
  console.log(`On the desktop: ${stored()} sets in ${((Date.now() - start) / 1000).toFixed(1)} s`);
  game.kill();
  await exited;
}

const scratch = mkdtempSync(join(tmpdir(), "rockfall-sets-"));
const folder = join(scratch, "caves");
const browser = await launchChromium();
try {
  writeSets(process.argv[2] ?? join(root, "caves"), folder);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchFrames);
  await timeStart(page, "with no set");
  const sets = await timeImport(page, folder);
  await timeStart(page, "with them all");
  await timeList(page);
  await page.close();
  await timeDesktop(folder, scratch, sets);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
