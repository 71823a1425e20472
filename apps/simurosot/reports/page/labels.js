// The teams' text on the field, placed so that no label covers another or a robot, and a key to arcshot's words.
import { make, part } from "./dom.js";
import { DARK } from "./pitch.js";
/** @import { Clip, Point } from "./clip.js" */

/**
 * @typedef {{text: string, at: Point, clearance: number, ink: string}} Label In pixels.
 * @typedef {{x: number, y: number, width: number, height: number}} Box By its centre.
 */

const ACTIONS = {
  shoot: "takes the arc shot at their goal, or at the author's aim",
  pass: "takes the arc shot at a team-mate",
  cross: "takes the arc shot across their goal",
  spin: "spins, to hit the ball with a corner",
  flick: "makes a short run and then spins",
  chase: "goes for the ball",
  circle: "gets behind the ball",
  guard: "goes between the ball and its goal",
  shadow: "stays level with the ball",
  lurk: "goes to wait in front of their goal",
  run: "runs to a better place",
  drive: "drives on as it faces, or backs off",
  wait: "brakes, or turns on the spot",
};
const LABEL_HEIGHT = 14;
const LABEL_RINGS = 8;
const LABEL_WAYS = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];

/** @param {Box} a @param {Box} b */
const overlap = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** @param {Label} label @param {number} width @param {Box[]} taken @param {Point} size @returns {Box | undefined} */
function freeBox({ at, clearance }, width, taken, size) {
  for (let ring = 0; ring < LABEL_RINGS; ring++) {
    for (const [dx, dy] of LABEL_WAYS) {
      const gap = clearance + ring * LABEL_HEIGHT;
      const [x, y] = [at[0] + dx * (gap + width / 2), at[1] + dy * (gap + LABEL_HEIGHT / 2)];
      const box = { x, y, width, height: LABEL_HEIGHT };
      const inside = Math.abs(2 * x - size[0]) + width <= size[0] && Math.abs(2 * y - size[1]) + LABEL_HEIGHT <= size[1];
      if (inside && !taken.some((other) => overlap(box, other))) return box;
    }
  }
  return undefined;
}

/** @param {CanvasRenderingContext2D} pen @param {Label[]} labels @param {Box[]} bodies @param {Point} size */
export function drawLabels(pen, labels, bodies, size) {
  const taken = [...bodies];
  pen.font = `600 ${size[0] < 500 ? 10 : 13}px system-ui, sans-serif`;
  for (const label of labels) {
    const [x, y] = label.at;
    const visible = label.text && x >= 0 && y >= 0 && x <= size[0] && y <= size[1];
    const box = visible && freeBox(label, pen.measureText(label.text).width + 4, taken, size);
    if (!box) continue;
    taken.push(box);
    Object.assign(pen, { strokeStyle: DARK, lineWidth: 3, lineJoin: "round" }); // An outline parts it from lines and trails.
    pen.strokeText(label.text, box.x, box.y);
    Object.assign(pen, { fillStyle: label.ink, strokeStyle: label.ink, lineWidth: 1 });
    pen.fillText(label.text, box.x, box.y);
    const edge = [box.x + Math.sign(x - box.x) * box.width / 2, box.y + Math.sign(y - box.y) * box.height / 2];
    if (Math.hypot(edge[0] - x, edge[1] - y) < label.clearance + 2) continue;
    pen.globalAlpha = 0.35;
    pen.stroke(new Path2D(`M${edge}L${label.at}`));
    pen.globalAlpha = 1;
  }
}

/** A team with other words of its own may mean something else by these too. @param {Clip} clip @param {number} side */
function actionsOf(clip, side) {
  const words = [...clip.roles(side)];
  return words.every((word) => Object.hasOwn(ACTIONS, word)) ? words : [];
}

/** Explains the actions that occur anywhere in the clips. @param {Clip[]} clips */
export function showActionKey(clips) {
  const used = new Set(clips.flatMap((clip) => [...actionsOf(clip, 0), ...actionsOf(clip, 1)]));
  const known = Object.entries(ACTIONS).filter(([word]) => used.has(word));
  part("actions").hidden = known.length === 0;
  part("action-words").replaceChildren(...known.map(([word, meaning]) => make("div", "", make("dt", "", word), make("dd", "", meaning))));
}
