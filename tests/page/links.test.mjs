// A win in one browser, raced in another.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { rockfall } from "../cli/program.mjs";
import { EXAMPLE_CODE } from "../support/codes.mjs";
import { DESKTOP, PHONE, useBrowser } from "./game.mjs";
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
