// The short test that each other browser gets: the page opens from disk, draws, plays and saves.
import assert from "node:assert/strict";
import { setTimeout as wait } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { nextMove } from "../support/route.mjs";
import { Game, PAGE } from "./game.mjs";

// Runs in the page.
function coloursDrawn() {
  const canvas = document.getElementById("cave");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

// `page` needs `goto`, `reload`, `click`, `evaluate` and `keyboard.press`, as Puppeteer has them.
export async function playAndReload(page) {
  const game = Object.assign(new Game(), { page, wait });
  await page.goto(pathToFileURL(PAGE).href);
  assert.equal((await game.state()).screen, "title");
  await page.click("button[data-control=dash]");
  await page.click("button[data-control=play]");
  const played = await game.play((state) => (state.diamonds > 0 ? undefined : nextMove(state)));
  assert.ok(played.score > 0);
  assert.ok((await page.evaluate(coloursDrawn)) > 1000);

  await game.press("Escape");
  await page.reload();
  const { screen, best } = await game.state();
  assert.equal(screen, "paused");
  assert.ok(best.dash >= played.score);
}
