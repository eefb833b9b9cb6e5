// Files as people have them give the same result as a clean one, under both kinds of rules.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { example, rockfall, scratchFolder } from "./program.mjs";

const classic = readFileSync(new URL("../data/snap.bd", import.meta.url), "utf8")
  .replace("One snap", "Café")
  .replace("[/cave]", "[replay]\nMovements=.9 R . l\n[/replay]\n[/cave]");

const inTagsAndKeys = (change) => (text) => text.replace(/^\[.*\]$|^\w+=/gm, change);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const FORMS = {
  "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
  "CR line ends": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "UTF-16": utf16,
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "Latin-1": (text) => Buffer.from(text, "latin1"),
  "capital tags and keys": inTagsAndKeys((word) => word.toUpperCase()),
  "small tags and keys": inTagsAndKeys((word) => word.toLowerCase()),
  "spaces around =": (text) => text.replaceAll("=", " = "),
  "spaces after a tag": (text) => text.replaceAll("]\n", "]  \n"),
  "blank lines": (text) => text.replaceAll("\n", "\n\n"),
  "a line above the header": (text) => `Here is my cave!\n${text}`,
  "no final newline": (text) => text.trimEnd(),
};

function resultOf(file, input) {
  return ["replay", "check"].map((command) => rockfall([command, "--json", file], input).records);
}

for (const [kind, text] of Object.entries({ "our own": example, classic })) {
  describe(`a file of ${kind} rules`, () => {
    const clean = resultOf("-", text);

    it("is won when it is clean", () => {
      assert.deepEqual([clean[0][0].outcome, clean[1][0].name], ["won", "Café"]);
    });

    for (const [form, change] of Object.entries(FORMS)) {
      it(`is the same with ${form}`, () => assert.deepEqual(resultOf("-", change(text)), clean));
    }

    it("is the same with spaces and accents in its path", (t) => {
      const folder = join(scratchFolder(t), "mes cavernes");
      mkdirSync(folder);
      writeFileSync(join(folder, "été 1.bd"), text);
      assert.deepEqual(resultOf(join(folder, "été 1.bd")), clean);
    });
  });
}
