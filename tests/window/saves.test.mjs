// Nothing is lost on the desktop: closing, a crash, and carrying the save elsewhere.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { proofOf } from "../support/plans.mjs";
import { released } from "../support/released.mjs";
import { choose, useDisplay } from "./game.mjs";

const FIRST_CAVE = ["play", "--mode", "dash", "--cave", "1"];

async function moveAndPause(game) {
  await game.move(proofOf("dash", 1)[0].way);
  game.press("Escape");
  return game.until((state) => state.screen === "paused");
}

describe("the window's save", () => {
  const open = useDisplay();

  it("resumes a cave, paused, after the game is killed", async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home, FIRST_CAVE);
    const paused = await moveAndPause(game);
    game.process.kill("SIGKILL");
    await game.exited;

    const again = await open(t, home);
    assert.deepEqual([again.state().screen, again.state().hash], ["paused", paused.hash]);
    await again.close();
  });

  for (const signal of ["SIGINT", "SIGHUP"]) {
    it(`stores the run when it is ended by ${signal}`, async (t) => {
      const home = scratchFolder(t);
      const game = await open(t, home, FIRST_CAVE);
      const { miner } = await game.move(proofOf("dash", 1)[0].way);
      game.process.kill(signal);
      assert.equal((await game.exited)[0], 0);
      const again = await open(t, home);
      assert.deepEqual(again.state().miner, miner);
      await again.close();
    });
  }

  it("goes to the default folder when XDG_DATA_HOME is empty", async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home, FIRST_CAVE, { HOME: home, XDG_DATA_HOME: "" });
    await moveAndPause(game);
    assert.match(readdirSync(join(home, ".local/share/rockfall")).join(), /run-/);
    await game.close();
  });

  const skip = spawnSync("xdg-user-dir").status !== 0 && "xdg-user-dirs is not installed";
  it("is exported to the user's own download folder", { skip }, async (t) => {
    const home = scratchFolder(t);
    const own = "Mes téléchargements";
    ["Downloads", own].forEach((name) => mkdirSync(join(home, name)));
    writeFileSync(join(home, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="$HOME/${own}"\n`);
    const game = await open(t, home, [], { HOME: home });
    for (const control of ["settings", "save", "export"]) {
      await choose(game, control);
    }
    assert.deepEqual(readdirSync(join(home, own)), ["rockfall-save.txt"]);
    await game.close();
  });

  it("takes up another window's best score when it regains the focus", async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home);
    game.xdotool("windowunmap", "--sync", game.window);
    writeFileSync(join(home, "rockfall/save"), /^RockfallSave=[^]*/m.exec(released("save.txt"))[0]);
    game.xdotool("windowmap", "--sync", game.window);
    await game.focus();
    await game.until((state) => state.best.dash === 140);
    await game.close();
  });

  it("offers the save as a file when its folder cannot be made", async (t) => {
    const home = scratchFolder(t);
    writeFileSync(join(home, "rockfall"), "a file where the folder should be");
    const game = await open(t, home, FIRST_CAVE, { HOME: home });
    await moveAndPause(game);
    await choose(game, "export");
    await game.until((state) => state.screen === "notice");
    assert.ok(existsSync(join(home, "rockfall-save.txt")));
    await game.close();
  });
});
