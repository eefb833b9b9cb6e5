// Many sets in the page: opening them together, and keeping them in IndexedDB.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { root } from "../../tools/lib/project.mjs";
import { released } from "../support/released.mjs";
import { folderOfSets } from "../support/sets.mjs";
import { accessFaults } from "./access.mjs";
import { DESKTOP, Game, PHONE, centreOf, useBrowser } from "./game.mjs";
import { serve } from "./server.mjs";

const open = useBrowser();
const ZIP = join(root, "tests/data/zip/sets.zip");

// These two run in the page.
function blockDatabase() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("", "SecurityError");
  };
}

function fillDatabase() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
}

// Runs frames until the menu says so.
async function sees(game, words) {
  for (let tries = 0; tries < 200 && !words.test(await game.menuText()); tries++) {
    await game.wait(20);
  }
  assert.match(await game.menuText(), words);
}

async function pick(game, button, paths) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.choose(button);
  await (await chooser).setFiles(paths);
}

// Puts the documents of the released save where the first release kept them.
async function storeAsFirstRelease(game) {
  const [, ...parts] = released("save.txt").split(/^Document=(\S+) \d+\n/m);
  await game.page.evaluate((texts) => {
    for (let at = 0; at < texts.length; at += 2) {
      localStorage.setItem(`rockfall/${texts[at]}`, texts[at + 1]);
    }
  }, parts);
}

const storedKeys = (game) => game.page.evaluate(() => Object.keys(localStorage).join());

describe("the library in the page", () => {
  it("takes a dropped folder and zip, lists what failed, and keeps the sets", async (t) => {
    const game = await open(t, DESKTOP);
    await game.drop([folderOfSets(t, 10), ZIP]);
    await sees(game, /12 sets added[^]*readme\.txt\s+It is not a cave file/);
    assert.deepEqual(await accessFaults(game), []);
    assert.doesNotMatch(await storedKeys(game), /set-|progress-/);
    await game.reload();
    await game.choose("Library");
    await sees(game, /13 sets/);
    assert.deepEqual(await accessFaults(game), []);
    await game.page.getByLabel("Search").pressSequentially("maker 7");
    await sees(game, /1 of 13 sets[^]*Set 7/);
    await game.choose(/^Set 7/);
    await game.choose("Play cave 1");
    assert.equal((await game.state()).mode, "set");
  });

  it("takes a picked folder, then several picked files, and shows them in another tab", async (t) => {
    const game = await open(t, DESKTOP);
    const other = await Game.open(game.context);
    await other.choose("Library");
    await game.choose("Library");
    const folder = folderOfSets(t, 3);
    await pick(game, "Open a folder", folder);
    await sees(game, /3 sets added/);
    await game.choose("To the library");
    await pick(game, "Open a file", [join(folder, "1.bd"), ZIP]);
    await sees(game, /2 sets added[^]*1 file was in the library already/);
    await sees(other, /6 sets/);
  });

  it("takes a dropped folder when it is served, and again after a reload", async (t) => {
    const game = await open(t, DESKTOP);
    await game.page.goto(await serve(t));
    const folder = folderOfSets(t, 120);
    await game.drop([folder]);
    await sees(game, /of 120 files/);
    await game.reload();
    await game.drop([folder]);
    await sees(game, /120 of 120 files[^]*To the library/);
    await game.choose("To the library");
    await sees(game, /121 sets/);
  });

  it("moves a set of the first release out of localStorage", async (t) => {
    const game = await open(t, DESKTOP);
    await storeAsFirstRelease(game);
    await game.reload();
    await game.press("Escape");
    await game.wait(200);
    assert.doesNotMatch(await storedKeys(game), /\/set-/);
    await game.follow("#campaign");
    await game.press("Escape");
    await game.choose("Library");
    await sees(game, /1 of 1 won/);
  });

  for (const [fault, prepare] of Object.entries({ blocked: blockDatabase, full: fillDatabase })) {
    it(`loses nothing when IndexedDB is ${fault}`, async (t) => {
      const game = await open(t, DESKTOP, { prepare });
      await storeAsFirstRelease(game);
      await game.reload();
      await game.drop([ZIP]);
      await sees(game, new RegExp(`1 set could not be stored.*storage is ${fault}`));
      await game.choose("To the library");
      await sees(game, /3 sets[^]*1 of 1 won/);
      assert.match(await storedKeys(game), /\/set-/);
    });
  }

  it("exports its sets, and another browser imports them", async (t) => {
    const game = await open(t, DESKTOP);
    await game.drop([ZIP]);
    await sees(game, /2 sets added/);
    await game.reload();
    await game.choose("Settings");
    await game.choose("Your save");
    const download = game.page.waitForEvent("download");
    await game.choose("Export");
    const other = await open(t, DESKTOP);
    await other.paste(readFileSync(await (await download).path(), "utf8"));
    await other.reload();
    await other.choose("Library");
    await sees(other, /3 sets[^]*Deep Mine/);
  });

  it("runs a classic cave fast while a finger holds the button", async (t) => {
    const game = await open(t, PHONE);
    await game.choose("Library");
    await game.choose(/Comes with Rockfall/);
    await game.choose("Play cave 1");
    const stepsInASecond = async () => {
      const { steps } = await game.state();
      await game.wait(1000);
      return (await game.state()).steps - steps;
    };
    await game.touch("touchStart", centreOf((await game.state()).targets.fast));
    const fast = await stepsInASecond();
    await game.touch("touchEnd");
    const usual = await stepsInASecond();
    assert.ok(usual > 0 && fast > 5 * usual, `${fast} and ${usual}`);
  });
});
