// Buttons, the slider and the keys.
import { ROBOTS } from "./clip.js";
import { clamp, element, isPressed, make, part, setPressed } from "./dom.js";
import { isGoal, isNotable } from "./events.js";
import { clockText } from "./wording.js";
/** @import { EventList } from "./events.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Stages } from "./stage.js" */

/** @typedef {Record<string, (shift: boolean) => unknown>} Keys */

const ZOOM_STEP = Math.SQRT2;
const LONGEST_FRAME_MS = 100;

/** @param {string} id @param {(index: number, length: number) => number} next */
function changeChoice(id, next) {
  const select = element(id, HTMLSelectElement);
  select.selectedIndex = clamp(next(select.selectedIndex, select.length), 0, select.length - 1);
  select.dispatchEvent(new Event("change"));
}

/** @param {Playback} playback @param {Stages} stages @param {EventList} events @returns {Keys} */
function keysOf(playback, stages, events) {
  return {
    " ": () => playback.toggle(),
    arrowleft: (shift) => playback.seek(playback.cycle - (shift ? playback.rate : 1), false),
    arrowright: (shift) => playback.seek(playback.cycle + (shift ? playback.rate : 1), false),
    arrowup: () => changeChoice("speed", (index) => index + 1),
    arrowdown: () => changeChoice("speed", (index) => index - 1),
    home: () => playback.seek(playback.first),
    end: () => playback.seek(playback.last),
    n: (shift) => events.step(1, isNotable, shift),
    p: (shift) => events.step(-1, isNotable, shift),
    g: (shift) => events.step(1, isGoal, shift),
    r: (shift) => playback.select(((playback.selected + 1 + (shift ? ROBOTS : 1)) % (ROBOTS + 1)) - 1),
    t: () => part("trails").click(),
    d: () => part("drawings").click(),
    h: () => changeChoice("heat", (index, length) => (index + 1) % length),
    c: () => part("cut").querySelector("button")?.click(),
    "+": () => stages.zoomBy(ZOOM_STEP),
    "=": () => stages.zoomBy(ZOOM_STEP),
    "-": () => stages.zoomBy(1 / ZOOM_STEP),
    0: () => stages.zoomBy(0),
    "[": () => playback.turn(-1),
    "]": () => playback.turn(1),
  };
}

/** The keys mean the same whatever has the focus; Enter works a control. Below a report they scroll the page
 * until the replay is given the focus.
 * @param {Keys} keys */
function listenToKeys(keys) {
  /** @param {KeyboardEvent} press */
  const actionOf = (press) => {
    const replay = part("replay");
    const inView = replay.getBoundingClientRect().top < innerHeight / 2;
    const focused = document.activeElement;
    if (!inView && press.key.startsWith("Arrow") && focused instanceof HTMLElement && replay.contains(focused)) focused.blur();
    const action = (part("report").hidden || (inView && replay.matches(":focus-within"))) && !press.ctrlKey && !press.metaKey && !press.altKey ? keys[press.key.toLowerCase()] : undefined;
    if (action) press.preventDefault();
    return action;
  };
  addEventListener("keydown", (press) => actionOf(press)?.(press.shiftKey));
  addEventListener("keyup", actionOf); // Some browsers press a button when Space is let go.
}

/** @param {Playback} playback */
function startChooser(playback) {
  const chooser = element("clip", HTMLSelectElement);
  /** @type {HTMLOptGroupElement | undefined} */
  let heading;
  playback.packed.forEach(({ title, group }, index) => {
    if (group !== heading?.label) heading = group ? Object.assign(chooser.appendChild(make("optgroup", "")), { label: group }) : undefined;
    (heading ?? chooser).append(make("option", "", title ?? `Clip ${index + 1}`));
  });
  part("chooser").hidden = playback.sideBySide || (playback.packed.length < 2 && !playback.packed[0].title);
  chooser.onchange = () => playback.open(chooser.selectedIndex, { play: true });
  playback.on("clips", () => (chooser.selectedIndex = playback.index));
}

/** @param {Playback} playback */
function startClock(playback) {
  const slider = element("time", HTMLInputElement);
  slider.oninput = () => playback.seek(slider.valueAsNumber);
  playback.on("clips", () => {
    Object.assign(slider, { min: playback.first, max: playback.last });
    part("settings").textContent = [...new Set(playback.clips.map((clip) => clip.info.settings.text))].join(" against ");
  });
  playback.on("cycle", () => {
    slider.value = String(playback.cycle);
    part("play").textContent = playback.playing ? "Pause" : "Play";
    part("clock").textContent = `${clockText(playback.cycle, playback.rate)}, cycle ${playback.cycle} of ${playback.last}`;
  });
}

/** Asks for frames only during play, so that a paused page costs nothing. @param {Playback} playback */
function startAnimation(playback) {
  let waiting = false;
  let shownAt = 0;
  /** @param {number} now */
  const animate = (now) => {
    const elapsed = clamp(now - shownAt, 0, LONGEST_FRAME_MS);
    shownAt = now;
    if (playback.playing) playback.advance(elapsed / 1000);
    waiting = playback.playing;
    if (waiting) requestAnimationFrame(animate);
  };
  playback.on("cycle", () => {
    if (waiting || !playback.playing) return;
    waiting = true;
    shownAt = performance.now();
    requestAnimationFrame(animate);
  });
}

/** @param {Playback} playback @param {Stages} stages @param {EventList} events */
export function startControls(playback, stages, events) {
  const keys = keysOf(playback, stages, events);
  const buttons = {
    play: " ", backward: "arrowleft", forward: "arrowright", previous: "p", next: "n", in: "+", out: "-", whole: "0", earlier: "[", later: "]",
  };
  for (const [id, key] of Object.entries(buttons)) part(id).onclick = () => keys[key](key === "n" || key === "p");
  for (const button of [part("trails"), part("drawings")]) {
    button.onclick = () => {
      setPressed(button, !isPressed(button));
      playback.redraw();
    };
  }
  part("speed").onchange = () => (playback.speed = Number(element("speed", HTMLSelectElement).value));
  part("heat").onchange = () => playback.redraw();
  addEventListener("resize", () => playback.redraw());
  listenToKeys(keys);
  startChooser(playback);
  startClock(playback);
  startAnimation(playback);
}
