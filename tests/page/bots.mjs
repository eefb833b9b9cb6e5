// Players that run inside the page, for play that is too long to drive from outside. They need the
// frames of frames.mjs.

export function addBots() {
  const FRAME_MS = 1000 / 60;
  const LONGEST_FRAME_MS = 100;
  const ARROWS = { left: "ArrowLeft", up: "ArrowUp", right: "ArrowRight", down: "ArrowDown" };
  const TURNS = "right right down left down right up right down down left up".split(" ");

  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    memory = made.instance.exports.memory;
    return made;
  };

  function press(code) {
    for (const type of ["keydown", "keyup"]) {
      dispatchEvent(new KeyboardEvent(type, { code }));
    }
  }

  // Clearing the canvas drops the drawing that Chromium has queued, so no pixels are filled.
  function runFrame(interval) {
    const canvas = document.getElementById("cave");
    canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    // A trace shows the thread's processor time at each stamp.
    console.timeStamp("frame");
    window.runFrames(1, interval);
    console.timeStamp("frame");
  }

  function openLink(link) {
    history.replaceState(null, "", link);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  // Looks at a cave for half a second, plays it at 60 Hz, and looks at the result for a second.
  // `moveAt(step)` gives `{ way, snap }` or nothing. A cave that is lost is tried again until there
  // have been `leastFrames`. Returns the map of each frame, and whether the cave was running.
  function playCave(moveAt, leastFrames = 0) {
    const [FRAMES_BEFORE, FRAMES_AFTER] = [30, 60];
    const frames = [];
    const frame = (running) => {
      runFrame(FRAME_MS);
      const state = window.rockfall.state();
      frames.push({ map: state.map, running });
      return state;
    };
    const look = (count) => Array.from({ length: count }, () => frame(false));
    look(FRAMES_BEFORE);
    press("Space");
    for (let answered = 0; ; ) {
      const { outcome, steps, screen } = frame(true);
      if (outcome === "won" || (leastFrames > 0 && frames.length >= leastFrames)) {
        look(FRAMES_AFTER);
        return frames;
      }
      if (outcome !== "playing" && leastFrames === 0) {
        throw new Error(`the proof ended in "${outcome}" at step ${steps}`);
      }
      if (outcome !== "playing" || screen !== "playing" || steps === 0) {
        press("Space");
      } else if (steps !== answered) {
        answered = steps;
        makeMove(moveAt(steps + 1));
      }
    }
  }

  function makeMove(move) {
    if (move?.snap) {
      dispatchEvent(new KeyboardEvent("keydown", { code: "KeyE" }));
    }
    if (move) {
      press(ARROWS[move.way]);
    }
    dispatchEvent(new KeyboardEvent("keyup", { code: "KeyE" }));
  }

  function playProof(moves) {
    const due = new Map(moves.map((move) => [move.step, move]));
    return playCave((step) => due.get(step));
  }

  function digAbout(frames) {
    return playCave((step) => ({ way: TURNS[Math.floor(step / 2) % TURNS.length] }), frames);
  }

  // Opens each link, and digs about in its cave for `seconds`. Returns the steps played.
  function wander(links, seconds) {
    const FRAMES_A_TURN = 3;
    let played = 0;
    for (const link of links) {
      openLink(link);
      let stepsBefore = 0;
      for (let frame = 0; frame * LONGEST_FRAME_MS < seconds * 1000; frame++) {
        if (frame % FRAMES_A_TURN === 0) {
          const { outcome, screen, steps } = window.rockfall.state();
          played += Math.max(0, steps - stepsBefore);
          stepsBefore = steps;
          if (screen !== "playing") {
            openLink(link);
          }
          const turn = TURNS[(frame / FRAMES_A_TURN) % TURNS.length];
          press(outcome === "playing" ? ARROWS[turn] : "Space");
        }
        runFrame(LONGEST_FRAME_MS);
      }
    }
    return played;
  }

  window.bots = { openLink, playProof, digAbout, wander, moduleBytes: () => memory.buffer.byteLength };
}

// What the page holds once its garbage is collected.
export async function memoryOf(page) {
  const devtools = await page.context().newCDPSession(page);
  // Until it next lays the page out, Chromium keeps hold of text that has been replaced.
  await page.evaluate(() => document.body.offsetHeight);
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  return { module: await page.evaluate(() => window.bots.moduleBytes()), script: usedSize, nodes };
}
