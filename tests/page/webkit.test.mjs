// The smoke test in WebKitGTK, which shares Safari's engine. It is driven by plain WebDriver calls.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { startDisplay } from "../support/display.mjs";
import { findProgram } from "./game.mjs";
import { playAndReload } from "./smoke.mjs";

const WEBDRIVER_KEYS = {
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

// With no graphics card, WebKit composites through Mesa's software OpenGL. On a busy machine that
// driver (22.3) now and then crashes, and takes the page with it.
const WITHOUT_OPENGL = { WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// Starts the browser, and gives a function that posts a command to it.
async function startWebKit(test) {
  const program = findProgram("WebKitWebDriver");
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "rockfall-"));
  const display = await startDisplay();
  const driver = spawn(program, [`--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: display.name, ...WITHOUT_OPENGL },
    stdio: "ignore",
    detached: true, // So that the browser's processes can be ended with it, as one group.
  });
  test.after(() => {
    process.kill(-driver.pid, "SIGKILL");
    display.stop();
    rmSync(home, { recursive: true, maxRetries: 5 });
  });

  const address = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${address}/status`).catch(() => null))) {
    assert.equal(driver.exitCode, null, "WebKitWebDriver has stopped");
    await sleep(50);
  }
  async function post(path, body) {
    const response = await fetch(address + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const { sessionId } = await post("/session", { capabilities: {} });
  return (command, body = {}) => post(`/session/${sessionId}/${command}`, body);
}

it("plays in WebKit, and keeps the best score", { timeout: 120_000 }, async (t) => {
  const send = await startWebKit(t);
  const evaluate = (script) => send("execute/sync", { script: `return (${script})()`, args: [] });
  // The driver answers before the page's `load` event.
  async function load(command, body) {
    await send(command, body);
    while ((await evaluate(() => document.readyState)) !== "complete") {
      await sleep(50);
    }
  }
  await playAndReload({
    evaluate,
    goto: (url) => load("url", { url }),
    reload: () => load("refresh"),
    async click(selector) {
      const found = await send("element", { using: "css selector", value: selector });
      await send(`element/${Object.values(found)[0]}/click`);
    },
    keyboard: {
      press(key) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] }));
        return send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
    },
  });
  assert.ok(await evaluate(() => document.getElementById("failure").hidden));
});
