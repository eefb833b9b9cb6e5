// The controls that an author needs: texts, colours, tiles that move, and the usual shortcuts.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { choose, focusOn, useDisplay } from "./game.mjs";

const onScreen = (game, name) => game.until(({ screen }) => screen === name);
const keys = (game, ...names) => game.xdotool("key", ...names);
const controlIn = (state, id) => state.menu?.controls.find((control) => control.id === id);
const holds = (game, text) => game.until(({ menu }) => menu?.field?.text === text);

function pointAt(game, id) {
  const { x, y, width, height } = controlIn(game.state(), id).box;
  game.xdotool("mousemove", "--window", game.window, ...[x + width / 2, y + height / 2].map(Math.round));
}

describe("an author's controls in the window", () => {
  const open = useDisplay();

  async function openEditor(t, rules) {
    const home = scratchFolder(t);
    const game = await open(t, home, [], { HOME: home });
    for (const control of ["editor", rules]) {
      await choose(game, control);
    }
    return { game, home };
  }

  it("edits a name at its caret, with the clipboard, and saves from there", async (t) => {
    const { game, home } = await openEditor(t, "rockfall");
    game.press("e");
    await onScreen(game, "editor-form");
    await focusOn(game, "Name");
    keys(game, "ctrl+a");
    game.xdotool("type", "pit deep");
    keys(game, ...Array(4).fill("shift+Left"), "ctrl+x", "BackSpace", "Home", "ctrl+v", "minus");
    await holds(game, "deep-pit");
    keys(game, "Delete");
    await holds(game, "deep-it");
    keys(game, "ctrl+z", "ctrl+s");
    await onScreen(game, "notice");
    assert.match(readdirSync(home).join(), /deep-pit/);

    await choose(game, "ok");
    keys(game, "Escape");
    const { map } = (await onScreen(game, "editing")).editor;
    // The clipboard holds "deep", which is no file. Mirroring shows that the keys got through.
    keys(game, "ctrl+v", "o");
    await game.until(({ editor }) => editor.map.join() !== map.join());
    keys(game, "ctrl+z");
    await game.until(({ editor }) => editor.map.join() === map.join());
    keys(game, "ctrl+shift+z");
    await game.until(({ editor }) => editor.map.join() !== map.join());
    await game.close();
  });

  it("takes a story on several lines", async (t) => {
    const { game } = await openEditor(t, "rockfall");
    game.press("e");
    await onScreen(game, "editor-form");
    await focusOn(game, "Story");
    keys(game, "a", "Return", "b", "Up", "comma");
    await holds(game, "a,\nb");
    keys(game, "Tab");
    await game.until(({ focus }) => focus !== "Story");
    await game.close();
  });

  it("picks a colour", async (t) => {
    const { game } = await openEditor(t, "classic");
    game.press("e");
    await onScreen(game, "editor-form");
    await focusOn(game, "group");
    // Nothing but a colour has so large a value.
    const colourIn = ({ menu }) => menu.controls.find(({ value }) => value > 0xffff);
    for (let turn = 0; !colourIn(game.state()); turn++) {
      assert.ok(turn < 20, "no group has a colour");
      const { value } = controlIn(await game.until((state) => controlIn(state, "group")), "group");
      game.press("Left");
      await game.until((state) => (controlIn(state, "group")?.value ?? value) !== value);
    }
    const { id, value } = colourIn(game.state());
    await focusOn(game, id);
    game.press("Return");
    await game.until(({ menu }) => menu.picking);
    keys(game, "Right", "Right", "Return");
    await game.until((state) => !state.menu.picking && controlIn(state, id).value !== value);
    await game.close();
  });

  it("moves a cave by mouse and by keys", async (t) => {
    const { game } = await openEditor(t, "rockfall");
    game.press("e");
    await onScreen(game, "editor-form");
    await focusOn(game, "Name");
    keys(game, "x", "Escape");
    await onScreen(game, "editing");
    game.press("Escape");
    await onScreen(game, "editor-menu");
    await choose(game, "caves");
    await focusOn(game, "add");
    game.press("Return");
    const state = await game.until((now) => controlIn(now, "cave-2"));
    const [first, second] = ["cave-1", "cave-2"].map((id) => controlIn(state, id).label);
    assert.notEqual(first, second);
    pointAt(game, "cave-1");
    game.xdotool("mousedown", 1);
    pointAt(game, "cave-2");
    await game.until(({ menu }) => menu.carrying?.to === 1);
    game.xdotool("mouseup", 1);
    await game.until((now) => controlIn(now, "cave-2")?.label === first && now.focus === "cave-2");
    keys(game, "shift+Left");
    await game.until((now) => controlIn(now, "cave-1")?.label === first && now.focus === "cave-1");
    await game.close();
  });
});
