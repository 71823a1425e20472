// The tables, findings and maps of a diagnosis, comparison or tournament. reports/blocks.h makes them.
import { TEAM_SIZE } from "./clip.js";
import { copyButton, freshPen, make, makeButton, shellWord } from "./dom.js";
import { Camera, DARK, circle, drawBall, drawPitch, drawRobot } from "./pitch.js";

/**
 * @typedef {string | number | {text: string, href?: string, tone?: string}} Cell
 * @typedef {{text: string, value: number, low: number | null, high: number | null}} Figure
 * @typedef {{label: string, detail: string, help: string, tone?: string, figures: Figure[], clips: number[],
 *   places: number[][], drill?: string[], drillFlags?: string[]}} Finding
 * @typedef {{label: string, count: number, alike: number, clip: number, ball: number[] | null,
 *   robots: (number[] | null)[]}} Formation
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

/** @param {CanvasRenderingContext2D} pen @param {number[]} pose @param {number} number */
function drawScouted(pen, [x, y, degrees], number) {
  const angle = (degrees * Math.PI) / 180;
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.8, font: "bold 7.5px sans-serif", textAlign: "center", textBaseline: "middle" });
  pen.stroke(new Path2D(`M${x} ${y}l${12 * Math.cos(angle)} ${12 * Math.sin(angle)}`));
  drawRobot(pen, [x, y], degrees, "#fff");
  pen.save();
  pen.translate(x, y);
  pen.scale(1, -1);
  pen.fillStyle = DARK;
  pen.fillText(String(number), 0, 0.5);
  pen.restore();
}

/** @param {Formation} formation @param {Shape} shape @param {(clip: number) => void} watch */
function formationPicture({ label, count, alike, clip, ball, robots }, shape, watch) {
  const own = robots.slice(0, TEAM_SIZE);
  const canvas = fieldPicture("", shape, (pen) => {
    for (const pose of robots.slice(TEAM_SIZE)) if (pose) drawRobot(pen, [pose[0], pose[1]], pose[2], "#5f7f6d");
    own.forEach((pose, number) => pose && drawScouted(pen, pose, number));
    if (ball) drawBall(pen, [ball[0], ball[1]]);
  });
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", own.map((pose, number) => (pose ? `Robot ${number} at ${pose[0]}, ${pose[1]}, heading ${pose[2]}°.` : "")).join(" "));
  const share = make("span", "faint", count === 1 ? "seen once" : `${alike} of ${count} like this`);
  return make("figure", "", make("figcaption", "moments", make("span", "", label, share), makeButton("Watch", () => watch(clip))), canvas);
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
  if (formations) section.append(make("div", "formations", ...formations.map((each) => formationPicture(each, shape, watch))));
  if (findings) {
    const most = 1.4 * Math.max(1e-9, ...findings.flatMap((finding) => finding.figures.map((figure) => figure.value)));
    section.append(make("ol", "findings", ...findings.map((finding) => findingRow(finding, shape, most, watch))));
  }
  return section;
}
