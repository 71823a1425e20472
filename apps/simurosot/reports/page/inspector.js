// The numbers of the selected robot or the ball.
import { BALL, MARK, ROBOTS, TEAM_SIZE, sideOf } from "./clip.js";
import { element, make, makeButton, part, setPressed } from "./dom.js";
import { PLOT_CYCLES, drawPlots } from "./plots.js";
import { bodyName } from "./wording.js";
/** @import { Clip } from "./clip.js" */
/** @import { Playback } from "./playback.js" */

/** @param {number[]} values @param {number} digits */
const numbers = (values, digits) => values.map((value) => (Number(value.toFixed(digits)) + 0).toFixed(digits)).join(", ");

/** @param {Clip} clip @param {number} body @param {number} cycle @returns {[string, string][]} */
function figuresOf(clip, body, cycle) {
  /** @type {[string, string][]} */
  const common = [
    ["x, y (cm)", clip.onField(body, cycle) ? numbers(clip.place(body, cycle), 1) : "off the field"],
    ["cm a cycle", numbers([clip.speed(body, cycle)], 2)],
  ];
  if (body === BALL) {
    const touch = clip.events.findLast((event) => event.cycle <= cycle && ["touch", "restart"].includes(event.kind));
    return [...common, ["last touch", touch?.kind === "touch" ? bodyName(touch.robot) : "none"]];
  }
  const text = clip.drawn(cycle).filter(({ kind, values }) => kind === MARK.role && values[0] === body).map(({ label }) => label);
  return [
    ...common,
    ["heading, turn", `${numbers([clip.heading(body, cycle)], 1)}°, ${numbers([clip.turnRate(body, cycle)], 1)}°`],
    ["wheels L, R", clip.info.hasWheels ? numbers(clip.wheels(body, cycle), 2) : "not recorded"],
    ["team's text", clip.whistled(cycle) ? "(whistled)" : text.join(", ")],
  ];
}

/** @param {Playback} playback */
function showFigures({ clips, selected, cycle }) {
  const columns = clips.map((clip) => figuresOf(clip, selected, cycle));
  const differs = (/** @type {number} */ row) => columns.some((column) => column[row][1] !== columns[0][row][1]);
  const heads = clips.map((_, index) => make("td", "faint", clips.length > 1 ? "AB"[index] : ""));
  part("figures").replaceChildren(
    make("tr", "", make("th", "", make("span", `side${sideOf(selected)}`, bodyName(selected))), ...heads),
    ...columns[0].map(([name], row) =>
      make("tr", "", make("th", "", name), ...columns.map((column) => make("td", differs(row) ? "bad" : "", column[row][1])))),
  );
}

/** @param {Playback} playback */
export function startInspector(playback) {
  const plots = element("plots", HTMLCanvasElement);
  const buttons = Array.from({ length: ROBOTS + 1 }, (_, index) => {
    const body = index - 1;
    const button = makeButton(body === BALL ? "●" : String(body % TEAM_SIZE), () => playback.select(body));
    button.className = `side${sideOf(body)}`;
    button.setAttribute("aria-label", bodyName(body));
    return button;
  });
  part("bodies").append(...buttons);
  plots.onclick = (click) =>
    playback.seek(playback.cycle + Math.round(((2 * click.offsetX) / plots.clientWidth - 1) * PLOT_CYCLES), false);
  playback.on("cycle", () => {
    buttons.forEach((button, index) => setPressed(button, index - 1 === playback.selected));
    showFigures(playback);
    drawPlots(plots, playback);
  });
}
