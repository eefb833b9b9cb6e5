// A win in one browser, raced in another.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { rockfall } from "../cli/program.mjs";
import { EXAMPLE_CODE } from "../support/codes.mjs";
import { released } from "../support/released.mjs";
import { accessFaults } from "./access.mjs";
import { DESKTOP, Game, PHONE, useBrowser } from "./game.mjs";
import { serve } from "./server.mjs";

async function visit(game, address) {
  await game.page.goto(address);
  await game.started();
}

async function clipboard(game) {
  await game.context.grantPermissions(["clipboard-read"]);
  return game.page.evaluate(() => navigator.clipboard.readText());
}

const replayOf = (link) => rockfall(["replay", "--json", link]).records[0];

describe("links", () => {
  const open = useBrowser();

  it("carry a win to a friend, who races it and shares back", async (t) => {
    const address = await serve(t);
    const sender = await open(t, DESKTOP);
    await visit(sender, `${address}#dash/1`);
    const won = await sender.playProof();
    assert.equal(won.outcome, "won");
    await sender.press("c");
    await sender.choose("Copy the link");
    const [sentence, link] = (await clipboard(sender)).split("\n");
    assert.match(sentence, /^I cleared Dash 1 in .* Beat my ghost:$/);
    assert.match(link.replace(address, ""), /^#[A-Za-z0-9]+$/);
    assert.ok(link.length < 500, link);
    const { score, steps, hash } = replayOf(link);
    assert.deepEqual([score, steps, hash], [won.score, won.steps, won.hash]);

    const friend = await open(t, PHONE);
    await visit(friend, `${link}.`);
    assert.match(await friend.menuText(), new RegExp(`Won with ${won.score} points`));
    await friend.choose("Watch the run");
    await friend.wait(30_000);
    assert.equal((await friend.state()).hash, won.hash);
    await friend.press("Escape");
    await friend.choose("Stop watching");

    await friend.choose("Race their ghost");
    await friend.press("Space");
    await friend.wait(1500);
    const { ghost, miner } = await friend.state();
    assert.ok(ghost && (ghost.x !== miner.x || ghost.y !== miner.y), "the ghost has set off");
    await friend.press("r");
    const raced = await friend.playProof({ of: { mode: "dash", cave: 1 } });
    await friend.press("Space");
    assert.match(await friend.menuText(), /A dead heat/);
    await friend.choose("Share back");
    await friend.choose("Copy the link");
    assert.equal(replayOf(await clipboard(friend)).score, raced.score);
  });

  it("carry a set, which survives Back, a reload and a second tab", async (t) => {
    const link = `#${released("set-link.txt").trim().split("\n").at(-1)}`;
    const game = await open(t, PHONE);
    await game.follow(link);
    assert.match(await game.menuText(), /Три коридора[^]*by Rockfall[^]*short walks[^]*Old Way/);
    assert.deepEqual(await accessFaults(game), []);
    await game.page.goBack();
    await game.wait(100);
    assert.equal((await game.state()).screen, "title");

    await game.follow(link);
    await game.reload();
    await game.choose(/^Play$/);
    await game.play(() => "right");
    await game.wait(3000);
    await game.reload();
    await game.wait(100);
    const { mode, cave } = await game.state();
    assert.deepEqual([mode, cave], ["set", 2]);

    const tab = await Game.open(game.context, { link });
    await tab.choose(/^There and Back/);
    assert.match(await tab.menuText(), /Within 5\ss \(earned\)/);
    await tab.choose(/^Back$/);
    await tab.choose(/^Back$/);
    assert.equal((await tab.menuText()).match(/Три коридора/g).length, 1);
  });

  it("open a new cave, and a reload comes back to its draft", async (t) => {
    const game = await open(t, DESKTOP, { link: "#editor/dash" });
    const blank = (await game.state()).editor.map;
    for (const key of ["3", "down", "Space"]) {
      await game.press(key, 400);
    }
    const drawn = (await game.state()).editor.map;
    assert.notDeepEqual(drawn, blank);
    await game.reload();
    assert.deepEqual((await game.state()).editor.map, drawn);
  });

  it("are codes from disk, to be typed on a phone or copied by hand", async (t) => {
    const game = await open(t, PHONE, { prepare: () => (document.execCommand = () => false) });
    await game.choose("Library");
    await game.choose("Open a code");
    await game.page.keyboard.type(EXAMPLE_CODE.slice(0, 30));
    await game.press("Enter");
    assert.match(await game.menuText(), /cut short/);
    await game.choose("OK");
    await game.page.getByLabel("Code", { exact: true }).fill(EXAMPLE_CODE);
    await game.choose(/^Open$/);
    assert.match(await game.menuText(), /Example[^]*Won with/);

    await game.choose("Race their ghost");
    await game.press("Escape");
    await game.choose("Share");
    await game.choose("Copy the code");
    const [, code] = /by hand[^]*\s(RFcave\w+)/.exec(await game.menuText());
    assert.equal(rockfall(["check", "--json", "-"], code).records[0].name, "Example");
  });
});
