// How the controls feel, and the settings that change them.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { WAYS, openWay } from "../support/route.mjs";
import { DESKTOP, KEYS, PHONE, SMALLEST, centreOf, touchPad, useBrowser } from "./game.mjs";

const OPPOSITE = { left: "right", right: "left" };

// Runs in the page: a standard gamepad that the test plugs in and presses.
function mockGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: 0, connected: false, buttons, axes: [0, 0, 0, 0] };
  let polled = () => {};
  navigator.getGamepads = () => {
    polled();
    return [pad.connected ? pad : null];
  };
  window.changePad = ({ connected, button, pressed, axes }) =>
    new Promise((resolve) => {
      polled = resolve;
      pad.axes = axes ?? pad.axes;
      buttons.forEach((each, at) => (each.pressed = at === button ? pressed : each.pressed));
      if (connected !== undefined) {
        pad.connected = connected;
        const type = connected ? "gamepadconnected" : "gamepaddisconnected";
        dispatchEvent(Object.assign(new Event(type), { gamepad: pad }));
      }
    });
}

function gamepad(game) {
  const buttons = { a: 0, b: 1, menu: 9, up: 12, down: 13, left: 14, right: 15 };
  const change = (what) => game.page.evaluate((given) => window.changePad(given), what);
  const tap = async (name) => {
    await change({ button: buttons[name], pressed: true });
    await change({ button: buttons[name], pressed: false });
    await game.wait(20);
  };
  return { change, tap, start: () => tap("a"), move: tap };
}

// Opens a cave in which the miner can walk. `walked` counts its cells along `way`.
async function inOpenCave(game) {
  const start = await game.inSomeCave("rockfall", (state) => openWay(state) && state);
  const way = openWay(start);
  const walked = async () => ((await game.state()).miner.x - start.miner.x) * WAYS[way][0];
  return { way, walked };
}

// From a cave, runs `change` on the screen of that name, and goes back to the cave.
async function inSettings(game, path, change) {
  await game.press("Escape");
  for (const name of ["Settings", ...path]) {
    await game.choose(name);
  }
  await change(game.page);
  for (let menus = path.length + 2; (await game.state()).screen !== "playing"; menus--) {
    assert.ok(menus > 0, "Escape does not lead back to the cave");
    await game.press("Escape");
  }
}

describe("controls", () => {
  const open = useBrowser();

  it("moves one cell for a 20 ms tap, whenever it comes", async (t) => {
    const game = await open(t, SMALLEST);
    const { way, walked } = await inOpenCave(game);
    for (let tap = 0; tap < 16; tap++) {
      const key = KEYS[tap % 2 ? OPPOSITE[way] : way];
      await game.page.keyboard.down(key);
      await game.wait(20, 7);
      await game.page.keyboard.up(key);
      await game.wait(200 + tap);
      assert.equal(await walked(), 1 - (tap % 2), `tap ${tap}`);
    }
  });

  it("follows the newer of two directions, falls back, and stops at once", async (t) => {
    const game = await open(t, SMALLEST);
    const { way, walked } = await inOpenCave(game);
    const afterWait = async (ms) => game.wait(ms).then(walked);
    await game.page.keyboard.down(KEYS[way]);
    assert.equal(await afterWait(300), 3);
    await game.page.keyboard.down(KEYS[OPPOSITE[way]]);
    assert.equal(await afterWait(170), 1);
    await game.page.keyboard.up(KEYS[OPPOSITE[way]]);
    assert.equal(await afterWait(115), 2);
    await game.page.keyboard.up(KEYS[way]);
    assert.equal(await afterWait(500), 2);
  });

  it("pauses and lets go when the focus is lost", async (t) => {
    const game = await open(t, SMALLEST);
    const { way, walked } = await inOpenCave(game);
    await game.page.keyboard.down(KEYS[way]);
    await game.wait(50);
    await game.page.evaluate(() => dispatchEvent(new Event("blur")));
    await game.wait(5000);
    const paused = await game.state();
    assert.equal(paused.screen, "paused");
    await game.press("Escape", 500);
    assert.equal(await walked(), 1);
    assert.ok((await game.state()).steps - paused.steps <= 30);
  });

  it("keeps its speed on every display, and counts a slower one as assisted", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1" });
    async function expectStepsASecond(wanted) {
      for (const rate of [30, 60, 144, 360]) {
        const before = (await game.state()).steps;
        await game.wait(1000, 1000 / rate);
        const steps = (await game.state()).steps - before;
        assert.ok(Math.abs(steps - wanted) <= 1, `${steps} steps at ${rate} Hz`);
      }
    }
    await game.press("Space");
    await expectStepsASecond(60);
    assert.equal((await game.state()).assisted, false);
    await inSettings(game, ["Controls"], (page) => page.getByLabel("speed").selectOption("0"));
    await expectStepsASecond(30);
    assert.equal((await game.state()).assisted, true);
  });

  it("waits for the chosen delay before a held key repeats", async (t) => {
    const game = await open(t, DESKTOP);
    const { way, walked } = await inOpenCave(game);
    await inSettings(game, ["Controls"], (page) => page.getByLabel("delay").selectOption("0.5 s"));
    await game.page.keyboard.down(KEYS[way]);
    await game.wait(450);
    assert.equal(await walked(), 1);
    await game.wait(230);
    assert.equal(await walked(), 3);
  });

  it("goes by a key's place, and leaves the browser its shortcuts", async (t) => {
    const game = await open(t, SMALLEST);
    const { way, walked } = await inOpenCave(game);
    const code = way === "left" ? "KeyA" : "KeyD";
    const taken = (init) =>
      game.page.evaluate((given) => {
        const send = (type) =>
          dispatchEvent(new KeyboardEvent(type, { ...given, cancelable: true }));
        const prevented = !send("keydown");
        send("keyup");
        return prevented;
      }, init);
    assert.equal(await taken({ code, key: "ф" }), true);
    assert.equal(await taken({ code: "Space", key: " " }), true);
    for (const modifier of ["ctrlKey", "altKey", "metaKey"]) {
      assert.equal(await taken({ code, [modifier]: true }), false);
    }
    await game.wait(300);
    assert.equal(await walked(), 1);
  });

  it("keeps a changed key through a reload, and refuses the browser's own", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await inSettings(game, ["Controls", "Change keys", "Pause"], async (page) => {
      await game.press("F2");
      assert.match(await page.locator("#menu").innerText(), /job of its own/);
      await game.press("KeyO");
    });
    await game.reload();
    await game.follow("#dash/2");
    await game.press("KeyP");
    assert.equal((await game.state()).screen, "playing");
    await game.press("KeyO");
    assert.equal((await game.state()).screen, "paused");
  });

  it("is playing again within half a second of a death", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1" });
    await game.press("Space");
    await game.wait((await game.state()).seconds * 1000 - 1500);
    while ((await game.state()).outcome === "playing") {
      await game.wait(50);
    }
    await game.press("Space", 20);
    await game.press("Space", 20);
    const { outcome, steps, lives } = await game.state();
    assert.deepEqual([outcome, lives, steps > 0], ["playing", 2, true]);
  });

  it("follows the system's reduced motion until told otherwise", async (t) => {
    const game = await open(t, { ...DESKTOP, reducedMotion: "reduce" }, { link: "#dash/1" });
    assert.equal((await game.state()).reducedMotion, true);
    await inSettings(game, [], (page) => page.getByLabel("Reduced motion").uncheck());
    await game.reload();
    assert.equal((await game.state()).reducedMotion, false);
  });

  it("shows the cave and the menus in high contrast", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await inSettings(game, [], async (page) => {
      const picture = () => page.evaluate(() => document.getElementById("cave").toDataURL());
      const before = await picture();
      await page.getByLabel("High contrast").check();
      await game.wait(40);
      assert.ok((await picture()) !== before);
      assert.equal(await page.locator("html.high-contrast").count(), 1);
    });
  });

  it("goes from the settings to the end of a run by touch, left-handed", async (t) => {
    const game = await open(t, PHONE, { link: "#dash/1" });
    const usual = (await game.state()).targets;
    await game.tap(centreOf(usual.pause));
    await game.choose("Settings");
    await game.choose("Controls");
    await game.page.getByLabel("Left-handed").tap();
    for (const name of ["Back", "Back", "Resume"]) {
      await game.choose(new RegExp(`^${name}$`));
    }
    const { targets } = await game.state();
    assert.ok(targets.pad.x < usual.pad.x);
    assert.equal((await game.playProof({ controls: touchPad(game, targets) })).outcome, "won");
    await game.wait(3000);
    for (let life = 0; life < 3; life++) {
      const { pad, pause } = (await game.state()).targets;
      await game.tap(centreOf(pad));
      await game.tap(centreOf(pause));
      await game.choose("Retry Cave");
    }
    assert.equal((await game.state()).screen, "game-over");
  });

  it("wins a cave with a gamepad, and works the menus with it", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1", prepare: mockGamepad });
    const pad = gamepad(game);
    await pad.change({ connected: true });
    assert.equal((await game.playProof({ controls: pad })).outcome, "won");
    for (const name of ["a", "menu", "up", "a"]) {
      await pad.tap(name);
    }
    const { screen, focus } = await game.state();
    assert.equal(screen, "title");
    await pad.change({ axes: [0.1, 0.9] });
    const next = (await game.state()).focus;
    await game.wait(560, 20);
    const repeated = (await game.state()).focus;
    assert.equal(new Set([focus, next, repeated]).size, 3, "a held stick repeats");
  });

  it("pauses when the gamepad is unplugged, and goes on when it is back", async (t) => {
    const game = await open(t, SMALLEST, { prepare: mockGamepad });
    const { way, walked } = await inOpenCave(game);
    const pad = gamepad(game);
    await pad.change({ connected: true });
    await pad.change({ axes: WAYS[way] });
    await game.wait(250);
    await pad.change({ connected: false, axes: [0, 0] });
    assert.equal((await game.state()).screen, "paused");
    await pad.change({ connected: true });
    await pad.tap("b");
    await game.wait(500);
    assert.deepEqual([(await game.state()).screen, await walked()], ["playing", 2]);
  });
});
