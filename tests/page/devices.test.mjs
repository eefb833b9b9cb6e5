// The page in browsers and with gamepads that behave as real ones are reported to.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { WAYS, openWay } from "../support/route.mjs";
import { DESKTOP, SMALLEST, useBrowser } from "./game.mjs";

// These functions run in the page.

// As older Chrome and Android's web views do.
function refuseToCompileSynchronously() {
  for (const name of ["Module", "Instance"]) {
    WebAssembly[name] = function () {
      throw new RangeError("disallowed on the main thread, if the buffer size is larger than 4KB");
    };
  }
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    return instantiate(...values);
  };
}

// After `stallSound()`, a context says "running" but its clock stands, until it is suspended.
function addSoundStall() {
  let latest;
  window.suspensions = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      latest = this;
    }

    get currentTime() {
      return this.stalledAt ?? performance.now() / 1000;
    }

    suspend() {
      window.suspensions++;
      this.stalledAt = undefined;
      return super.suspend();
    }
  };
  window.stallSound = () => (latest.stalledAt = latest.currentTime);
  window.soundRuns = () => latest.stalledAt === undefined && latest.state === "running";
}

// `wipeWhileHidden()` blanks every canvas with no `contextrestored` event, as Safari may.
function addSilentWipe() {
  const canvases = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...values) {
    canvases.add(this);
    return getContext.apply(this, values);
  };
  const hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  window.wipeWhileHidden = () => {
    hide(true);
    canvases.forEach((canvas) => (canvas.width += 0));
    hide(false);
  };
}

// An Xbox-style pad as Linux gives it: 11 buttons, triggers that rest at -1, and the d-pad last.
function addUnmappedPad() {
  const buttons = Array.from({ length: 11 }, () => ({ pressed: false }));
  const pad = { index: 0, connected: true, mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons };
  let polled = () => {};
  navigator.getGamepads = () => {
    polled();
    return [pad];
  };
  window.holdOnPad = ({ dpad = [0, 0], button }) =>
    new Promise((resolve) => {
      polled = resolve;
      pad.axes.splice(6, 2, ...dpad);
      buttons.forEach((each, at) => (each.pressed = at === button));
    });
}

function countWakeLocks() {
  window.locksHeld = 0;
  window.locksAsked = 0;
  const request = async () => {
    window.locksAsked++;
    if (window.refuseLocks) {
      throw new DOMException("The battery is low.", "NotAllowedError");
    }
    window.locksHeld++;
    return { release: async () => window.locksHeld-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

describe("the page, on other devices", () => {
  const open = useBrowser();

  it("compiles asynchronously, and is still ready when it has loaded", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1", prepare: refuseToCompileSynchronously });
    assert.equal((await game.state()).screen, "playing");
    assert.equal(game.page.frames().length, 1);
  });

  it("restarts sound whose clock has stopped at the next press, and only then", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1", prepare: addSoundStall });
    const soundRuns = () => game.page.waitForFunction(() => window.soundRuns(), null, { polling: 20 });
    await game.press("Space");
    await soundRuns();
    await game.press("Space");
    await game.page.waitForTimeout(300);
    assert.equal(await game.page.evaluate(() => window.suspensions), 0);
    await game.page.evaluate(() => window.stallSound());
    await game.press("Space");
    await soundRuns();
  });

  it("paints the cave and a menu's pictures again after they were wiped unseen", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1", prepare: addSilentWipe });
    await game.press("c", 1000);
    const pictures = () =>
      game.page.evaluate(() => [...document.querySelectorAll("canvas:not([hidden])")].map((one) => one.toDataURL()));
    const before = await pictures();
    assert.equal(before.length, 2);
    await game.page.evaluate(() => window.wipeWhileHidden());
    await game.wait(40);
    const same = (await pictures()).map((picture, at) => picture === before[at]);
    assert.deepEqual(same, [true, true]);
  });

  it("steers and pauses with a gamepad that has no standard mapping", async (t) => {
    const game = await open(t, SMALLEST, { prepare: addUnmappedPad });
    const start = await game.inSomeCave("rockfall", (state) => openWay(state) && state);
    const tap = async (held) => {
      await game.page.evaluate((what) => window.holdOnPad(what), held);
      await game.page.evaluate(() => window.holdOnPad({}));
      await game.wait(500);
    };
    const dpad = WAYS[openWay(start)];
    await tap({ dpad });
    assert.deepEqual((await game.state()).miner, { x: start.miner.x + dpad[0], y: start.miner.y });
    await tap({ button: 7 });
    assert.equal((await game.state()).screen, "paused");
    await tap({ button: 0 });
    assert.equal((await game.state()).screen, "playing");
  });

  it("keeps the screen awake only while a cave runs, and takes a refusal quietly", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1", prepare: countWakeLocks });
    const heldAndAsked = () => game.page.evaluate(() => [window.locksHeld, window.locksAsked]);
    assert.deepEqual(await heldAndAsked(), [0, 0]);
    await game.press("Space", 500);
    assert.deepEqual(await heldAndAsked(), [1, 1]);
    await game.press("Escape");
    assert.deepEqual(await heldAndAsked(), [0, 1]);
    await game.page.evaluate(() => (window.refuseLocks = true));
    await game.press("Escape", 500);
    assert.deepEqual(await heldAndAsked(), [0, 2]);
  });
});
