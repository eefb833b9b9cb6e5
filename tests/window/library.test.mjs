// Many sets in the window.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { root } from "../../tools/lib/project.mjs";
import { program, scratchFolder } from "../cli/program.mjs";
import { released } from "../support/released.mjs";
import { folderOfSets } from "../support/sets.mjs";
import { choose, focusOn, useDisplay } from "./game.mjs";

const open = useDisplay();

function setsIn(home) {
  const folder = join(home, "rockfall/sets");
  return existsSync(folder) ? readdirSync(folder).filter((name) => !name.endsWith(".tmp")) : [];
}

describe("the library in the window", () => {
  it("takes a folder and a zip, finds a set by typing, and runs it fast", async (t) => {
    const home = scratchFolder(t);
    const words = ["play", folderOfSets(t, 10), join(root, "tests/data/zip/sets.zip")];
    const first = await open(t, home, words);
    await first.until(({ screen }) => screen === "importing" && setsIn(home).length === 12);
    assert.equal(await first.close(), 0);

    const game = await open(t, home);
    await choose(game, "library");
    await focusOn(game, "search");
    game.xdotool("type", "maker 7");
    game.xdotool("key", "Down", "Down");
    await game.until(({ focus }) => focus.startsWith("set-"));
    game.press("Return");
    await game.until(({ screen }) => screen === "set");
    assert.equal((await choose(game, "play")).map.length, 3);
    game.xdotool("keydown", "t");
    await game.until(({ steps }) => steps > 50);
    game.xdotool("keyup", "t");
    await game.close();
  });

  it("takes a folder from its own browser", async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home, [], { HOME: join(folderOfSets(t, 3), "..") });
    await choose(game, "library");
    await choose(game, "folder");
    await choose(game, "folder");
    await game.until(() => setsIn(home).length === 3);
    await game.close();
  });

  it("moves a set of the first release into its own folder", async (t) => {
    const home = scratchFolder(t);
    const [, name, text] = released("save.txt").match(/^Document=(set-\S+) \d+\n([^]*?)^Document=/m);
    mkdirSync(join(home, "rockfall"));
    writeFileSync(join(home, "rockfall", name), text);
    const game = await open(t, home);
    await game.until(() => !existsSync(join(home, "rockfall", name)));
    await game.close();
    assert.deepEqual(setsIn(home), [name.slice("set-".length)]);
  });

  it("refuses a path that does not exist, before it opens a window", (t) => {
    const words = ["play", folderOfSets(t, 1), "none.bd"];
    const { status, stderr } = spawnSync(program, words, { encoding: "utf8", timeout: 30_000 });
    assert.equal(status, 1);
    assert.match(stderr, /none\.bd.*no such file/);
  });
});
