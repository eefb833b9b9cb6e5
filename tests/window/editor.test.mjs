// A cave made in the desktop game: drawn, proven, played, shared, saved, and found after a crash.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { rockfall, scratchFolder } from "../cli/program.mjs";
import { choose, focusOn, useDisplay } from "./game.mjs";

const onScreen = (game, name) => game.until(({ screen }) => screen === name);
const judged = (game, verdict) => game.until(({ editor }) => editor?.verdict === verdict);

function click(game, x, y) {
  const { map, targets } = game.state().editor;
  const side = targets.cave.width / map[0].length;
  const at = [targets.cave.x + (x + 0.5) * side, targets.cave.y + (y + 0.5) * side];
  game.xdotool("mousemove", "--window", game.window, ...at.map(Math.round), "click", 1);
}

async function draw(game, key, symbol, cells) {
  game.press(key);
  for (const [x, y] of cells) {
    click(game, x, y);
    await game.until(({ editor }) => editor.map[y][x] === symbol);
  }
}

function storedDrafts(home) {
  const folder = join(home, "rockfall");
  const names = readdirSync(folder).filter((name) => /^draft-[0-9a-f]+(\.txt)?$/.test(name));
  return names.map((name) => readFileSync(join(folder, name), "utf8"));
}

describe("the editor in the window", () => {
  const open = useDisplay();

  it("takes a cave from lost to proven, played, shared and found again", async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home, [], { HOME: home });
    for (const control of ["editor", "rockfall"]) {
      await choose(game, control);
    }

    game.press("e");
    await onScreen(game, "editor-form");
    await focusOn(game, "Name");
    game.xdotool("key", ...Array("New cave".length).fill("BackSpace"));
    game.xdotool("type", "My pfm cavx");
    game.press("BackSpace");
    game.xdotool("type", "e");
    for (const [field, digits] of Object.entries({ Width: "10", Height: "7" })) {
      await focusOn(game, field);
      game.xdotool("type", digits);
    }
    game.press("Return");
    const { editor, fullScreen } = await onScreen(game, "editing");
    assert.deepEqual([editor.map[0].length, editor.map.length, fullScreen], [10, 7, false]);
    assert.equal(editor.map[2][2], "P", "the first digit of the width cut nothing off");

    await draw(game, "8", "X", [[6, 2]]);
    await draw(game, "6", "W", [1, 2, 3, 4, 5].map((y) => [4, y]));
    await judged(game, "lost");
    await draw(game, "1", ".", [[4, 2]]);
    const { map } = (await judged(game, "proven")).editor;

    game.press("Return");
    await onScreen(game, "playing");
    assert.equal((await game.stroll(Array(4).fill("right"))).outcome, "won");
    game.press("Escape");
    assert.deepEqual((await onScreen(game, "editing")).editor.map, map);

    game.press("Escape");
    await onScreen(game, "editor-menu");
    await choose(game, "file");
    await choose(game, "ok");
    assert.equal(rockfall(["replay", join(home, "rockfall-my-pfm-cave-cave.bd")]).status, 0);
    await choose(game, "share");
    game.press("Return");
    game.press("ctrl+v");
    await onScreen(game, "shared");
    await choose(game, "watch");
    await game.until(({ outcome }) => outcome === "won");
    assert.match(storedDrafts(home).join(), /Name=My pfm cave\n[^]*\[replay\]/);

    game.process.kill("SIGKILL");
    await game.exited;
    const again = await open(t, home);
    assert.deepEqual((await onScreen(again, "editing")).editor.map, map);
    await again.close();
  });
});
