// What the page sends to the speakers, heard through an analyser in front of them.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { DESKTOP, PHONE, centreOf, useBrowser } from "./game.mjs";

const AUDIBLE = 0.005;
const SILENT = 0.0001;
const TRIES = 400;

// Runs in the page.
function listenIn() {
  window.contexts = [];
  window.cuesStarted = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      this.analyser = new AnalyserNode(this, { fftSize: 16384 });
      this.analyser.connect(super.destination);
      window.contexts.push(this);
    }

    get destination() {
      return this.analyser;
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.cuesStarted++;
    start.call(this, when);
  };
  window.peak = () => {
    const { analyser, state } = window.contexts.at(-1);
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return state === "running" ? Math.max(...samples.map(Math.abs)) : NaN;
  };
}

// Lets the game and its sound run on until the peak is as wanted.
async function hear(game, wanted) {
  for (let turn = 0; turn < TRIES; turn++) {
    await game.wait(50);
    await game.page.waitForTimeout(25);
    if (wanted(await game.page.evaluate(() => window.peak()))) {
      return;
    }
  }
  assert.fail(`never heard ${wanted}`);
}

const sound = (peak) => peak > AUDIBLE && peak < 1;
const silence = (peak) => peak < SILENT;
const cuesStarted = (game) => game.page.evaluate(() => window.cuesStarted);

describe("the page's sound", () => {
  const open = useBrowser();
  const options = { link: "#dash/1", prepare: listenIn };

  it("starts at the first touch, and not before", async (t) => {
    const game = await open(t, PHONE, options);
    await game.wait(500);
    assert.equal(await game.page.evaluate(() => window.contexts.length), 0);
    await game.tap(centreOf((await game.state()).targets.pad));
    await hear(game, sound);
  });

  it("comes back after something else had the speakers, with nothing saved up", async (t) => {
    const game = await open(t, DESKTOP, options);
    await game.press("Space");
    await hear(game, sound);
    const comeBack = () => game.page.evaluate(() => dispatchEvent(new Event("focus")));
    const pressKey = () => game.press("Space");
    for (const [loss, recover] of [["suspend", pressKey], ["suspend", comeBack], ["close", pressKey]]) {
      await game.page.evaluate((method) => window.contexts.at(-1)[method](), loss);
      await game.page.waitForTimeout(150);
      const before = await cuesStarted(game);
      await game.wait(5000);
      assert.equal(await cuesStarted(game), before);
      await recover();
      await hear(game, sound);
    }
  });

  it("is muted by one key, which is announced and remembered", async (t) => {
    const game = await open(t, DESKTOP, options);
    await game.press("Space");
    await hear(game, sound);
    await game.press("KeyM");
    assert.equal(await game.page.getByRole("status").textContent(), "Sound off");
    await hear(game, silence);

    await game.reload();
    await game.press("Space", 3000);
    assert.equal(await cuesStarted(game), 0);
    await game.press("KeyM");
    await hear(game, sound);
  });
});
