// Where the ball or a team spent its time.
import { BALL, TEAM_SIZE } from "./clip.js";
import { make, part } from "./dom.js";
import { BALL_INK, GRASS, INKS } from "./pitch.js";
/** @import { Clip } from "./clip.js" */

const HEAT_CELL = 5;
const HEAT_COLUMNS = 220 / HEAT_CELL;

/** @type {WeakMap<Clip, Map<string, Float32Array>>} */
const heatMaps = new WeakMap();

/** @param {Clip} clip @param {string} subject "ball", or a side's number. @returns {Float32Array} Cycles in each cell. */
function heatMap(clip, subject) {
  const known = heatMaps.get(clip) ?? new Map();
  heatMaps.set(clip, known);
  if (known.has(subject)) return known.get(subject);
  const cells = new Float32Array(HEAT_COLUMNS * (180 / HEAT_CELL));
  for (const body of subject === "ball" ? [BALL] : [0, 1, 2, 3, 4].map((robot) => robot + TEAM_SIZE * Number(subject))) {
    for (let cycle = clip.first; cycle <= clip.last; cycle++) {
      const [x, y] = clip.place(body, cycle);
      if (Math.abs(x) < 110 && Math.abs(y) < 90) {
        cells[Math.floor((y + 90) / HEAT_CELL) * HEAT_COLUMNS + Math.floor((x + 110) / HEAT_CELL)]++;
      }
    }
  }
  known.set(subject, cells);
  return cells;
}

/** Full colour stands for this many cycles, so that one busy cell does not pale the rest. @param {Float32Array} cells */
function fullHeat(cells) {
  const used = cells.filter(Boolean).sort();
  return used[Math.floor(0.97 * used.length)] ?? 1;
}

/** @param {string} subject */
const heatInk = (subject) => INKS[Number(subject)] ?? BALL_INK;

/** @param {CanvasRenderingContext2D} pen @param {Clip} clip @param {Clip} scaleOf @param {string} subject */
export function drawHeat(pen, clip, scaleOf, subject) {
  const full = fullHeat(heatMap(scaleOf, subject));
  pen.fillStyle = heatInk(subject);
  heatMap(clip, subject).forEach((count, cell) => {
    pen.globalAlpha = 0.8 * Math.min(1, count / full);
    pen.fillRect((cell % HEAT_COLUMNS) * HEAT_CELL - 110, Math.floor(cell / HEAT_COLUMNS) * HEAT_CELL - 90, HEAT_CELL, HEAT_CELL);
  });
  pen.globalAlpha = 1;
}

/** @param {Clip} clip @param {string} subject Empty for none. */
export function showHeatKey(clip, subject) {
  part("key").hidden = !subject;
  if (!subject) return;
  const ramp = make("i", "");
  ramp.style.background = `linear-gradient(to right, transparent, ${heatInk(subject)}cc), ${GRASS}`;
  const seconds = fullHeat(heatMap(clip, subject)) / clip.info.rate;
  part("key").replaceChildren("0", ramp, `${seconds.toPrecision(2)} s or more in a ${HEAT_CELL} cm square`);
}
