import assert from "node:assert/strict";
import { test } from "node:test";

import { example, rockfall } from "./program.mjs";

test("format tidies a file and keeps what it does not know", () => {
  const extra = "; A note\nMood = grim\n[music]\ntune 3\n[/music]\n[/cave]";
  const untidy = example.replace("[/cave]", extra).replaceAll("\n", "\r\n");
  const { status, out } = rockfall(["format", "-"], untidy);
  assert.equal(status, 0);
  assert.ok(out.includes(extra.replace(" = ", "=")));
  assert.equal(rockfall(["format", "--json", "-"], out).records[0].bdcff, out);
  assert.equal(rockfall(["replay", "-"], out).out, rockfall(["replay", "-"], example).out);
});

test("format prints nothing for a broken file, and names the line", () => {
  const { status, out, err } = rockfall(["format", "-"], "[cave]\n[map]\nP\n[/cave]\n");
  assert.deepEqual([status, out], [1, ""]);
  assert.match(err, /:4: .*\[\/map]/);
});
