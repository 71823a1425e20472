// The selected body's numbers over the seconds before and after the present cycle.
import { BALL, sideOf } from "./clip.js";
import { freshPen } from "./dom.js";
import { BALL_INK } from "./pitch.js";
/** @import { Clip } from "./clip.js" */
/** @import { Playback } from "./playback.js" */

/**
 * @typedef {{name: string, ink: string, at: (clip: Clip, cycle: number) => number}} Curve
 * @typedef {{curves: Curve[], least: number}} Plot The scale reaches `least` or the largest value.
 */

export const PLOT_CYCLES = 60; // To each side of the present.
const PLOT_TITLE = 14;

/** @param {number} body @param {boolean} hasWheels @returns {Plot[]} */
function plotsOf(body, hasWheels) {
  /** @type {Plot} */
  const speed = { least: 2, curves: [{ name: "speed", ink: body === BALL ? BALL_INK : "#e8ebee", at: (clip, cycle) => clip.speed(body, cycle) }] };
  /** @type {Plot} */
  const calls = { least: 1, curves: [0, 1].map((side) => ({
    name: `${["yellow", "blue"][side]}'s ms`, ink: ["#f6d32d", "#6fb0ff"][side], at: (clip, cycle) => clip.callTime(side, cycle),
  })) };
  if (body === BALL) return hasWheels ? [speed, calls] : [speed];
  /** @type {Plot} */
  const wheels = { least: 125, curves: ["left wheel", "right wheel"].map((name, wheel) => ({
    name, ink: ["#ff8fb8", "#63d99a"][wheel], at: (clip, cycle) => clip.wheels(body, cycle)[wheel],
  })) };
  /** @type {Plot} */
  const turn = { least: 10, curves: [{ name: "turn rate", ink: ["#f6d32d", "#6fb0ff"][sideOf(body)], at: (clip, cycle) => clip.turnRate(body, cycle) }] };
  return hasWheels ? [wheels, speed, turn] : [speed, turn];
}

/** @param {CanvasRenderingContext2D} pen @param {Plot} plot @param {Playback} playback @param {number} width @param {number} height */
function drawPlot(pen, { curves, least }, { clips, cycle }, width, height) {
  const lines = curves.flatMap((curve) => clips.map((clip) => {
    const first = Math.max(clip.first, cycle - PLOT_CYCLES);
    const length = Math.max(0, Math.min(clip.last, cycle + PLOT_CYCLES) - first + 1);
    return { ink: curve.ink, dashed: clip !== clips[0], first, values: Array.from({ length }, (_, i) => curve.at(clip, first + i)) };
  }));
  const values = lines.flatMap((line) => line.values);
  const top = Math.ceil(Math.max(least, ...values.map(Math.abs)));
  const bottom = values.some((value) => value < 0) || least > 2 ? -top : 0;
  /** @param {number} value */
  const y = (value) => PLOT_TITLE + 1 + ((top - value) / (top - bottom)) * (height - PLOT_TITLE - 5);
  pen.fillStyle = "#14181d";
  pen.fillRect(0, PLOT_TITLE, width, height - PLOT_TITLE - 3);
  pen.fillStyle = "#4a5563";
  pen.fillRect(0, y(0), width, 1);
  pen.fillRect(width / 2, PLOT_TITLE, 1, height - PLOT_TITLE - 3);
  for (const line of lines) {
    pen.strokeStyle = line.ink;
    pen.setLineDash(line.dashed ? [3, 3] : []);
    pen.beginPath();
    line.values.forEach((value, i) => pen.lineTo((width / 2) * (1 + (line.first + i - cycle) / PLOT_CYCLES), y(value)));
    pen.stroke();
  }
  let x = 0;
  for (const { name, ink } of curves) {
    pen.fillStyle = ink;
    pen.fillText(name, x, 10);
    x += pen.measureText(name).width + 10;
  }
  const scale = `${bottom} to ${top}${clips.length > 1 ? ", B dashed" : ""}`;
  pen.fillStyle = "#a3adb9";
  pen.fillText(scale, width - pen.measureText(scale).width, 10);
}

/** @param {HTMLCanvasElement} canvas @param {Playback} playback */
export function drawPlots(canvas, playback) {
  const pen = freshPen(canvas);
  const plots = plotsOf(playback.selected, playback.clips[0].info.hasWheels);
  const height = (canvas.clientHeight - PLOT_TITLE) / plots.length;
  pen.font = "11px system-ui, sans-serif";
  pen.lineWidth = 1.2;
  for (const plot of plots) {
    drawPlot(pen, plot, playback, canvas.clientWidth, height);
    pen.translate(0, height);
  }
  /** @type {CanvasTextAlign[]} */
  const aligns = ["left", "center", "right"];
  aligns.forEach((align, place) => {
    const cycle = playback.cycle + (place - 1) * PLOT_CYCLES;
    pen.textAlign = align;
    if (cycle >= 0) pen.fillText(place === 1 ? `cycle ${cycle}` : String(cycle), (place * canvas.clientWidth) / 2, 10);
  });
}
