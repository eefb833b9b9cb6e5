// Drives the real window, on a display of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { program } from "../cli/program.mjs";
import { startDisplay } from "../support/display.mjs";
import { rocksAtRest } from "../support/route.mjs";

const ARROWS = { left: "Left", up: "Up", right: "Right", down: "Down" };
const STEPS_A_TICK = 10; // At the most.
const PATIENCE_MS = 30_000;

class Game {
  constructor(display, home, words, extraEnv, launcher) {
    this.stateFile = join(home, "state.json");
    rmSync(this.stateFile, { force: true });
    this.env = {
      ...process.env,
      DISPLAY: display,
      XDG_DATA_HOME: home,
      XDG_CONFIG_HOME: home,
      ROCKFALL_STATE_FILE: this.stateFile,
      SDL_VIDEODRIVER: "x11",
      SDL_AUDIODRIVER: "dummy",
      SDL_RENDER_DRIVER: "software",
      SDL_FRAMEBUFFER_ACCELERATION: "0",
      ...extraEnv,
    };
    const [command, ...rest] = [...launcher, program, ...words];
    this.process = spawn(command, rest, { env: this.env, stdio: "inherit" });
    this.exited = once(this.process, "exit");
  }

  xdotool(...words) {
    const options = { env: this.env, encoding: "utf8", timeout: PATIENCE_MS };
    return execFileSync("xdotool", words.map(String), options).trim();
  }

  async focus() {
    await this.until(() => true);
    this.window = this.xdotool("search", "--sync", "--onlyvisible", "--name", "Rockfall");
    this.xdotool("windowfocus", "--sync", this.window);
  }

  state() {
    return existsSync(this.stateFile) ? JSON.parse(readFileSync(this.stateFile, "utf8")) : null;
  }

  // The first state for which `holds` is true.
  async until(holds) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(5)) {
      const state = this.state();
      if (state && holds(state)) {
        return state;
      }
    }
    assert.fail(`never ${holds}: ${JSON.stringify(this.state())}`);
  }

  // A direction, or a key by its X11 name.
  press(key) {
    this.xdotool("key", "--delay", 0, ARROWS[key] ?? key);
  }

  // Makes a move that can be made, and waits to see it.
  move(way) {
    const from = this.state().miner;
    this.press(way);
    return this.until(({ miner }) => miner.x !== from.x || miner.y !== from.y);
  }

  // Makes each move with the cave at rest, so that a busy machine changes no result.
  async stroll(ways) {
    for (const way of ways) {
      if ((await this.move(way)).outcome === "playing") {
        const { steps } = await this.until((now) => now.outcome !== "playing" || rocksAtRest(now));
        await this.until((now) => now.outcome !== "playing" || now.steps > steps + STEPS_A_TICK);
      }
    }
    return this.state();
  }

  // Asks the game to quit, as `kill` does. Gives the exit status.
  async close() {
    this.process.kill("SIGTERM");
    return (await this.exited)[0];
  }
}

// Moves the open menu's focus to the control that has that id. It goes down the menu, and then
// sideways, which is the way along tiles and the bar.
export async function focusOn(game, control) {
  for (const key of ["Down", "Right", "Left"]) {
    const passed = new Set();
    for (let { focus } = game.state(); !passed.has(focus); ) {
      if (focus === control) {
        return;
      }
      passed.add(focus);
      game.press(key);
      const from = focus;
      ({ focus } = await game.until((state) => state.focus !== from));
    }
  }
  assert.fail(`no "${control}" in ${game.state().screen}`);
}

// Presses that control, and waits for another screen.
export async function choose(game, control) {
  await focusOn(game, control);
  const { screen } = game.state();
  game.press("Return");
  return game.until((state) => state.screen !== screen);
}

// Starts a display for the suite, and returns a function that opens the game on it. A
// launcher is the start of a command that ends by running the rest.
export function useDisplay() {
  let display;
  before(async () => {
    display = await startDisplay();
  });
  after(() => display.stop());
  return async (context, home, words = [], env = {}, launcher = []) => {
    const game = new Game(display.name, home, words, env, launcher);
    context.after(() => game.process.kill("SIGKILL"));
    await game.focus();
    return game;
  };
}
