// Runs the built program as a user would.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));
export const program = process.env.ROCKFALL_PROGRAM ?? fromHere("../../dist/rockfall");

export const examplePath = fromHere("../data/example.bd");
export const puzzlesPath = fromHere("../data/puzzles.bd");
export const example = readFileSync(examplePath, "utf8");
export const withMoves = (moves) => example.replace(/Movements=.*/, `Movements=${moves}`);

export function rockfall(words, input = "") {
  const { status, stdout, stderr, error } = spawnSync(program, words, { input, timeout: 60_000 });
  // A program that refuses its input need not read all of it.
  if (error && error.code !== "EPIPE") {
    throw error;
  }
  return {
    status,
    bytes: stdout,
    out: stdout.toString(),
    err: stderr.toString(),
    get records() {
      const lines = this.out.split("\n").slice(0, -1);
      return lines.map((line) => JSON.parse(line));
    },
  };
}

/** A folder that lasts as long as the test. */
export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "rockfall-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
