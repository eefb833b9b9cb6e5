import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { root } from "../../tools/lib/project.mjs";
import { PHONE, centreOf, useBrowser } from "./game.mjs";

const open = useBrowser();

describe("a set of caves in the page", () => {
  it("opens from the picker, plays, and resumes after a reload", async (t) => {
    const game = await open(t, PHONE);
    await game.choose("Library");
    const chooser = game.page.waitForEvent("filechooser");
    await game.choose("Open a file");
    const buffer = readFileSync(join(root, "caves/classic.bd"));
    await (await chooser).setFiles({ name: "mine.bd", mimeType: "text/plain", buffer });
    await game.choose("Play cave 1");
    await game.press("ArrowUp", 1000);
    await game.press("Escape");
    const paused = await game.state();
    assert.ok(paused.steps > 0);
    await game.reload();
    assert.equal((await game.state()).hash, paused.hash);
  });

  it("opens a binary set from the picker, and keeps it", async (t) => {
    const game = await open(t, PHONE);
    await game.choose("Library");
    const chooser = game.page.waitForEvent("filechooser");
    await game.choose("Open a file");
    await (await chooser).setFiles(join(root, "tests/data/classic/binary/plc.gds"));
    await game.choose("Play cave 1");
    await game.press("Space", 1000);
    await game.press("Escape");
    const paused = await game.state();
    assert.deepEqual([paused.map.length, paused.map[21]], [22, "W".repeat(40)]);
    await game.reload();
    assert.equal((await game.state()).hash, paused.hash);
  });

  it("opens from a paste, and snaps by touch", async (t) => {
    const game = await open(t, PHONE);
    await game.paste(readFileSync(join(root, "tests/data/snap.bd"), "utf8"));
    await game.choose("Play cave 1");
    await game.press("Space", 1000);
    const { targets } = await game.state();
    const claw = { ...centreOf(targets.snap), id: 1 };
    const right = { x: targets.pad.x + targets.pad.width - 20, y: centreOf(targets.pad).y, id: 2 };
    const devtools = await game.context.newCDPSession(game.page);
    for (const touchPoints of [[claw], [claw, right]]) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await game.wait(600);
    }
    assert.equal((await game.state()).map[1], "WY@ .W");
  });
});
