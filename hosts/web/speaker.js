// Plays the game's cues with Web Audio. sound/cue.hpp defines what is read here.

import { onReturn } from "./tabs.js";

/** @import { Core } from "./core.js" */

const CUE_WORDS = 5;
// Seconds: long enough not to click.
const FADE = 0.01;
// A context takes a moment to start. Cues are queued for this long, so the first press is heard.
const STARTING_MS = 100;
// A running context's clock moves on at least this often, even on a device with long buffers.
const STALL_MS = 200;

export class Speaker {
  #core;
  /** @type {AudioContext | null} */
  #context = null;
  /**
   * Everything that sounds goes through this. Muting fades it and starts another.
   * @type {GainNode | null}
   */
  #output = null;
  /** @type {AudioBuffer[]} */
  #clips = [];
  #clipsPrepared = 0;
  #wokenAt = -Infinity;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
    // A gamepad makes no gesture, so coming back to the page must be enough.
    onReturn(() => this.#context && this.wake());
    document.addEventListener("visibilitychange", () => document.hidden && this.#fadeOut());
  }

  /** Browsers allow sound only from a gesture, and may take it away again, so call on each. */
  wake() {
    if (typeof AudioContext === "undefined") {
      return;
    }
    if (!this.#context || this.#context.state === "closed") {
      this.#context = new AudioContext();
      this.#output = null;
    }
    if (this.#context.state === "running") {
      this.#restartIfStalled(this.#context);
    } else {
      this.#resume(this.#context);
    }
  }

  /** @param {AudioContext} context */
  #resume(context) {
    // What was cut off, or cued while nothing could be heard, must not all sound now.
    this.#output?.disconnect();
    this.#output = null;
    this.#wokenAt = performance.now();
    // With no sound device this never settles, so nothing waits for it.
    context.resume().catch(() => {});
  }

  /**
   * On iOS, after a switch of apps, a context can say that it is running while it is silent and its
   * clock stands still. Suspending and resuming it mends that.
   * @param {AudioContext} context
   */
  #restartIfStalled(context) {
    const before = context.currentTime;
    setTimeout(() => {
      if (context.state === "running" && context.currentTime === before) {
        context.suspend().then(() => this.#resume(context), () => {});
      }
    }, STALL_MS);
  }

  /** Fades out whatever is sounding, or waiting to. */
  #fadeOut() {
    this.#output?.gain.setTargetAtTime(0, this.#output.context.currentTime, FADE);
    this.#output = null;
  }

  /** Synthesises one more clip, so that none has to be made in the frame that first plays it. */
  prepare() {
    const clip = this.#clipsPrepared;
    if (typeof AudioBuffer !== "undefined" && clip < this.#core.exports.clipCount()) {
      this.#clips[clip] ??= this.#synthesise(clip);
      this.#clipsPrepared++;
    }
  }

  play() {
    const core = this.#core;
    const { address, count } = core.items(core.exports.takeCues(core.page));
    const context = this.#context;
    if (core.exports.muted(core.page)) {
      this.#fadeOut();
    }
    const starting = performance.now() - this.#wokenAt < STARTING_MS;
    if (!context || (context.state !== "running" && !starting)) {
      return;
    }
    // A copy, because synthesising a clip may move the module's memory.
    const cues = core.memory.slice(address, address + count * CUE_WORDS * 4);
    for (let at = 0; at < cues.byteLength; at += CUE_WORDS * 4) {
      const [clip] = new Uint8Array(cues, at, 1);
      this.#start(context, clip, new Float32Array(cues, at + 4, CUE_WORDS - 1));
    }
  }

  /**
   * @param {AudioContext} context
   * @param {number} clip
   * @param {Float32Array} cue
   */
  #start(context, clip, [gain, pan, playbackRate, delay]) {
    if (!this.#output) {
      this.#output = new GainNode(context);
      this.#output.connect(context.destination);
    }
    const buffer = (this.#clips[clip] ??= this.#synthesise(clip));
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source
      .connect(new GainNode(context, { gain }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(this.#output);
    source.start(context.currentTime + delay);
  }

  /** @param {number} clip */
  #synthesise(clip) {
    const core = this.#core;
    const { address, count } = core.items(core.exports.synthesise(core.page, clip));
    const buffer = new AudioBuffer({ length: count, sampleRate: core.exports.sampleRate() });
    buffer.copyToChannel(new Float32Array(core.memory, address, count), 0);
    return buffer;
  }
}
