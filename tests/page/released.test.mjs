// A save from the first release opens whole.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { released } from "../support/released.mjs";
import { DESKTOP, useBrowser } from "./game.mjs";

describe("a released save", () => {
  const open = useBrowser();

  it("keeps its records, run, set, replays and draft", async (t) => {
    const game = await open(t, DESKTOP);
    const shows = async (text) => assert.match(await game.menuText(), text);
    await game.paste(released("save.txt"));
    await game.choose("OK");
    assert.deepEqual((await game.state()).best, { dash: 140, rockfall: 10 });
    await shows(/Puzzles[^]*1 solved/);

    await game.choose("Library");
    await shows(/1 of 1 won/);
    await game.choose("Replays");
    await shows(/One snap[^]*Puzzle 1[^]*Dash 1/);
    await game.press("Escape");
    await game.press("Escape");
    await game.choose("Editor");
    await game.choose("Your drafts");
    await shows(/Zoë's cave/);

    await game.reload();
    await game.choose(/^Continue/);
    await game.choose(/^Rockfall 1/);
    assert.equal((await game.state()).hash, "27b9b2480ce0ce8d");
    const stored = await game.page.evaluate(() => Object.keys(localStorage).join());
    assert.doesNotMatch(stored, /set-aside/);
  });
});
