// Times the script of every frame while several caves are entered and played.
import { addBots } from "../tests/page/bots.mjs";
import { takeOverFrames } from "../tests/page/frames.mjs";
import { proofOf } from "../tests/support/plans.mjs";
import { spreadOf } from "./figures.mjs";
import { openPage } from "./pages.mjs";

// Of the shorter proofs in Rockfall caves 3 to 90, that of 76 keeps the most rocks falling. The two
// of the campaign are its largest avalanches.
const PROOFS = [["rockfall", 76], ["rockfall", 20], ["campaign", 55], ["campaign", 66]];
// In the built-in set, this cave has amoeba, butterflies and falling rocks.
const BUSY_CLASSIC_CAVE = { number: 6, frames: 1200 };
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

// Runs in the page.
function enterClassicCave(number) {
  window.bots.openLink("#");
  for (const id of ["library", "set-classic", `cave-${number}`, "play"]) {
    document.querySelector(`#menu [data-control="${id}"]`).click();
  }
}

// `play` runs in the page, and returns what `bots.playProof` does.
async function timeCave(browser, page, play, argument) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const json = await page.evaluate(`JSON.stringify((${play})(${JSON.stringify(argument)}))`);
  const times = frameTimesIn(await browser.stopTracing());
  return JSON.parse(json).map(({ map, running }, at, all) => ({
    ms: times[at],
    running,
    rocks: rocksMoved(all[Math.max(0, at - AVALANCHE.frames)].map, map),
  }));
}

export async function timeFrames(browser, name, device, slowdown = 1) {
  const page = await openPage(browser, device, "", [takeOverFrames, addBots]);
  // A second at the title, with a gesture, so that there is sound.
  await page.keyboard.press("Shift");
  await page.evaluate(() => window.runFrames(60, 1000 / 60));
  const caves = new Map();
  for (const [mode, cave] of PROOFS) {
    await page.evaluate((link) => window.bots.openLink(link), `#${mode}/${cave}`);
    const frames = await timeCave(browser, page, (moves) => window.bots.playProof(moves), proofOf(mode, cave));
    caves.set(`${mode} ${cave}`, frames);
  }
  await page.evaluate(enterClassicCave, BUSY_CLASSIC_CAVE.number);
  caves.set("classic", await timeCave(browser, page, (count) => window.bots.digAbout(count), BUSY_CLASSIC_CAVE.frames));
  await page.context().close();

  const all = [...caves.values()].flat();
  const isRunning = ({ running }) => running;
  const report = (label, some) =>
    console.log(`  ${label}, ${some.length} frames: ${spreadOf(some.map(({ ms }) => ms * slowdown))}`);
  console.log(`Script time a frame, ${name}`);
  caves.forEach((frames, cave) => report(`Playing ${cave}`, frames.filter(isRunning)));
  report("Playing, in all", all.filter(isRunning));
  report("In avalanches", all.filter(({ running, rocks }) => running && rocks >= AVALANCHE.rocks));
  report("Entering a cave, and its result", all.filter(({ running }) => !running));
  report("Every frame", all);
}
