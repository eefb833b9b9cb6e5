// The controls that an author needs: texts, colours, tiles that move, and the usual shortcuts.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { numberedCaves } from "../support/numbered_caves.mjs";
import { accessFaults } from "./access.mjs";
import { Author } from "./author.mjs";
import { DESKTOP, PHONE, centreOf, useBrowser } from "./game.mjs";

const control = (game, id) => game.page.locator(`[data-control="${id}"]`);
const centreOfTile = async (game, number) => centreOf(await control(game, `cave-${number}`).boundingBox());
const nameOnTile = async (game, number) => /No\d+/.exec(await control(game, `cave-${number}`).innerText())[0];
const firstNames = (game) => Promise.all([1, 2, 3].map((number) => nameOnTile(game, number)));
const scrolled = (game) => game.page.locator(".body").evaluate((body) => body.scrollTop);

describe("an author's controls in the page", () => {
  const open = useBrowser();

  async function openForm(t, device, entry) {
    const game = await open(t, device, { link: "#editor" });
    await Author.start(game, false, entry);
    await game.press("e");
    return game;
  }

  async function openCaves(t, device) {
    const game = await open(t, device, { link: "#editor" });
    await game.paste(numberedCaves(40));
    await game.press("Escape");
    await control(game, "caves").click();
    await game.hesitate();
    await game.wait(200, 10);
    return game;
  }

  it("says that a name is full, and keeps what was there", async (t) => {
    const game = await openForm(t, DESKTOP);
    const name = control(game, "Name");
    await name.fill("Пещера");
    await game.press("Home");
    await game.page.keyboard.insertText("я".repeat(500));
    const full = await name.inputValue();
    assert.match(full, /^я+Пещера$/);
    assert.match(await game.menuText(), new RegExp(`At most ${full.length} characters`));
    await game.press("x");
    assert.equal(await name.inputValue(), full);
    await game.press("Delete");
    assert.match(await name.inputValue(), /^я+ещера$/);
    assert.doesNotMatch(await game.menuText(), /At most/);
  });

  it("takes a story on several lines", async (t) => {
    const game = await openForm(t, PHONE);
    await control(game, "Story").tap();
    await game.page.keyboard.type("Deep down\nit was dark");
    await game.press("ArrowUp");
    await game.press("End");
    await game.page.keyboard.type(",");
    assert.equal(await control(game, "Story").inputValue(), "Deep down,\nit was dark");
    assert.deepEqual(await accessFaults(game), []);
    for (const [key, stays] of [["ArrowDown", true], ["End", true], ["ArrowDown", false]]) {
      await game.press(key);
      assert.equal((await game.state()).focus === "Story", stays);
    }
  });

  it("picks a colour with the browser's picker, or steps it", async (t) => {
    const game = await openForm(t, PHONE, "New classic cave");
    await control(game, "group").selectOption({ label: "Colours" });
    const colour = game.page.locator("input[type=color]").first();
    await colour.fill("#0033cc");
    await game.press("ArrowDown");
    assert.equal(await colour.inputValue(), "#0033cc");
    await colour.focus();
    await game.press("ArrowRight");
    assert.notEqual(await colour.inputValue(), "#0033cc");
    assert.deepEqual(await accessFaults(game), []);
  });

  it("moves a cave by keys and by mouse, to beyond the view", async (t) => {
    const game = await openCaves(t, DESKTOP);
    await control(game, "cave-1").focus();
    await game.press("Shift+ArrowRight");
    assert.deepEqual(await firstNames(game), ["No2", "No1", "No3"]);
    assert.equal((await game.state()).focus, "cave-2");

    const { mouse } = game.page;
    const [first, third] = [await centreOfTile(game, 1), await centreOfTile(game, 3)];
    const carry = async (to) => {
      await game.hesitate();
      await mouse.move(first.x, first.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
    };
    await carry(third);
    await game.press("Escape");
    await mouse.up();
    assert.deepEqual(await firstNames(game), ["No2", "No1", "No3"]);
    await carry(third);
    await mouse.up();
    assert.deepEqual(await firstNames(game), ["No1", "No3", "No2"]);

    await carry({ x: 790, y: 590 });
    await game.wait(4000);
    await mouse.up();
    await control(game, "cave-40").waitFor();
    assert.equal(await nameOnTile(game, 40), "No1");
    assert.equal((await game.state()).focus, "cave-40");
  });

  it("moves a cave by a long press, and scrolls by a swipe", async (t) => {
    const game = await openCaves(t, PHONE);
    const [first, third] = [await centreOfTile(game, 1), await centreOfTile(game, 3)];
    await game.touch("touchStart", first);
    await game.page.locator(".carried").waitFor();
    await game.touch("touchMove", { x: first.x, y: first.y + 30 });
    await game.touch("touchMove", third);
    await game.touch("touchEnd");
    await game.wait(40);
    assert.deepEqual(await firstNames(game), ["No2", "No3", "No1"]);
    assert.deepEqual([(await game.state()).screen, await scrolled(game)], ["editor-caves", 0]);
    assert.deepEqual(await accessFaults(game), []);

    await game.hesitate();
    await game.touch("touchStart", third);
    for (const up of [30, 60]) {
      await game.touch("touchMove", { x: third.x, y: third.y - up });
    }
    await sleep(500); // Longer than a long press.
    assert.equal(await game.page.locator(".carried").count(), 0);
    await game.touch("touchEnd");
    assert.ok((await scrolled(game)) > 0);
  });

  it("undoes, copies, pastes and saves with Ctrl, and ignores stray text", async (t) => {
    const game = await open(t, DESKTOP, { link: "#editor" });
    const author = await Author.start(game, false);
    const map = async () => (await author.editor()).map;
    await game.paste("A shopping list");
    assert.equal((await game.state()).screen, "editing");

    const blank = await map();
    await author.press("WALL");
    await author.stroke([8, 5]);
    const drawn = await map();
    await author.press("select");
    await author.stroke([8, 5], [9, 6]);
    const steps = { "Control+x": blank, "Control+z": drawn, "Control+Shift+Z": blank, "Meta+z": drawn, "Control+y": blank };
    for (const [keys, wanted] of Object.entries(steps)) {
      await game.press(keys);
      assert.deepEqual(await map(), wanted, keys);
    }
    await game.press("Control+v");
    assert.notDeepEqual(await map(), blank);

    await game.press("e");
    await control(game, "Name").fill("Saved from a field");
    const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Control+s")]);
    assert.match(download.suggestedFilename(), /saved-from-a-field/);
  });
});
