// Scripts that run in the page before the game does, and put its frames in a test's hands.

// Frames come only when a test asks, so a busy machine changes no result.
export function takeOverFrames() {
  let waiting = [];
  let now = 0;
  window.framesRun = 0;
  // Presses go by the same clock. `hesitate` lets time pass between two without running frames.
  let hesitation = 0;
  window.hesitate = (ms) => (hesitation += ms);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => now + hesitation });
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, interval) => {
    for (let frame = 0; frame < count; frame++) {
      const due = waiting;
      waiting = [];
      now += interval;
      window.framesRun += due.length;
      due.forEach((callback) => callback(now));
    }
  };
}

// Files and IndexedDB answer in their own time. `window.answered()` waits until all of them have.
export function watchAnswers() {
  const awaited = new Set();
  const watch = (owner, name, promiseOf) => {
    const ask = owner[name];
    owner[name] = function (...values) {
      const result = ask.apply(this, values);
      const answer = promiseOf(result);
      awaited.add(answer);
      answer.then(() => awaited.delete(answer));
      return result;
    };
  };
  const eventOf = (types) => (target) =>
    new Promise((resolve) => types.forEach((type) => target.addEventListener(type, resolve)));
  watch(IDBFactory.prototype, "open", eventOf(["success", "error"]));
  watch(IDBDatabase.prototype, "transaction", eventOf(["complete", "abort"]));
  watch(Blob.prototype, "arrayBuffer", (promise) => promise.catch(() => {}));
  window.answered = async () => {
    while (awaited.size > 0) {
      await Promise.all(awaited);
      // The game may answer by asking for more.
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}

// Filling the screen's pixels would be most of a test's time. Each frame covers the one before, so
// only the latest is kept, and it is painted by `paintFrame()` or when its pixels are read.
export function paintOnDemand() {
  const drawing = CanvasRenderingContext2D.prototype;
  let calls = [];
  let frame;
  for (const name of ["drawImage", "fillRect"]) {
    const draw = drawing[name];
    drawing[name] = function (...values) {
      if (this.canvas.id !== "cave") {
        draw.apply(this, values);
        return;
      }
      if (frame !== window.framesRun) {
        frame = window.framesRun;
        calls = [];
      }
      const { globalAlpha, globalCompositeOperation, fillStyle } = this;
      const pen = { globalAlpha, globalCompositeOperation, fillStyle };
      calls.push(() => draw.apply(Object.assign(this, pen), values));
    };
  }
  window.paintFrame = () => calls.splice(0).forEach((call) => call());
  for (const [owner, name] of [
    [drawing, "getImageData"],
    [HTMLCanvasElement.prototype, "toDataURL"],
  ]) {
    const read = owner[name];
    owner[name] = function (...values) {
      window.paintFrame();
      return read.apply(this, values);
    };
  }
}
