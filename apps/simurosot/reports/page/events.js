// The list of events, their ticks above the slider, and moving from one to the next.
import { isPressed, make, part, setPressed } from "./dom.js";
import { clockText, endingText, eventText } from "./wording.js";
/** @import { Clip, PlayEvent } from "./clip.js" */
/** @import { Playback } from "./playback.js" */

/** @typedef {{event: PlayEvent, clip: Clip, button: HTMLButtonElement}} EventRow */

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

  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    playback.on("clips", () => this.build());
    playback.on("cycle", () => this.follow());
    part("touches").onclick = () => {
      setPressed(part("touches"), !isPressed(part("touches")));
      this.build();
      this.follow();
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
    const [items, ticks] = [new DocumentFragment(), new DocumentFragment()];
    for (const row of this.rows) {
      items.append(make("li", "", row.button));
      if (isNotable(row.event)) ticks.append(this.makeTick(row));
    }
    part("events").replaceChildren(items);
    part("ticks").replaceChildren(ticks);
  }

  /** @param {EventRow} row */
  makeTick(row) {
    const { first, last } = this.playback;
    const tick = make("i", isGoal(row.event) ? `goal side${row.event.side}` : row.event.side === undefined ? "bad" : "faint");
    tick.style.left = `${(100 * (row.event.cycle - first)) / (last - first || 1)}%`;
    return Object.assign(tick, { title: row.button.lastChild?.textContent, onclick: () => this.go(row, false) });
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
