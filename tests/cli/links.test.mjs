// A link or a code, wherever a file is read.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { EXAMPLE_CODE } from "../support/codes.mjs";
import { examplePath, rockfall, scratchFolder } from "./program.mjs";

const LINK = `https://example.org/rockfall/#${EXAMPLE_CODE}`;

describe("a link on the command line", () => {
  it("replays as its file does: as the argument, in a file, and on standard input", (t) => {
    const expected = rockfall(["replay", "--json", examplePath]).records;
    const path = join(scratchFolder(t), "link.txt");
    writeFileSync(path, `\uFEFFTry ${LINK.replace(/.{40}/g, "$&\r\n")}.`, "utf16le");
    assert.equal(expected[0].outcome, "won");
    for (const source of [LINK, EXAMPLE_CODE, path, "-"]) {
      assert.deepEqual(rockfall(["replay", "--json", source], LINK).records, expected);
    }
  });

  it("is bad input when it was cut short", () => {
    const { status, err } = rockfall(["solve", LINK.slice(0, -1)]);
    assert.equal(status, 1);
    assert.match(err, /cut short/);
  });

  it("is not all that a missing file is taken for", () => {
    const { status, err } = rockfall(["check", "RF-caves.bd"]);
    assert.equal(status, 1);
    assert.match(err, /"RF-caves\.bd": there is no such file/);
  });
});
