// Opens the real page from disk in Chromium, and plays it with real keys and touches.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { root } from "../../tools/lib/project.mjs";
import { STEP_MS, proofOf } from "../support/plans.mjs";
import { WAYS } from "../support/route.mjs";
import { paintOnDemand, takeOverFrames, watchAnswers } from "./frames.mjs";

export const PAGE = process.env.ROCKFALL_PAGE ?? join(root, "dist/index.html");
export const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const SMALLEST = { viewport: { width: 320, height: 320 } };
export const KEYS = { left: "ArrowLeft", up: "ArrowUp", right: "ArrowRight", down: "ArrowDown" };

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  return found ?? assert.fail(`${names[0]} is not on PATH`);
}

// The full browser builds a window and its toolbar for every test, which takes longer than most tests.
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"];

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram(...CHROMIUMS),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-gpu",
      "--no-first-run",
    ],
  });
}

// Drops files and folders from the disk on the page.
export async function dropFiles(page, files) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
}

export class Game {
  static async open(context, { link = "", path = PAGE, realTime = false, prepare } = {}) {
    const game = new Game();
    game.context = context;
    game.page = await context.newPage();
    game.realTime = realTime;
    game.faults = [];
    game.page.on("pageerror", (error) => game.faults.push(`${error}`));
    game.page.on("request", (request) => {
      if (!request.isNavigationRequest() && !game.mayRequest(request.url())) {
        game.faults.push(`request for ${request.url()}`);
      }
    });
    if (!realTime) {
      await game.page.addInitScript(takeOverFrames);
      await game.page.addInitScript(paintOnDemand);
      await game.page.addInitScript(watchAnswers);
      const screenshot = game.page.screenshot.bind(game.page);
      game.page.screenshot = (options) => game.paint().then(() => screenshot(options));
    }
    if (prepare) {
      await game.page.addInitScript(prepare);
    }
    await game.page.goto(pathToFileURL(path).href + link);
    await game.started();
    return game;
  }

  mayRequest(url) {
    return /^(data|blob):/.test(url);
  }

  async started() {
    const ready = await this.page.evaluate(() => "rockfall" in window);
    assert.deepEqual(this.faults, []);
    assert.ok(ready, "the game had not started when the page had loaded");
    await this.wait(40);
  }

  // Puts the latest frame on the canvas. `page.screenshot` does this by itself.
  paint() {
    return this.page.evaluate(() => window.paintFrame?.());
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async follow(link) {
    await this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = hash;
        }),
      link,
    );
    await this.wait(100);
  }

  state() {
    return this.page.evaluate(() => window.rockfall.state());
  }

  menuText() {
    return this.page.locator("#menu").innerText();
  }

  // Lets time pass, in frames of about `interval` ms.
  async wait(ms, interval = 100) {
    if (this.realTime) {
      await this.page.waitForTimeout(ms);
    } else {
      const count = Math.ceil(ms / interval);
      await this.page.evaluate(
        async (frames) => {
          await window.answered?.();
          window.runFrames(...frames);
        },
        [count, ms / count],
      );
    }
  }

  async press(key, ms = 50) {
    await this.page.keyboard.press(KEYS[key] ?? key);
    await this.wait(ms);
  }

  // Keeps the next press from being taken for the second half of a double tap.
  async hesitate() {
    const ms = 450;
    await (this.realTime ? this.wait(ms) : this.page.evaluate((time) => window.hesitate(time), ms));
  }

  // Presses a control of the open menu, by its label.
  async choose(name) {
    await this.hesitate();
    const button = this.page.getByRole("button", { name }).first();
    await button.scrollIntoViewIfNeeded();
    const { x, y } = centreOf(await button.boundingBox());
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.hesitate();
    await this.wait(40);
  }

  // From the title.
  async playDash() {
    await this.choose(/^Dash/);
    await this.choose("Play Dash");
  }

  async paste(text) {
    await this.page.evaluate((contents) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", contents);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
    await this.wait(40);
  }

  async drop(paths) {
    await dropFiles(this.page, paths);
    await this.wait(40);
  }

  // `type` is "touchStart", "touchMove" or "touchEnd". Returns once the page has seen it.
  async touch(type, point) {
    this.devtools ??= await this.context.newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: point ? [{ x: point.x, y: point.y }] : [],
    });
  }

  async tap(point, ms = 50) {
    await this.touch("touchStart", point);
    await this.touch("touchEnd");
    await this.wait(ms);
  }

  // Makes the moves that `choose` names until it returns undefined or the cave ends.
  async play(choose, move = (way) => this.press(way, 200)) {
    for (let turn = 0; turn < 600; turn++) {
      const state = await this.state();
      const way = choose(state);
      if (state.outcome !== "playing" || way === undefined) {
        return state;
      }
      await (way ? move(way, state) : this.wait(200));
    }
    return assert.fail("the cave never ended");
  }

  // Plays the proof of a cave that waits for its first press, or as much as makes `enough` true.
  async playProof({ controls = keyboard(this), enough = () => false, of } = {}) {
    const { mode, cave } = of ?? (await this.state());
    await controls.start();
    for (const { way, step } of proofOf(mode, cave)) {
      const state = await this.state();
      if (enough(state)) {
        break;
      }
      await this.wait((step - 1 - state.steps) * STEP_MS);
      await controls.move(way);
    }
    return this.state();
  }

  // Opens one cave after another until `tryOut` gives something for one, and returns that.
  async inSomeCave(mode, tryOut) {
    for (let cave = 1; cave <= 30; cave++) {
      await this.follow(`#${mode}/${cave}`);
      const result = await tryOut(await this.state());
      if (result) {
        return result;
      }
    }
    return assert.fail(`no cave suits ${tryOut}`);
  }
}

export function centreOf(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function beside(box, way, distance) {
  const { x, y } = centreOf(box);
  return { x: x + WAYS[way][0] * distance, y: y + WAYS[way][1] * distance };
}

// The two ways to start a cave and to move. Each press takes about a step.
export function keyboard(game) {
  return { start: () => game.press("Space", 20), move: (way) => game.press(way, 20) };
}

export function touchPad(game, { pad }) {
  return {
    start: () => game.tap(centreOf(pad), 20),
    move: (way) => game.tap(beside(pad, way, pad.width / 3), 20),
  };
}

// Call inside `describe`. Gives `open(test, device, options)`, for a game in a fresh profile.
export function useBrowser() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());
  return async (test, device, options) => {
    const context = await browser.newContext(device);
    const game = await Game.open(context, options);
    test.after(async () => {
      if (!game.page.isClosed()) {
        await game.paint();
      }
      await context.close();
      assert.deepEqual(game.faults, []);
    });
    return game;
  };
}
