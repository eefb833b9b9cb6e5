import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { PHONE, ROOT, useBrowser } from "./game.mjs";

const open = useBrowser();

describe("a set of caves in the page", () => {
  it("opens from the picker, plays, and resumes after a reload", async (t) => {
    const game = await open(t, PHONE);
    await game.choose("More");
    await game.choose(/^Classic/);
    const chooser = game.page.waitForEvent("filechooser");
    await game.choose("Open a file");
    const buffer = readFileSync(join(ROOT, "caves/classic.bd"));
    await (await chooser).setFiles({ name: "mine.bd", mimeType: "text/plain", buffer });
    await game.choose("Play cave 1");
    await game.press("ArrowUp", 1000);
    await game.press("Escape");
    const paused = await game.state();
    assert.ok(paused.steps > 0);
    await game.reload();
    assert.equal((await game.state()).hash, paused.hash);
  });
});
