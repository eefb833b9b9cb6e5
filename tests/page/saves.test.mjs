// Nothing is lost in the page: reloads, two tabs, storage that refuses, and files in and out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";

import { DESKTOP, Game, PHONE, useBrowser } from "./game.mjs";

const FIRST_CAVE = { link: "#dash/1" };

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

function fillStorage() {
  for (let size = 1 << 22, part = 0; size >= 1; part++) {
    try {
      localStorage.setItem(`filler-${part}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

async function scoreAndPause(game) {
  await game.playProof({ enough: (state) => state.score > 0 });
  await game.press("Escape");
  return game.state();
}

// Gives the game a text as if it had been dropped or pasted.
function hand(game, how, text) {
  return game.page.evaluate(
    ([type, contents]) => {
      const data = new DataTransfer();
      if (type === "drop") {
        data.items.add(new File([contents], "<b>notes</b>.txt"));
        dispatchEvent(new DragEvent(type, { dataTransfer: data }));
      } else {
        data.setData("text/plain", contents);
        dispatchEvent(new ClipboardEvent(type, { clipboardData: data }));
      }
    },
    [how, text],
  );
}

describe("the page's save", () => {
  const open = useBrowser();

  it("comes back to a run that its link did not start, after a reload", async (t) => {
    const game = await open(t, DESKTOP, { link: "#rockfall/1" });
    await game.press("Escape");
    await game.choose("Quit to title");
    await game.playDash();
    const paused = await scoreAndPause(game);
    await game.reload();
    assert.equal((await game.state()).hash, paused.hash);
  });

  it("resumes a cave, paused, after a reload", async (t) => {
    const game = await open(t, DESKTOP, FIRST_CAVE);
    const before = await game.playProof({ enough: (state) => state.score > 0 });
    await game.reload();
    const after = await game.state();
    assert.deepEqual([after.screen, after.hash, after.score], ["paused", before.hash, before.score]);
  });

  it("keeps the runs and records of two tabs", async (t) => {
    const first = await open(t, DESKTOP, FIRST_CAVE);
    const second = await Game.open(first.context, { link: "#rockfall/1" });
    const dash = await scoreAndPause(first);
    const rockfall = await scoreAndPause(second);
    await second.choose("Quit to title");
    const third = await Game.open(first.context);
    assert.deepEqual((await third.state()).best, { dash: dash.score, rockfall: rockfall.score });
    await third.choose("Continue");
    await third.choose(/^Dash/);
    assert.equal((await third.state()).hash, dash.hash);
  });

  for (const [trouble, prepare] of [
    ["blocked", blockStorage],
    ["full", fillStorage],
  ]) {
    it(`plays with storage ${trouble}, and offers a file that another browser opens`, async (t) => {
      const game = await open(t, DESKTOP, { ...FIRST_CAVE, prepare });
      const paused = await scoreAndPause(game);
      assert.match(await game.menuText(), new RegExp(`Could not save: .* ${trouble}`));
      const download = game.page.waitForEvent("download");
      await game.choose("Save to a file");
      const text = readFileSync(await (await download).path(), "utf8");

      const other = await open(t, DESKTOP);
      await hand(other, trouble === "full" ? "drop" : "paste", text);
      await other.choose("OK");
      await other.choose("Continue");
      const resumed = await other.state();
      assert.deepEqual([resumed.hash, resumed.best.dash], [paused.hash, paused.score]);
    });
  }

  it("refuses a file that is no save, by its name", async (t) => {
    const game = await open(t, DESKTOP);
    await hand(game, "drop", "milk, eggs");
    await game.page.getByRole("button", { name: "OK" }).waitFor();
    assert.match(await game.menuText(), /<b>notes<\/b>\.txt.*not a Rockfall/);
  });

  it("shows each cave reached with its picture and best time, and starts it", async (t) => {
    const game = await open(t, PHONE, FIRST_CAVE);
    const won = await game.playProof();
    assert.equal(won.outcome, "won");
    await game.press("Escape");
    await game.choose("Quit to title");
    await game.choose(/^Dash/);
    await game.wait(10_000);
    assert.ok(await game.page.locator(".tile .frame canvas").first().isVisible());
    assert.match(await game.menuText(), /Cave 1\s+Best \d+\.\d s\s+2 of 3 marks\s+Cave 2\s+Next to win/);
    await game.choose("Cave 3");
    assert.match(await game.menuText(), /Win cave 2/);
    await game.choose("OK");
    await game.choose("Cave 2");
    const started = await game.state();
    assert.deepEqual([started.screen, started.cave], ["playing", 2]);
  });
});
