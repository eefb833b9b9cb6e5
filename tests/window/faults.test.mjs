// The desktop game on a machine that lacks something, or kills it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { program, scratchFolder } from "../cli/program.mjs";
import { proofOf } from "../support/plans.mjs";
import { released } from "../support/released.mjs";
import { useDisplay } from "./game.mjs";

const KILLS = Number(process.env.ROCKFALL_KILLS ?? 10);

describe("the window", () => {
  const open = useDisplay();

  it("keeps its save when it is killed while saving", async (t) => {
    const home = scratchFolder(t);
    const folder = join(home, "rockfall");
    mkdirSync(folder);
    writeFileSync(join(folder, "save"), /^RockfallSave=[^]*/m.exec(released("save.txt"))[0]);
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
    assert.doesNotMatch(readdirSync(folder).join(), /set-aside/);
  });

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
