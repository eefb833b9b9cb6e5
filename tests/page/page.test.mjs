// The page as a file: its size, its links, its reading matter, and the copy that is committed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { gzipSync } from "node:zlib";

import { root } from "../../tools/lib/project.mjs";
import { nextMove } from "../support/route.mjs";
import { DESKTOP, PAGE, useBrowser } from "./game.mjs";

describe("the page", () => {
  const open = useBrowser();

  it("is under 700 KB, and 450 KB gzipped", () => {
    const page = readFileSync(PAGE);
    assert.ok(page.length < 700_000);
    assert.ok(gzipSync(page).length < 450_000);
  });

  it("carries its licences", () => {
    const [, notices] = /<!--((?:(?!-->)[^])*)-->\n$/.exec(readFileSync(PAGE, "utf8"));
    assert.match(notices, /MIT License[^]*League Spartan[^]*musl[^]*SIL OPEN FONT LICENSE/);
    assert.doesNotMatch(notices, /SDL2/);
  });

  for (const [name, path] of [["built", PAGE], ["committed", join(root, "index.html")]]) {
    it(`plays in real time as it was ${name}`, async (t) => {
      const game = await open(t, DESKTOP, { path, link: "#dash/1", realTime: true });
      const played = await game.play((state) => (state.diamonds > 0 ? undefined : nextMove(state)));
      assert.equal(played.score, 10);
    });
  }

  it("opens a cave that has not been reached as practice, which sets no best score", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/5" });
    const { screen, mode, cave, steps, practice } = await game.state();
    assert.deepEqual(
      { screen, mode, cave, steps, practice },
      { screen: "playing", mode: "dash", cave: 5, steps: 0, practice: true },
    );
    await game.play((state) => (state.score > 0 ? undefined : nextMove(state)));
    await game.press("KeyP");
    assert.equal((await game.state()).best.dash, 0);
  });

  for (const [link, cause] of [
    ["#dash/2147483648", /numbered from 1 to 2,?147,?483,?647/],
    ["#<img/src=x>", /should end like .*#dash\/5/],
  ]) {
    it(`says what is wrong with ${link}`, async (t) => {
      const game = await open(t, DESKTOP, { link });
      assert.match(await game.menuText(), cause);
      await game.choose("OK");
      assert.equal((await game.state()).screen, "title");
    });
  }

  it("has the rules and the fan notice", async (t) => {
    const game = await open(t, DESKTOP);
    await game.choose("Settings");
    await game.choose("How to play");
    assert.match(await game.menuText(), /sidestep, never go down/);
    await game.press("Escape");
    await game.choose("About");
    assert.match(await game.menuText(), /fan project.*no connection/);
  });

  it("cannot be changed through state()", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await game.page.evaluate(() => Object.assign(window.rockfall.state(), { lives: 9 }));
    assert.equal((await game.state()).lives, 3);
  });
});
