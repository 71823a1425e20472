// What is on show: which clips, which cycle and which robot. The page's address follows it.
import { BALL, Clip, ROBOTS } from "./clip.js";
import { clamp } from "./dom.js";
/** @import { PackedClip } from "./clip.js" */

const LEAD_IN_SECONDS = 1.5;
const ADDRESS_PAUSE_MS = 350; // Browsers refuse to change the address much more often.

export class Playback {
  /** @type {Clip[]} */
  clips = [];
  /** @type {{clips: (() => void)[], cycle: (() => void)[]}} */
  listeners = { clips: [], cycle: [] };
  /** @type {number | undefined} The cycle on which play will stop by itself. */
  target;
  /** @type {Clip | undefined} Of two side by side, the one that was clicked last. */
  chosen;
  index = 0;
  time = 0;
  speed = 1;
  playing = false;
  selected = BALL;
  addressTimer = 0;

  /** @param {PackedClip[]} packed In the order of the page's list. @param {boolean} sideBySide */
  constructor(packed, sideBySide) {
    this.packed = packed;
    this.sideBySide = sideBySide;
  }

  get cycle() { return Math.floor(this.time); }
  get first() { return this.clips[0].first; }
  get last() { return Math.max(...this.clips.map((clip) => clip.last)); }
  get rate() { return this.clips[0].info.rate; }

  /** @param {"clips" | "cycle"} change @param {() => void} listener */
  on(change, listener) {
    this.listeners[change].push(listener);
  }

  redraw() {
    if (this.clips.length > 0) for (const listener of this.listeners.cycle) listener();
  }

  /** @param {number} index @param {{cycle?: number, robot?: number, play?: boolean}} how */
  async open(index, { cycle, robot, play = false } = {}) {
    const wanted = this.sideBySide ? 0 : clamp(index, 0, this.packed.length - 1);
    const info = this.packed[wanted];
    this.index = wanted;
    if (this.clips[0]?.info !== info) {
      const clips = await Promise.all(this.packed.slice(wanted, wanted + (this.sideBySide ? 2 : 1)).map(Clip.open));
      if (this.index !== wanted) return;
      this.clips = clips;
      for (const listener of this.listeners.clips) listener();
    }
    this.selected = robot ?? info.events.find((event) => event.kind === "note")?.robot ?? BALL;
    this.seek(cycle ?? (play ? this.first : info.opens), play);
    if (play) this.target = this.clips[0].events.find((event) => event.kind === "note" && event.cycle > this.first)?.cycle;
  }

  /** @param {number} step */
  turn(step) {
    if (!this.sideBySide && this.packed[this.index + step]) this.open(this.index + step, { play: true });
  }

  /** @param {number} time @param {boolean} play */
  seek(time, play = this.playing) {
    this.target = undefined;
    this.moveTo(time, play);
  }

  /** @param {number} time @param {boolean} play */
  moveTo(time, play) {
    this.time = clamp(time, this.first, this.last);
    this.playing = play && this.time < this.last;
    this.redraw();
    this.addressTimer ||= setTimeout(() => this.writeAddress(), ADDRESS_PAUSE_MS);
  }

  toggle() {
    this.seek(this.time < this.last ? this.time : this.first, !this.playing);
  }

  /** @param {number} body */
  select(body) {
    this.selected = body;
    this.moveTo(this.time, this.playing);
  }

  /** Plays the moments that led up to a cycle, and stops on it. @param {number} cycle @param {Clip} clip */
  watch(cycle, clip) {
    let start = cycle;
    while (cycle - start < LEAD_IN_SECONDS * this.rate && !clip.restarted(start)) start--;
    this.seek(start, start < cycle);
    this.target = start < cycle ? cycle : undefined;
  }

  /** @param {number} seconds Of real time. */
  advance(seconds) {
    const time = this.time + seconds * this.rate * this.speed;
    if (this.target !== undefined && time >= this.target) this.seek(this.target, false);
    else this.moveTo(time, true);
  }

  /** Leaves the address as it is until the user does something. */
  keepAddress() {
    clearTimeout(this.addressTimer);
    this.addressTimer = 0;
  }

  writeAddress() {
    this.addressTimer = 0;
    const clip = this.index > 0 ? `&clip=${this.index + 1}` : "";
    const robot = this.selected === BALL ? "" : `&robot=${this.selected}`;
    history.replaceState(null, "", `#${this.cycle}${clip}${robot}`);
  }

  /** The form is #CYCLE&clip=N&robot=N, and each part may be left out. */
  readAddress() {
    this.keepAddress();
    const parts = new URLSearchParams(location.hash.replace(/^#(\d)/, "cycle=$1").replace("#", ""));
    const [cycle, clip, robot] = ["cycle", "clip", "robot"].map((name) =>
      /^\d+$/.test(parts.get(name) ?? "") ? Number(parts.get(name)) : undefined);
    return this.open((clip ?? 1) - 1, { cycle, robot: robot !== undefined && robot < ROBOTS ? robot : undefined });
  }
}
