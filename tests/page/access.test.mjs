// Everyone can play: axe-core and visible focus on every screen, announcements, and no network.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, it } from "node:test";

import { accessFaults } from "./access.mjs";
import { DESKTOP, PHONE, SMALLEST, useBrowser } from "./game.mjs";

// Runs in the page. Buttons whose ids differ only in a number are taken to do the same.
function buttonsOfScreen() {
  const ids = [...document.querySelectorAll("#menu button:enabled")].map((b) => b.dataset.control);
  return [...new Map(ids.map((id) => [id.replace(/\d+/g, ""), id])).values()];
}

// Runs in the page.
function pressButtons(ids) {
  for (const id of ids) {
    document.querySelector(`#menu [data-control="${id}"]`).click();
    window.runFrames(1, 20);
  }
}

// Presses every button of every screen that can be reached from where `arrive` leads, and checks
// each screen that is not yet in `seen`.
async function walk(game, arrive, seen) {
  const paths = [[]];
  for (const path of paths) {
    await arrive();
    await game.page.evaluate(pressButtons, path);
    const { screen } = await game.state();
    if (!seen.has(screen)) {
      seen.add(screen);
      assert.deepEqual(await accessFaults(game), [], screen);
      paths.push(...(await game.page.evaluate(buttonsOfScreen)).map((id) => [...path, id]));
    }
  }
}

// Runs in the page. Each load is then a first visit.
function forgetSaves() {
  localStorage.clear();
}

describe("access to the page", () => {
  const open = useBrowser();

  it("has no fault on any screen", async (t) => {
    const game = await open(t, PHONE, { prepare: forgetSaves });
    const address = game.page.url();
    const after = (link, ...keys) => async () => {
      await game.page.evaluate((url) => history.replaceState(null, "", url), address + link);
      await game.reload();
      for (const key of keys) {
        await game.press(key);
      }
    };
    const loseLife = ["Space", "KeyR"];
    const seen = new Set();
    await walk(game, after(""), seen);
    await walk(game, after("#dash/1", "Space", "KeyP"), seen);
    await walk(game, after("#dash/1", "KeyH"), seen);
    await walk(game, after("#dash/1", ...loseLife, ...loseLife, ...loseLife), seen);
    await walk(game, after("#nowhere"), seen);
    await walk(game, after("#campaign"), seen);
    t.diagnostic([...seen].join(", "));
    for (const screen of ["title", "playing", "settings", "campaign", "paused", "game-over", "notice"]) {
      assert.ok(seen.has(screen), screen);
    }
  });

  it("announces the cave, the open exit and the win", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    const status = game.page.getByRole("status");
    assert.match(await status.textContent(), /Collect 6 diamonds/);
    await status.evaluate((region) => {
      window.said = [];
      const note = () => window.said.push(region.textContent);
      new MutationObserver(note).observe(region, { childList: true });
    });
    await game.playProof();
    const said = await game.page.evaluate(() => window.said.join("\n"));
    assert.match(said, /The exit is open[^]*Cave cleared/);
  });

  it("announces that time is short", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1" });
    await game.press("Space");
    await game.wait(((await game.state()).seconds - 8) * 1000);
    assert.equal(await game.page.getByRole("status").textContent(), "10 seconds left");
  });

  // Every other test fails on a request too, but only on the paths that it takes.
  it("is kept off the network by the browser", async (t) => {
    let requests = 0;
    const server = createServer((_, response) => response.end(`${++requests}`));
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const game = await open(t, DESKTOP);
    const outcome = await game.page.evaluate(
      (url) => fetch(url, { mode: "no-cors" }).then(() => "answered", () => "refused"),
      `http://127.0.0.1:${server.address().port}/`,
    );
    assert.deepEqual({ outcome, requests }, { outcome: "refused", requests: 0 });
  });
});
