// The editor's menus in the page: the form, sets, sharing, and drafts that outlive a tab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";

import { examplePath, rockfall } from "../cli/program.mjs";
import { EXAMPLE_CODE } from "../support/codes.mjs";
import { accessFaults } from "./access.mjs";
import { Author } from "./author.mjs";
import { DESKTOP, Game, PHONE, useBrowser } from "./game.mjs";

const HOSTILE = `<img src=x onerror=alert(1)> [/cave] ../é☃ "q"`;
const FIVE_LEVELS = Buffer.from(`[BDCFF]
[game]
[cave]
RandSeed=1 2 3 4 5
RandomFill=BOULDER 60
[objects]
Point=2 2 INBOX
Point=30 9 OUTBOX
[/objects]
[/cave]
[/game]
[/BDCFF]
`);

const field = (game, id) => game.page.locator(`[data-control="${id}"]`);
const mapOf = async (game) => (await game.state()).editor.map;
const screenOf = async (game) => (await game.state()).screen;

async function type(game, id, text) {
  await field(game, id).focus();
  await game.page.keyboard.press("Control+a");
  for (const letter of text) {
    await game.page.keyboard.type(letter);
    await game.wait(20);
  }
}

async function fillForm(game, entries) {
  await game.press("e");
  for (const [id, text] of Object.entries(entries)) {
    await type(game, id, text);
  }
  await game.press("Enter", 500);
}

async function openFile(game, file) {
  const before = await screenOf(game);
  const chooser = game.page.waitForEvent("filechooser");
  await game.choose("Open a file");
  await (await chooser).setFiles(file);
  const opened = (screen) => window.rockfall.state().screen !== screen;
  await game.page.waitForFunction(opened, before, { polling: 20 });
  await game.wait(40);
}

async function saveFile(game) {
  const download = game.page.waitForEvent("download");
  await game.choose("Save as a file");
  const file = await download;
  await game.choose("OK");
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

describe("the editor's menus", () => {
  const open = useBrowser();
  const blank = async (test, options) => {
    const game = await open(test, DESKTOP, { link: "#editor", ...options });
    await game.choose("New Rockfall cave");
    return game;
  };

  it("keep a hostile name as text, in the page, a file, a code and a reload", async (t) => {
    const game = await blank(t);
    await fillForm(game, { Name: HOSTILE, CaveTime: "45", Width: "24" });
    const map = await mapOf(game);
    assert.equal(map[0].length, 24);
    assert.match(map.join(), /X/, "the first digit of the width cut nothing off");
    await game.reload();
    assert.deepEqual(await mapOf(game), map);

    await game.press("Escape");
    assert.equal(await game.page.locator("#menu h1").textContent(), HOSTILE);
    assert.equal(await game.page.locator("img").count(), 0);
    const file = await saveFile(game);
    assert.match(file.name, /^[a-z0-9-]+\.bd$/);
    assert.match(file.text, /CaveTime=45\n/);
    assert.equal(rockfall(["check", "--json", "-"], file.text).records[0].name, HOSTILE);
    assert.equal(rockfall(["replay", "--json", "-"], file.text).records[0].outcome, "won");

    await game.choose("Share");
    const code = (await saveFile(game)).text.trim();
    assert.equal(rockfall(["replay", "--json", code]).records[0].outcome, "won");
    const friend = await open(t, DESKTOP, { link: `#${code}` });
    await friend.choose("Edit this cave");
    assert.deepEqual(await mapOf(friend), map);
  });

  it("make a field one step of undo, and hold a number to its range", async (t) => {
    const game = await blank(t);
    const before = await mapOf(game);
    await fillForm(game, { Width: "9999" });
    assert.equal((await mapOf(game))[0].length, 256);
    await game.press("z");
    assert.deepEqual(await mapOf(game), before);
  });

  it("suggest a clock with which the cave is still proven", async (t) => {
    const game = await blank(t);
    await fillForm(game, { CaveTime: "900" });
    await game.press("e");
    await game.choose("Take the suggested");
    assert.ok(Number(await field(game, "CaveTime").inputValue()) < 100);
    await game.press("Escape", 1000);
    assert.equal((await game.state()).editor.verdict, "proven");
  });

  it("come back from a test play in one press, having stored nothing", async (t) => {
    const game = await open(t, DESKTOP, { link: `#${EXAMPLE_CODE}` });
    await game.choose("Edit this cave");
    const before = await mapOf(game);
    const stored = () => game.page.evaluate(() => Object.keys(localStorage).sort());
    const names = await stored();
    await game.press("Enter");
    await game.press("down", 300);
    await game.press("r", 300);
    assert.equal(await screenOf(game), "playing");
    await game.press("Escape");
    assert.deepEqual([await screenOf(game), await mapOf(game)], ["editing", before]);
    assert.deepEqual(await stored(), names);
  });

  it("keep both versions of a draft that two tabs change", async (t) => {
    const first = await blank(t);
    await fillForm(first, { Name: "Both" });
    const second = await Game.open(first.context);
    assert.equal(await screenOf(second), "editing");
    await fillForm(second, { Name: "Second" });
    await fillForm(first, { Name: "First" });
    await first.press("Escape");
    await first.choose("Quit to title");
    await first.reload();
    await first.choose("Your drafts");
    const names = await first.page.locator("#menu .caption > span:first-child").allTextContents();
    assert.deepEqual(names, ["First", "Second", "Back"]);
  });

  it("warn when storage refuses the draft", async (t) => {
    const prepare = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    };
    const game = await blank(t, { prepare });
    await game.press("o", 1000);
    assert.equal(await game.page.locator("#menu h1").textContent(), "Save your draft as a file");
  });

  it("open a file, and add, move and delete its caves", async (t) => {
    const game = await open(t, DESKTOP, { link: "#editor" });
    await openFile(game, examplePath);
    await fillForm(game, { Name: "Mine" });
    await game.press("Escape");
    for (const name of ["Caves of the set", "Add", "Move earlier", "Copy", "Delete", "Delete it"]) {
      await game.choose(name);
    }
    await game.press("Escape");
    await game.press("Escape");
    const { text } = await saveFile(game);
    const names = rockfall(["check", "--json", "-"], text).records.map(({ name }) => name);
    assert.deepEqual(names, ["New cave", "Mine"]);
    assert.equal(text.match(/\[replay\]/g).length, 2);
  });

  it("ask before the five levels of a set's cave are made one", async (t) => {
    const game = await open(t, PHONE);
    await game.choose("Library");
    await openFile(game, { name: "levels.bd", mimeType: "text/plain", buffer: FIVE_LEVELS });
    await field(game, "cave-1").click();
    await game.choose("Edit this cave");
    await game.press("e");
    await game.choose("Width");
    assert.equal(await screenOf(game), "editor-flatten");
    assert.deepEqual(await accessFaults(game), []);
    await game.choose("Keep all five");
    await game.choose("Width");
    await game.choose("Make them one");
    await type(game, "Width", "50");
    assert.equal((await mapOf(game))[0].length, 50);
  });

  it("save a set from the library with the line ends that it came with", async (t) => {
    const game = await open(t, DESKTOP);
    await game.choose("Library");
    const buffer = Buffer.from(`${FIVE_LEVELS}`.replaceAll("\n", "\r\n"));
    await openFile(game, { name: "levels.bd", mimeType: "text/plain", buffer });
    await field(game, "cave-1").click();
    await game.choose("Edit this cave");
    await game.press("o");
    await game.press("Escape");
    const { text } = await saveFile(game);
    assert.match(text, /\r\nCopyPaste=/);
    assert.doesNotMatch(text, /[^\r]\n/);
  });

  for (const [hand, device] of Object.entries({ mouse: DESKTOP, touch: PHONE })) {
    it(`make a set of five caves that earns a friend marks, by ${hand}`, async (t) => {
      const game = await open(t, device, { link: "#editor" });
      const author = await Author.start(game, device.hasTouch, "New Dash cave");
      for (let cave = 1; cave <= 5; cave++) {
        if (cave > 1) {
          await author.press(cave === 2 ? "menu" : "caves");
          for (const name of [...(cave === 2 ? ["Caves of the set"] : []), "Add", "Edit cave"]) {
            await game.choose(name);
          }
        }
        await author.press("DIAMOND", "line");
        await author.stroke([3, 2], [2 + cave, 2]);
        await author.press("settings");
        await game.choose("Take the suggested goals");
        await game.choose("Done");
      }
      await author.press("menu");
      const { text } = await saveFile(game);
      const goals = [...text.matchAll(/^GoalDiamonds=(\d+)/gm)].map(([, count]) => Number(count));
      assert.deepEqual(goals, [1, 2, 3, 4, 5]);
      const results = rockfall(["replay", "--json", "-"], text).records;
      assert.equal(new Set(results.map(({ cave }) => cave)).size, 5);
      assert.ok(results.every(({ outcome }) => outcome === "won"));

      await game.choose("Share the set");
      await game.choose("Copy the code");
      await game.context.grantPermissions(["clipboard-read"]);
      const message = await game.page.evaluate(() => navigator.clipboard.readText());
      const code = message.split("\n").at(-1);
      const friend = await open(t, device, { link: `#${code}` });
      await friend.choose("Play");
      assert.equal((await friend.state()).goals.diamonds, 1);
    });
  }

  it("take the cave of a paused run, and come back to it after a reload", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await game.press("Space");
    await game.press("p");
    await game.choose("This cave");
    await game.choose("Edit");
    await game.press("o", 1000);
    const map = await mapOf(game);
    await game.reload();
    assert.deepEqual([await screenOf(game), await mapOf(game)], ["editing", map]);
  });

  it("have no fault of access, on a phone", async (t) => {
    const game = await open(t, PHONE);
    const visit = async (screen, ...buttons) => {
      for (const name of buttons) {
        await (name === "Escape" ? game.press(name) : game.choose(name));
      }
      assert.equal(await screenOf(game), screen);
      assert.deepEqual(await accessFaults(game), [], screen);
    };
    await visit("editor-home", "Editor");
    await visit("editor-generated", "generated");
    await visit("editor-menu", "Edit it", "Escape");
    await visit("editor-form", "Name and settings");
    await visit("editor-caves", "Done", "Escape", "Caves of the set", "Copy");
    await visit("editor-delete", "Delete");
    await visit("editor-discard", "Keep it", "Escape", "Escape", "Delete draft");
    await visit("editor-drafts", "Keep it", "New or open", "Your drafts");
    await visit("editor-form", "Back", "New classic cave", "Escape", "Name and settings");
  });
});
