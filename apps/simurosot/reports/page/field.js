// One cycle on the field: robots, ball, trails and what the teams drew.
import { BALL, MARK, ROBOTS, TEAM_SIZE, sideOf } from "./clip.js";
import { drawHeat } from "./heat.js";
import { drawLabels } from "./labels.js";
import { BALL_INK, DARK, INKS, circle, drawBall, drawPitch, drawRobot } from "./pitch.js";
/** @import { Clip, Mark, Point } from "./clip.js" */
/** @import { Camera } from "./pitch.js" */

/** @typedef {{trails: boolean, drawings: boolean, heat: string, heatScale: Clip, selected: number}} Layers */

const TRAIL_CYCLES = 25;
const SELECTED_TRAIL_CYCLES = 60;
const RING_CYCLES = 30;

/** @param {Clip} clip @param {number} cycle The ball and the robots that take part. */
export const bodiesAt = (clip, cycle) =>
  Array.from({ length: ROBOTS + 1 }, (_, index) => index - 1).filter((body) => clip.onField(body, cycle));

/** @param {CanvasRenderingContext2D} pen @param {Clip} clip @param {number} cycle @param {number} body @param {number} length */
function drawTrail(pen, clip, cycle, body, length) {
  pen.strokeStyle = body === BALL ? BALL_INK : INKS[sideOf(body)];
  pen.lineWidth = body === BALL ? 1.1 : 0.5;
  for (let past = cycle; past > cycle - length && !clip.restarted(past); past--) {
    pen.globalAlpha = 0.7 * (1 - (cycle - past) / length);
    pen.stroke(new Path2D(`M${clip.place(body, past)}L${clip.place(body, past - 1)}`));
  }
  pen.globalAlpha = 1;
}

/** @param {CanvasRenderingContext2D} pen @param {Clip} clip @param {number} cycle @param {number} body */
function drawBody(pen, clip, cycle, body) {
  if (body === BALL) drawBall(pen, clip.place(BALL, cycle));
  else drawRobot(pen, clip.place(body, cycle), clip.heading(body, cycle), INKS[sideOf(body)]);
}

/** @param {Point} from @param {Point} to @param {number} degrees The heading at `to`. */
function arcPath(from, to, degrees) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [hx, hy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const across = dx * hy - dy * hx;
  if (Math.abs(across) < 0.01) return `M${from}L${to}`;
  const radius = (dx * dx + dy * dy) / (2 * Math.abs(across));
  return `M${from}A${radius} ${radius} 0 ${Number(dx * hx + dy * hy < 0)} ${Number(across > 0)} ${to}`;
}

/** @param {CanvasRenderingContext2D} pen @param {Mark} mark */
function drawMark(pen, { kind, side, values: [x, y, toX, toY, heading] }) {
  pen.strokeStyle = INKS[side];
  if (kind === MARK.point) pen.stroke(new Path2D(`M${x - 2} ${y}h4m-2 -2v4`));
  if (kind === MARK.line) pen.stroke(new Path2D(`M${x} ${y}L${toX} ${toY}`));
  if (kind === MARK.arc) pen.stroke(new Path2D(arcPath([x, y], [toX, toY], heading)));
}

/** Rings the selected robot, and those of the latest fouls and notes.
 * @param {CanvasRenderingContext2D} pen @param {Clip} clip @param {number} cycle @param {number} selected */
function drawRings(pen, clip, cycle, selected) {
  pen.lineWidth = 0.6;
  pen.strokeStyle = "#fff";
  if (selected !== BALL) pen.stroke(circle(clip.place(selected, cycle), 6.6));
  pen.strokeStyle = "#ff5c5c";
  pen.lineWidth = 0.9;
  for (const event of clip.events) {
    const blames = event.kind === "note" || event.kind === "foul" || event.reason === "bystander_moved";
    if (blames && event.robot >= 0 && Math.abs(cycle - event.cycle) < RING_CYCLES) {
      pen.stroke(circle(clip.place(event.robot, cycle), 8.2));
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Clip} clip @param {number} cycle @param {Mark[]} marks */
function drawText(pen, camera, clip, cycle, marks) {
  /** @param {number} body */
  const pixels = (body) => camera.toPixels(clip.place(body, cycle));
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.font = `600 ${Math.max(9, 4.6 * camera.scale)}px system-ui, sans-serif`;
  pen.fillStyle = DARK;
  const boxes = bodiesAt(clip, cycle).map((body) => {
    const [x, y] = pixels(body);
    const size = (body === BALL ? 5 : 9) * camera.scale;
    if (body !== BALL) pen.fillText(String(body % TEAM_SIZE), x, y + 0.2 * camera.scale);
    return { x, y, width: size, height: size };
  });
  const labels = marks.filter((mark) => mark.label).sort((a, b) => a.kind - b.kind).map(({ kind, side, values, label }) => ({
    text: label,
    ink: INKS[side],
    at: kind === MARK.role ? pixels(values[0]) : camera.toPixels([values[0], values[1]]),
    clearance: (kind === MARK.role ? 5.5 : 2) * camera.scale,
  }));
  drawLabels(pen, labels, boxes, [camera.width, camera.height]);
}

/** @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Clip} clip @param {number} cycle @param {Layers} layers */
export function drawField(pen, camera, clip, cycle, layers) {
  const marks = layers.drawings ? clip.drawn(cycle) : [];
  const bodies = bodiesAt(clip, cycle);
  pen.save();
  camera.aim(pen);
  drawPitch(pen, clip.info.shape);
  if (layers.heat) drawHeat(pen, clip, layers.heatScale, layers.heat);
  for (const body of layers.trails ? bodies : []) {
    drawTrail(pen, clip, cycle, body, body === layers.selected ? SELECTED_TRAIL_CYCLES : TRAIL_CYCLES);
  }
  pen.lineWidth = Math.min(0.6, 1.3 / camera.scale);
  for (const mark of marks) drawMark(pen, mark);
  for (const body of bodies.reverse()) drawBody(pen, clip, cycle, body);
  drawRings(pen, clip, cycle, layers.selected);
  pen.restore();
  drawText(pen, camera, clip, cycle, marks);
}
