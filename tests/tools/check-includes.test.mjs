// The include check, run on small made-up projects.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const checker = fileURLToPath(new URL("../../tools/check-includes.mjs", import.meta.url));

const project = {
  "src/CMakeLists.txt": `
    rockfall_layer(cave)
    rockfall_layer(rules USES cave)
    rockfall_layer(art USES cave)
    rockfall_layer(api USES rules)`,
  "src/cave/grid.hpp": "#include <vector>",
  "src/rules/engine.hpp": '#include "cave/grid.hpp"',
  "src/art/scene.hpp": "",
  "include/rockfall/game.hpp": "",
  "hosts/web/page.hpp": "",
};

function checkWith(files) {
  const base = mkdtempSync(path.join(os.tmpdir(), "rockfall-includes-"));
  try {
    for (const [file, text] of Object.entries({ ...project, ...files })) {
      mkdirSync(path.dirname(path.join(base, file)), { recursive: true });
      writeFileSync(path.join(base, file), text);
    }
    return spawnSync(process.execPath, [checker, base], { encoding: "utf8" });
  } finally {
    rmSync(base, { recursive: true });
  }
}

test("a layer may use what its layers use, and a host the whole library", () => {
  const { status, stderr } = checkWith({
    "src/api/game.cpp": '#include "cave/grid.hpp"\n#include <rockfall/game.hpp>',
    "hosts/web/main.cpp": '#include "art/scene.hpp"\n#include "page.hpp"',
  });
  assert.equal(stderr, "");
  assert.equal(status, 0);
});

for (const [what, file, include] of [
  ["a layer above", "src/cave/cell.cpp", '"rules/engine.hpp"'],
  ["a layer beside", "src/art/sprites/miner.cpp", '"rules/engine.hpp"'],
  ["a layer above by a relative path", "src/cave/cell.cpp", '"../rules/engine.hpp"'],
  ["a layer above in angle brackets", "src/cave/cell.cpp", "<rules/engine.hpp>"],
  ["a host from the library", "src/api/game.cpp", '"web/page.hpp"'],
  ["one host from another", "hosts/cli/main.cpp", '"web/page.hpp"'],
  ["an internal header from a public one", "include/rockfall/cave.hpp", '"cave/grid.hpp"'],
]) {
  test(`including ${what} fails, with the file and line`, () => {
    const { status, stderr } = checkWith({ [file]: `// A comment.\n#include ${include}` });
    assert.ok(stderr.startsWith(`${file}:2: includes `), stderr);
    assert.equal(status, 1);
  });
}

test("a folder that is missing from the table fails", () => {
  const { status, stderr } = checkWith({ "src/stray/thing.cpp": "" });
  assert.match(stderr, /src\/stray is not a layer/);
  assert.equal(status, 1);
});

// Each file includes the next, and the last includes the first.
function circleOf(...files) {
  const next = (index) => files[(index + 1) % files.length].replace(/^\w+\//, "");
  return Object.fromEntries(files.map((file, index) => [file, `#include "${next(index)}"`]));
}

for (const [parts, files] of [
  ["src/art/cave and src/art/ui", circleOf("src/art/cave/a.hpp", "src/art/ui/b.hpp")],
  ["src/art/* and src/art/ui", circleOf("src/art/a.hpp", "src/art/ui/b.hpp")],
  ["hosts/web/a/b and hosts/web/a/c", circleOf("hosts/web/a/b/b.hpp", "hosts/web/a/c/c.hpp")],
  [
    "src/art/a and src/art/b and src/art/c",
    circleOf("src/art/a/a.hpp", "src/art/b/b.hpp", "src/art/c/c.hpp"),
  ],
  [
    "src/art/map and src/art/ui",
    {
      "src/art/map/sprites/miner.cpp": '#include "art/ui/font.hpp"',
      "src/art/map/view.hpp": "",
      "src/art/ui/font.hpp": '#include "art/map/view.hpp"',
    },
  ],
]) {
  test(`a circle through ${parts} fails, with its includes`, () => {
    const { status, stderr } = checkWith(files);
    const [heading, ...steps] = stderr.trim().split("\n");
    assert.equal(heading, `${parts} include each other:`);
    assert.equal(steps.length, parts.split(" and ").length);
    steps.forEach((step) => assert.match(step, /^ {2}\S+:1 includes \S+$/));
    assert.equal(status, 1);
  });
}

test("the folders of a layer may include each other in one direction", () => {
  const { status, stderr } = checkWith({
    "src/art/ui/font.hpp": '#include "art/scene.hpp"\n#include "art/map/sprites/miner.hpp"',
    "src/art/map/view.cpp": '#include "art/map/sprites/miner.hpp"',
    "src/art/map/sprites/miner.hpp": '#include "art/scene.hpp"',
  });
  assert.equal(stderr, "");
  assert.equal(status, 0);
});
