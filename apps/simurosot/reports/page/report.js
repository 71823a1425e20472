// The tables, findings and maps of a diagnosis, comparison or tournament. reports/blocks.h makes them.
import { copyButton, freshPen, make, makeButton, shellWord } from "./dom.js";
import { Camera, circle, drawPitch } from "./pitch.js";

/**
 * @typedef {string | number | {text: string, href?: string, tone?: string}} Cell
 * @typedef {{text: string, value: number, low: number | null, high: number | null}} Figure
 * @typedef {{label: string, detail: string, help: string, tone?: string, figures: Figure[], clips: number[],
 *   places: number[][], drill?: string[], drillFlags?: string[]}} Finding
 * @typedef {{label: string, count: number, ball: number[], usual: number[][], places: number[][]}} Formation
 * @typedef {{corner: number, goalDepth: number}} Shape
 * @typedef {{title?: string, verdict?: string, lines?: string[], head?: string[], names?: number[], rows?: Cell[][],
 *   findings?: Finding[], formations?: Formation[], shots?: number[][], shape?: Shape}} Block
 */

const GOAL_INKS = ["#ff8080", "#63d99a"];

/** A picture of the field with the team's own goal on the left.
 * @param {string} className @param {Shape} shape @param {(pen: CanvasRenderingContext2D) => void} paint */
function fieldPicture(className, shape, paint) {
  const canvas = make("canvas", className);
  new ResizeObserver(() => {
    const pen = freshPen(canvas);
    new Camera(canvas).aim(pen);
    drawPitch(pen, shape);
    paint(pen);
  }).observe(canvas);
  return canvas;
}

/** @param {number[][]} shots Each is x, y, whether it was ours, and whether it went in. @param {Shape} shape */
function shotMap(shots, shape) {
  const canvas = fieldPicture("shots", shape, (pen) => {
    pen.lineWidth = 0.35;
    for (const [x, y, ours, scored] of [...shots].sort((a, b) => a[3] - b[3])) {
      pen.fillStyle = pen.strokeStyle = GOAL_INKS[ours];
      pen.globalAlpha = scored ? 0.9 : 0.7;
      if (scored) pen.fill(circle([x, y], 1.5));
      else pen.stroke(circle([x, y], 1.1));
    }
  });
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", "Where the shots were taken");
  return canvas;
}

/** @param {Formation} formation @param {Shape} shape */
function formationPicture({ label, count, ball, usual, places }, shape) {
  const canvas = fieldPicture("", shape, (pen) => {
    pen.fillStyle = "#ffffff70";
    for (const [x, y] of places) pen.fill(circle([x, y], 1.6));
    pen.fillStyle = "#ff9a3c";
    pen.fill(circle([ball[0], ball[1]], 2.6));
    Object.assign(pen, { font: "bold 9px sans-serif", textAlign: "center", textBaseline: "middle" });
    usual.forEach(([x, y], robot) => {
      pen.fillStyle = "#ffffff";
      pen.fill(circle([x, y], 5.5));
      pen.save();
      pen.translate(x, y);
      pen.scale(1, -1);
      pen.fillStyle = "#000000";
      pen.fillText(String(robot), 0, 0.5);
      pen.restore();
    });
  });
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", usual.map(([x, y], robot) => `Robot ${robot} at ${x}, ${y}.`).join(" "));
  return make("figure", "", make("figcaption", "", label, make("span", "faint", count === 1 ? " once" : ` ${count} times`)), canvas);
}

/** @param {Cell} cell @param {boolean} isName */
function tableCell(cell, isName) {
  const { text, href, tone = "" } = typeof cell === "object" ? cell : { text: String(cell) };
  return make("td", `${isName ? "name" : ""} ${tone}`, href ? Object.assign(make("a", tone, text), { href }) : text);
}

/** @param {Block} block */
function table({ head = [], rows = [], names = [0] }) {
  return make("div", "scroller", make("table", "",
    make("tr", "", ...head.map((text, column) => make("th", names.includes(column) ? "name" : "", text))),
    ...rows.map((row) => make("tr", "", ...row.map((cell, column) => tableCell(cell, names.includes(column)))))));
}

/** The value is a tick, and its interval a band. @param {Figure} figure @param {number} most */
function meter({ text, value, low, high }, most) {
  const [band, tick] = [make("i", ""), make("b", "")];
  if (low !== null && high !== null) Object.assign(band.style, { left: `${(100 * low) / most}%`, width: `${(100 * (Math.min(high, most) - low)) / most}%` });
  tick.style.left = `calc(${(100 * value) / most}% - 2px)`;
  return make("div", "figure", text, make("div", "meter", band, tick));
}

/** @param {Finding} finding @param {Shape} shape @param {number} most @param {(clip: number) => void} watch */
function findingRow({ label, detail, help, tone = "", figures, clips, places, drill, drillFlags = [] }, shape, most, watch) {
  const more = make("details", "", make("summary", tone, label, make("span", "faint", detail)), make("p", "", help));
  if (places.length > 0) {
    more.append(fieldPicture("", shape, (pen) => {
      pen.fillStyle = "#ffffffa0";
      for (const [x, y] of places) pen.fill(circle([x, y], 2.2));
    }));
  }
  if (drill) {
    const code = make("code", "", `simurosot drill ${[...drill.map(shellWord), ...drillFlags].join(" ")}`);
    more.append(make("p", "faint", "To practise these moments as a drill, with this team or your own:"), make("div", "bar command", code, copyButton(code)));
  }
  const buttons = clips.map((clip, index) => makeButton(index === 0 ? "Watch" : String(index + 1), () => watch(clip)));
  return make("li", "finding", more, make("div", "", ...figures.map((figure) => meter(figure, most))), make("div", "moments", ...buttons));
}

/** @param {Block} block @param {(clip: number) => void} watch Gets the clip's place in the order of adding. */
export function reportBlock(block, watch) {
  const { title, verdict, lines = [], rows, findings, formations, shots, shape = { corner: 0, goalDepth: 15 } } = block;
  const section = make(title ? "section" : "div", "", ...(title ? [make("h2", "", title)] : []));
  if (verdict) section.append(make("p", "verdict", verdict));
  section.append(...lines.map((line) => make("p", title ? "faint" : "", line)));
  if (rows) section.append(table(block));
  if (shots) section.append(shotMap(shots, shape));
  if (formations) section.append(make("div", "formations", ...formations.map((each) => formationPicture(each, shape))));
  if (findings) {
    const most = 1.4 * Math.max(1e-9, ...findings.flatMap((finding) => finding.figures.map((figure) => figure.value)));
    section.append(make("ol", "findings", ...findings.map((finding) => findingRow(finding, shape, most, watch))));
  }
  return section;
}
