// The packages, and the library as another project uses it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { root } from "../../tools/lib/project.mjs";
import { scratchFolder } from "../cli/program.mjs";

const NOBODY = 65534;

function run(words, options = {}) {
  return execFileSync(words[0], words.slice(1), { encoding: "utf8", stdio: "pipe", ...options });
}

function packageEnding(ending) {
  const name = readdirSync(join(root, "dist")).find((file) => file.endsWith(ending));
  return join(root, "dist", name);
}

function playBot(folder, option) {
  const build = join(folder, "build");
  const noSdl = "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON";
  run(["cmake", "-G", "Ninja", "-S", join(root, "examples/bot"), "-B", build, option, noSdl]);
  run(["cmake", "--build", build]);
  assert.match(run([join(build, "bot")]), /Dash 1: won with \d+ points/);
}

test("the .deb's program runs from any folder, as an ordinary user", (t) => {
  const folder = scratchFolder(t);
  run(["dpkg-deb", "--extract", packageEnding(".deb"), folder]);
  chmodSync(folder, 0o755);
  assert.match(run(["dpkg-deb", "--field", packageEnding(".deb"), "Depends"]), /libsdl2/);
  for (const file of [
    "applications/rockfall.desktop",
    "icons/hicolor/scalable/apps/rockfall.svg",
    "mime/packages/rockfall.xml",
  ]) {
    assert.ok(existsSync(join(folder, "usr/share", file)), file);
  }
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const words = [join(folder, "usr/bin/rockfall"), "generate", "--mode", "dash", "--cave", "3"];
  assert.match(run(words, { cwd: "/", ...user }), /Name=Dash 3/);
});

test("lintian finds no error in the .deb", () => {
  const words = ["--fail-on", "error", packageEnding(".deb")];
  const { status, stdout, stderr } = spawnSync("lintian", words, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
});

test("the tarball's manual and completion know every command", (t) => {
  const folder = scratchFolder(t);
  run(["tar", "-xf", packageEnding(".tar.gz"), "--strip-components=1", "-C", folder]);
  const script = `source share/bash-completion/completions/rockfall
    COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _rockfall "$1" "\${@: -1}" "\${@: -2:1}"
    echo "\${COMPREPLY[@]}"`;
  const complete = (...words) =>
    run(["bash", "-c", script, "-", "bin/rockfall", ...words], { cwd: folder }).trim();
  assert.equal(complete("re"), "replay render");
  assert.equal(complete("--json", "so"), "solve");
  assert.equal(complete("solve", "--no"), "--nodes");
  assert.equal(complete("--json", "render", "--col"), "--colours-of");
  assert.equal(complete("play", "--mode", "p"), "puzzle");
  const manual = readFileSync(join(folder, "share/man/man6/rockfall.6"), "utf8");
  for (const command of complete("").split(" ")) {
    assert.match(manual, new RegExp(`^\\.BI? "?${command}\\b`, "m"));
  }
});

test("the example builds against the installed library", (t) => {
  const folder = scratchFolder(t);
  const prefix = join(folder, "prefix");
  const build = join(root, "build/native");
  run(["cmake", "--install", build, "--prefix", prefix, "--component", "library"]);
  playBot(folder, `-DCMAKE_PREFIX_PATH=${prefix}`);

  // A binding for another language is a shared object.
  const archives = run(["find", prefix, "-name", "*.a"]).trim().split("\n");
  const everything = ["-Wl,--whole-archive", ...archives, "-Wl,--no-whole-archive"];
  run(["c++", "-shared", "-o", join(folder, "binding.so"), ...everything]);
});

test("the example builds against a fetched repository", (t) => {
  const folder = scratchFolder(t);
  const repository = join(folder, "rockfall");
  for (const part of ["CMakeLists.txt", "assets", "caves", "cmake", "include", "src"]) {
    cpSync(join(root, part), join(repository, part), { recursive: true });
  }
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const words of [
    ["init", "--initial-branch=main"],
    ["add", "."],
    [...author, "commit", "--message=test"],
  ]) {
    run(["git", ...words], { cwd: repository });
  }
  playBot(folder, `-DROCKFALL_URL=file://${repository}`);
});
