// The page holds its module packed, so a damaged copy has to be noticed.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";

import { scratchFolder } from "../cli/program.mjs";
import { DESKTOP, PAGE, useBrowser } from "./game.mjs";

const PACKED = /(?<=<script id="module"[^>]*>)[^<]+/;

describe("a damaged copy of the page", () => {
  const open = useBrowser();

  for (const [damage, change] of [
    ["cut short", (packed) => packed.slice(0, 4000)],
    ["overwritten", (packed) => packed.slice(0, 4000) + "A".repeat(40) + packed.slice(4040)],
  ]) {
    it(`says so when its module is ${damage}`, async (t) => {
      const path = join(scratchFolder(t), "index.html");
      writeFileSync(path, readFileSync(PAGE, "utf8").replace(PACKED, change));
      const { page } = await open(t, DESKTOP);
      await page.goto(pathToFileURL(path).href);
      assert.match(await page.getByRole("alert").innerText(), /This copy of the page is damaged/);
    });
  }
});
