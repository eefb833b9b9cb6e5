// The desktop game on a machine that lacks something, or kills it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { open as openFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "node:test";

import { program, scratchFolder } from "../cli/program.mjs";
import { proofOf } from "../support/plans.mjs";
import { released } from "../support/released.mjs";
import { choose, useDisplay } from "./game.mjs";

const KILLS = Number(process.env.ROCKFALL_KILLS ?? 10);
const SAVE = /^RockfallSave=[^]*/m.exec(released("save.txt"))[0];

// Runs a command with mounts of its own, which nothing else sees.
const PRIVATELY = ["unshare", "--map-root-user", "--mount"];
const canMount = spawnSync(PRIVATELY[0], [...PRIVATELY.slice(1), "true"]).status === 0;
const SPOILED_DISKS = {
  full: "cat /dev/zero >rockfall/.filler 2>/dev/null; true",
  "read-only": "mount -o remount,ro rockfall",
};

// A launcher that makes the data folder a tiny disk with the save on it, and then spoils it.
function onSpoiledDisk(home, spoil) {
  mkdirSync(join(home, "rockfall"));
  writeFileSync(join(home, "save"), SAVE);
  const mount = "mount -t tmpfs -o size=16k tmpfs rockfall && cp save rockfall";
  return [...PRIVATELY, "sh", "-c", `cd "$0" && ${mount} && ${spoil} && exec "$@"`, home];
}

describe("the window", () => {
  const open = useDisplay();

  it("keeps its save when it is killed while saving", async (t) => {
    const home = scratchFolder(t);
    const folder = join(home, "rockfall");
    mkdirSync(folder);
    writeFileSync(join(folder, "save"), SAVE);
    for (let kill = 0; kill <= KILLS; kill++) {
      const game = await open(t, home);
      assert.equal(game.state().best.dash, 140);
      // Each press of mute saves. The kill follows one or another of the changes that this makes.
      let changes = kill % 7;
      const watcher = watch(folder, () => changes-- === 0 && game.process.kill("SIGKILL"));
      for (let press = 0; press < 200 && !game.process.killed; press++) {
        await once(spawn("xdotool", ["key", "m"], { env: game.env }), "exit");
      }
      watcher.close();
      assert.ok(game.process.killed, "it never saved");
      await game.exited;
    }
    await (await open(t, home)).close();
    assert.doesNotMatch([...readdirSync(folder), ...readdirSync(home)].join(), /set-aside|\.tmp/);
  });

  it("removes the temporary files of a game that was killed, and no others", async (t) => {
    const home = scratchFolder(t);
    const folder = join(home, "rockfall");
    mkdirSync(folder);
    const ended = spawnSync("true").pid;
    const kept = ["notes.tmp", `save.${process.pid}.tmp`];
    for (const name of [...kept, `save.${ended}.tmp`, `run-1.${ended}.tmp`]) {
      writeFileSync(join(folder, name), "half a");
    }
    await (await open(t, home)).close();
    assert.deepEqual(readdirSync(folder).filter((name) => name.endsWith(".tmp")).sort(), kept);
  });

  it("can be ended when it has stopped responding", { timeout: 30_000 }, async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home, ["play", "--mode", "dash"]);
    // The game reads its save before it writes it, and hangs on a pipe to which nothing is written.
    const pipe = join(home, "rockfall", "save");
    rmSync(pipe, { force: true });
    assert.equal(spawnSync("mkfifo", [pipe]).status, 0);
    game.press("m");
    const writer = await openFile(pipe, "w"); // This waits until the game has opened it too.
    t.after(() => writer.close());
    assert.equal(await game.close(), 1);
  });

  for (const [fault, spoil] of Object.entries(SPOILED_DISKS)) {
    const skip = !canMount && "this user may not mount a disk";
    it(`plays on with a ${fault} disk, and offers its save as a file`, { skip }, async (t) => {
      const home = scratchFolder(t);
      const words = ["play", "--mode", "dash"];
      const game = await open(t, home, words, { HOME: home }, onSpoiledDisk(home, spoil));
      await game.move(proofOf("dash", 1)[0].way);
      game.press("m");
      game.press("Escape");
      await game.until((state) => state.screen === "paused");
      await choose(game, "export");
      const exported = readFileSync(join(home, "rockfall-save.txt"), "utf8");
      assert.match(exported, /^BestScore=140$/m);
      assert.match(exported, /^Document=run-/m);

      const disk = `/proc/${game.process.pid}/root${home}/rockfall`;
      assert.equal(readFileSync(join(disk, "save"), "utf8"), SAVE);
      assert.doesNotMatch(readdirSync(disk).join(), /tmp|run-/);
      assert.equal(await game.close(), 0);
    });
  }

  it("plays on with no sound device", async (t) => {
    const words = ["play", "--mode", "dash"];
    const game = await open(t, scratchFolder(t), words, { SDL_AUDIODRIVER: "none-such" });
    assert.ok((await game.move(proofOf("dash", 1)[0].way)).steps > 0);
    assert.equal(await game.close(), 0);
  });

  it("says so when there is no display", (t) => {
    const env = { HOME: scratchFolder(t) };
    const { status, stderr } = spawnSync(program, [], { env, encoding: "utf8", timeout: 30_000 });
    assert.equal(status, 1);
    assert.match(stderr, /display/);
  });
});
