// The list of events, their ticks above the slider, and moving from one to the next.
import { element, freshPen, isPressed, make, part, setPressed } from "./dom.js";
import { INKS } from "./pitch.js";
import { clockText, endingText, eventText } from "./wording.js";
/** @import { Clip, PlayEvent } from "./clip.js" */
/** @import { Playback } from "./playback.js" */

/** @typedef {{event: PlayEvent, clip: Clip, button: HTMLButtonElement}} EventRow */

const THUMB_PIXELS = 16;

/** @param {PlayEvent} event */
export const isGoal = (event) => event.kind === "goal" || event.kind === "kick_scored";

/** A restart follows from the event before it, and touches are many. @param {PlayEvent} event */
export const isNotable = (event) => event.kind === "touch" ? isPressed(part("touches")) : !["restart", "moved"].includes(event.kind);

/** @param {Clip} clip @returns {PlayEvent[]} */
function listedEvents(clip) {
  const { text } = endingText(clip);
  const ending = text ? [{ cycle: clip.last, kind: "ending", reason: "", restart: "", robot: -1, text }] : [];
  return [...clip.events.filter((event) => event.kind !== "touch" || isNotable(event)), ...ending];
}

export class EventList {
  /** @type {EventRow[]} */
  rows = [];
  /** @type {EventRow | undefined} */
  current;
  ticks = element("ticks", HTMLCanvasElement);

  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    playback.on("clips", () => this.build());
    playback.on("cycle", () => this.follow());
    addEventListener("resize", () => this.drawTicks());
    part("touches").onclick = () => {
      setPressed(part("touches"), !isPressed(part("touches")));
      this.build();
      this.follow();
    };
    this.ticks.onclick = (click) => {
      /** @param {EventRow} row */
      const distance = (row) => Math.abs(this.tickAt(row.event.cycle) - click.offsetX);
      this.go(this.rows.filter((row) => isNotable(row.event)).sort((a, b) => distance(a) - distance(b))[0], false);
    };
  }

  /** @param {PlayEvent} event @param {Clip} clip @returns {EventRow} */
  makeRow(event, clip) {
    const { clips } = this.playback;
    const which = clips.length > 1 ? `${"AB"[clips.indexOf(clip)]}: ` : "";
    const button = make("button", `side${event.side} ${event.kind}`,
      make("span", "faint", String(event.cycle)), make("span", "", which + eventText(event, clip)));
    const row = { event, clip, button };
    button.title = `Cycle ${event.cycle}, at ${clockText(event.cycle, clip.info.rate)}`;
    button.onclick = () => {
      part("stages").scrollIntoView({ block: "nearest" });
      if (event.robot >= 0) this.playback.select(event.robot);
      this.go(row, false);
    };
    return row;
  }

  build() {
    this.rows = this.playback.clips
      .flatMap((clip) => listedEvents(clip).map((event) => this.makeRow(event, clip)))
      .sort((a, b) => a.event.cycle - b.event.cycle);
    const items = document.createDocumentFragment();
    for (const row of this.rows) items.append(make("li", "", row.button));
    part("events").replaceChildren(items);
    this.drawTicks();
  }

  /** @param {number} cycle */
  tickAt(cycle) {
    const { first, last } = this.playback;
    return THUMB_PIXELS / 2 + ((this.ticks.clientWidth - THUMB_PIXELS) * (cycle - first)) / (last - first || 1);
  }

  drawTicks() {
    const pen = freshPen(this.ticks);
    for (const { event } of this.rows.filter((row) => isNotable(row.event))) {
      const tall = isGoal(event) || event.side === undefined;
      pen.fillStyle = isGoal(event) ? INKS[event.side ?? 0] : tall ? "#ff8080" : "#6b7785";
      pen.fillRect(this.tickAt(event.cycle) - 1, isGoal(event) ? 0 : tall ? 6 : 10, tall ? 3 : 1.5, 16);
    }
  }

  /** Only the list scrolls, so that the page stays where the user put it. */
  follow() {
    const cycle = this.playback.target ?? this.playback.cycle;
    const current = this.rows.findLast((row) => row.event.cycle <= cycle);
    if (current === this.current) return;
    this.current?.button.removeAttribute("aria-current");
    this.current = current;
    current?.button.setAttribute("aria-current", "true");
    const list = part("events");
    const top = current?.button.offsetTop ?? 0;
    const bottom = top + (current?.button.offsetHeight ?? 0);
    if (top < list.scrollTop || bottom > list.scrollTop + list.clientHeight) list.scrollTop = top - list.clientHeight / 3;
  }

  /** @param {EventRow | undefined} row @param {boolean} straight Without playing what led up to it. */
  go(row, straight) {
    if (row) this.playback.chosen = row.clip;
    if (row && straight) this.playback.seek(row.event.cycle, false);
    else if (row) this.playback.watch(row.event.cycle, row.clip);
    this.follow();
  }

  /** @param {1 | -1} direction @param {(event: PlayEvent) => boolean} wanted @param {boolean} straight */
  step(direction, wanted, straight) {
    const from = this.playback.target ?? this.playback.cycle;
    const rows = this.rows.filter(({ event }) => wanted(event) && (event.cycle - from) * direction > 0);
    this.go(rows.at(direction > 0 ? 0 : -1), straight);
  }
}
