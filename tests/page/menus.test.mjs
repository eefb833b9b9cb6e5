// Lists that scroll, and the browser's Back.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { DESKTOP, PHONE, useBrowser } from "./game.mjs";

const FULL_HD = { viewport: { width: 1920, height: 1080 } };

function setOf(caves) {
  const cave = (_, at) => `[cave]\nName=Room ${at + 1}\n[objects]\nPoint=1 1 INBOX\n[/objects]\n[/cave]\n`;
  return `[BDCFF]\n[game]\nName=Rooms\n${Array.from({ length: caves }, cave).join("")}[/game]\n[/BDCFF]\n`;
}

// Runs in the page. The names of the tiles that are wholly in view.
function tilesInView() {
  const view = document.querySelector("#menu .body").getBoundingClientRect();
  return [...document.querySelectorAll(".tile")]
    .filter((tile) => {
      const { top, bottom } = tile.getBoundingClientRect();
      return top >= view.top && bottom <= view.bottom;
    })
    .map((tile) => tile.querySelector(".caption > span").textContent);
}

async function goBack(game, arrived) {
  await game.page.evaluate(() => history.back());
  await game.page.waitForFunction(arrived, null, { polling: 10 });
  await game.wait(40);
}

const showing = (screen) => `window.rockfall?.state().screen === "${screen}"`;

describe("a list", () => {
  const open = useBrowser();

  it("shows twenty caves at once on a large screen", async (t) => {
    const game = await open(t, FULL_HD);
    await game.paste(setOf(20));
    await game.page.getByRole("button", { name: "Room 20" }).waitFor();
    assert.equal((await game.page.evaluate(tilesInView)).length, 20);
  });

  it("scrolls through 3,000 caves under a bar that stays put, and keeps its place", async (t) => {
    const game = await open(t, PHONE);
    await game.paste(setOf(3000));
    const play = game.page.getByRole("button", { name: "Play cave 1" });
    const bar = await play.boundingBox();
    await game.page.locator("#menu .body").evaluate((body) => (body.scrollTop = body.scrollHeight));
    await game.page.getByRole("button", { name: "Room 3000" }).waitFor();
    assert.equal((await game.page.evaluate(tilesInView)).at(-1), "Room 3000");
    assert.ok((await game.page.locator(".tile").count()) < 40);
    assert.deepEqual(await play.boundingBox(), bar);
    await game.choose("Room 2999");
    await game.choose("Back");
    assert.ok((await game.page.evaluate(tilesInView)).includes("Room 2999"));
  });
});

describe("the browser's Back", () => {
  const open = useBrowser();

  it("closes one menu at a time", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await game.press("Space");
    await game.press("Escape");
    await game.choose("Settings");
    const { hash } = await game.state();
    await goBack(game, showing("paused"));
    assert.equal((await game.state()).hash, hash);
    await goBack(game, showing("playing"));
    assert.match(game.page.url(), /#dash\/1$/);
  });

  it("passes over menus that were closed in another way, and brings no old link back", async (t) => {
    const game = await open(t, DESKTOP, { link: "#puzzle/1" });
    await game.follow("#dash/1");
    await game.press("Escape");
    await game.choose("Quit to title");
    await game.playDash();
    await game.press("Escape");
    await goBack(game, showing("playing"));
    assert.doesNotMatch(game.page.url(), /#/);
    await game.press("Escape");
    await game.choose("Resume");
    await goBack(game, `window.rockfall.state().mode === "puzzle"`);
  });
});
