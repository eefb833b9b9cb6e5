// clang-tidy, run on a small made-up project that is built and checked as ours is.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { root } from "../../tools/lib/project.mjs";
import { scratchFolder } from "../cli/program.mjs";

const project = {
  "CMakeLists.txt": `
    cmake_minimum_required(VERSION 3.25)
    project(planted LANGUAGES CXX)
    set(ROCKFALL_UNITY ON)
    include(cmake/layers.cmake)
    add_subdirectory(src)
    add_executable(test_cave tests/cave_test.cpp)
    rockfall_defaults(test_cave)`,
  "src/CMakeLists.txt": "rockfall_layer(cave)\nrockfall_layer(rules USES cave)",
  "src/cave/cell.hpp": "#pragma once\nint cell();\n",
  "src/cave/cell.cpp": '#include "cave/cell.hpp"\nint cell() { return 1; }\n',
  "src/cave/grid.cpp": '#include "cave/cell.hpp"\nint grid() { return cell(); }\n',
  "src/rules/move.cpp": "int move() { return 2; }\n",
  "tests/cave_test.cpp": "int NamedFreely();\n",
};

// Gives `tidy(changes, ...words)`, which writes the changed files and runs the tool.
function plantedProject(t) {
  const base = scratchFolder(t);
  for (const part of [".clang-tidy", "tests/.clang-tidy", "CMakePresets.json", "cmake", "tools"]) {
    cpSync(path.join(root, part), path.join(base, part), { recursive: true });
  }
  const env = { ...process.env, XDG_CACHE_HOME: path.join(base, "cache") };
  return (changes, ...words) => {
    for (const [file, text] of Object.entries({ ...project, ...changes })) {
      mkdirSync(path.dirname(path.join(base, file)), { recursive: true });
      writeFileSync(path.join(base, file), text);
    }
    const options = { cwd: base, env, encoding: "utf8" };
    const result = spawnSync(process.execPath, ["tools/tidy.mjs", ...words], options);
    const findings = [...result.stderr.matchAll(/((?:src|tests)\/\S+?:\d+):\d+: error: .*\[([^,\]]+)/g)];
    return { ...result, findings: findings.map(([, place, check]) => `${place} ${check}`).sort() };
  };
}

test("faults planted in a clean project are reported at their file and line", (t) => {
  const tidy = plantedProject(t);
  const clean = tidy({});
  assert.equal(clean.status, 0, clean.stderr);
  assert.match(clean.stdout, /3 to check/, "the two sources of a folder are checked as one");

  const { findings, status, stdout } = tidy({
    "src/cave/cell.hpp": "#pragma once\nint cell();\nint BadName();\n",
    "src/cave/grid.cpp": [
      "#include <stddef.h>",
      '#include "cave/cell.hpp"',
      '#include "cave/cell.hpp"',
      "int grid(int unused) { return cell(); }",
    ].join("\n"),
    "tests/cave_test.cpp": "int NamedFreely();\nbool same(int a) { return a == a; }\n",
  });
  assert.deepEqual(findings, [
    "src/cave/cell.hpp:3 readability-identifier-naming",
    "src/cave/grid.cpp:1 modernize-deprecated-headers",
    "src/cave/grid.cpp:3 readability-duplicate-include",
    "src/cave/grid.cpp:4 misc-unused-parameters",
    "tests/cave_test.cpp:2 misc-redundant-expression",
  ]);
  assert.match(stdout, /2 to check, 1 known to be clean/);
  assert.equal(status, 1);
});

test("checks that look only at the main file see every source of a folder", (t) => {
  const more = "  - -*\n  - clang-analyzer-core.DivideZero\n  - misc-unused-alias-decls\n";
  const { findings } = plantedProject(t)({
    ".clang-tidy": readFileSync(path.join(root, ".clang-tidy"), "utf8").replace("  - -*\n", more),
    "src/cave/cell.cpp": "namespace cave {}\nnamespace unused = cave;\n",
    "src/cave/grid.cpp": "int grid() {\n  int zero = 0;\n  return 1 / zero;\n}\n",
  });
  assert.deepEqual(findings, [
    "src/cave/cell.cpp:2 misc-unused-alias-decls",
    "src/cave/grid.cpp:3 clang-analyzer-core.DivideZero",
  ]);
});

test("only the folders that are named are checked", (t) => {
  const tidy = plantedProject(t);
  const fault = { "src/rules/move.cpp": "int Move();\n" };
  assert.equal(tidy(fault, "src/cave").status, 0);
  assert.deepEqual(tidy(fault, "src/rules").findings, [
    "src/rules/move.cpp:1 readability-identifier-naming",
  ]);
  assert.match(tidy(fault, "src/misspelt").stderr, /src\/misspelt: not checked/);
});
