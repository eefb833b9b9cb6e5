// Players that run inside the page, for play that is too long to drive from outside. They need the
// frames of frames.mjs.

export function addBots() {
  const FRAME_MS = 1000 / 60;
  const LONGEST_FRAME_MS = 100;
  const ARROWS = { left: "ArrowLeft", up: "ArrowUp", right: "ArrowRight", down: "ArrowDown" };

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

  // Plays `{ way, step }` moves at 60 Hz, and goes on until the next cave has been up for a moment.
  function playProof(moves) {
    const FRAMES_IN_NEXT_CAVE = 30;
    const FRAMES_BETWEEN_PRESSES = 60;
    const { cave } = window.rockfall.state();
    const due = new Map(moves.map(({ way, step }) => [step - 1, ARROWS[way]]));
    const frames = [];
    press("Space");
    for (let left = FRAMES_IN_NEXT_CAVE; left > 0; ) {
      runFrame(FRAME_MS);
      const { outcome, steps, map, cave: shown } = window.rockfall.state();
      frames.push({ map, nextCave: shown !== cave });
      if (shown !== cave) {
        left--;
      } else if (outcome === "won") {
        if (frames.length % FRAMES_BETWEEN_PRESSES === 0) {
          press("Space");
        }
      } else if (outcome !== "playing") {
        throw new Error(`the proof ended in "${outcome}" at step ${steps}`);
      } else if (due.has(steps)) {
        press(due.get(steps));
        due.delete(steps);
      }
    }
    return frames;
  }

  // Opens each link, and digs about in its cave for `seconds`. Returns the steps played.
  function wander(links, seconds) {
    const TURNS = "right right down left down right up right down down left up".split(" ");
    const FRAMES_A_TURN = 3;
    let played = 0;
    for (const link of links) {
      history.replaceState(null, "", link);
      dispatchEvent(new HashChangeEvent("hashchange"));
      let stepsBefore = 0;
      for (let frame = 0; frame * LONGEST_FRAME_MS < seconds * 1000; frame++) {
        if (frame % FRAMES_A_TURN === 0) {
          const { outcome, screen, steps } = window.rockfall.state();
          played += Math.max(0, steps - stepsBefore);
          stepsBefore = steps;
          if (screen !== "playing") {
            dispatchEvent(new HashChangeEvent("hashchange"));
          }
          const turn = TURNS[(frame / FRAMES_A_TURN) % TURNS.length];
          press(outcome === "playing" ? ARROWS[turn] : "Space");
        }
        runFrame(LONGEST_FRAME_MS);
      }
    }
    return played;
  }

  window.bots = { playProof, wander, moduleBytes: () => memory.buffer.byteLength };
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
