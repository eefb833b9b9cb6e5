// A second tab of the game, and the browser's Back button.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { EXAMPLE_CODE } from "../support/codes.mjs";
import { nextMove } from "../support/route.mjs";
import { Game, SMALLEST, useBrowser } from "./game.mjs";

const addressOf = (game) => game.page.evaluate(() => location.hash);
const playUntilScoring = (game) => game.play((now) => (now.score > 0 ? undefined : nextMove(now)));

async function goBack(game) {
  await game.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        history.back();
      }),
  );
  await game.wait(100);
}

describe("a tab", () => {
  const open = useBrowser();

  it("takes up what another tab has stored", async (t) => {
    const watcher = await open(t, SMALLEST);
    const player = await Game.open(watcher.context, { link: "#dash/1" });
    const { score } = await playUntilScoring(player);
    await player.press("Escape");
    const hasBest = (best) => window.rockfall.state().best.dash === best;
    await watcher.page.waitForFunction(hasBest, score, { polling: 20, timeout: 5000 });
  });

  it("reads its storage again when it regains the focus", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1" });
    await playUntilScoring(game);
    await game.press("Escape");
    const elsewhere = await open(t, SMALLEST, { link: "#dash/1" });
    const { best } = await elsewhere.playProof();
    assert.ok(best.dash > (await game.state()).best.dash);
    // A page gets no `storage` event for its own writing.
    await game.page.evaluate((save) => {
      localStorage.setItem("rockfall/save", save);
      dispatchEvent(new Event("focus"));
    }, await elsewhere.page.evaluate(() => localStorage.getItem("rockfall/save")));
    assert.equal((await game.state()).best.dash, best.dash);
  });

  for (const start of ["", "#dash/1"]) {
    for (const link of [`#${EXAMPLE_CODE}`, "#rockfall/2"]) {
      const names = `${link.slice(0, 11)} over a run from ${start || "the title"}`;
      it(`keeps ${names} in its address, and goes Back to that run`, async (t) => {
        const game = await open(t, SMALLEST, { link: start });
        if (!start) {
          await game.playDash();
        }
        const { hash } = await playUntilScoring(game);
        await game.follow(link);
        const arrival = (await game.state()).screen;
        if (arrival === "shared") {
          await game.choose("Race their ghost");
        }
        await game.press("Space", 2500);
        await game.press("Escape");
        assert.equal(await addressOf(game), link);

        await game.page.evaluate(() => history.back());
        await game.page.waitForFunction(() => window.rockfall.state().screen === "playing", null, { polling: 10 });
        await goBack(game);
        const back = await game.state();
        assert.deepEqual([back.screen, back.hash], ["paused", hash]);

        await game.follow(link);
        await game.reload();
        assert.equal(await addressOf(game), link);
        const { screen, mode } = await game.state();
        assert.ok(arrival === "shared" ? screen === "shared" : mode === "rockfall", `${screen} ${mode}`);
      });
    }
  }
});
