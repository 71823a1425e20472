// The field and its bodies, and the way from centimetres to pixels.
/** @import { Point, Shape } from "./clip.js" */

export const INKS = ["#f6d32d", "#6fb0ff"];
export const BALL_INK = "#ff8a2b";
export const GRASS = "#1b4430";
export const DARK = "#14181d";
const HALF_ROBOT = 3.96;

export class Camera {
  /** @param {HTMLCanvasElement} canvas @param {number} zoom @param {Point} centre */
  constructor(canvas, zoom = 1, centre = [0, 0]) {
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    this.scale = zoom * Math.min(this.width / 256, this.height / 188);
    const room = [128, 94].map((cm) => cm * (1 - 1 / zoom));
    /** @type {Point} The nearest that keeps the field in the picture. */
    this.centre = [Math.max(-room[0], Math.min(room[0], centre[0])), Math.max(-room[1], Math.min(room[1], centre[1]))];
  }

  /** @param {Point} point @returns {Point} */
  toPixels([x, y]) {
    return [this.width / 2 + (x - this.centre[0]) * this.scale, this.height / 2 - (y - this.centre[1]) * this.scale];
  }

  /** @param {Point} pixel @returns {Point} */
  toField([x, y]) {
    return [this.centre[0] + (x - this.width / 2) / this.scale, this.centre[1] - (y - this.height / 2) / this.scale];
  }

  /** From now on the pen draws in centimetres. @param {CanvasRenderingContext2D} pen */
  aim(pen) {
    pen.translate(...this.toPixels([0, 0]));
    pen.scale(this.scale, -this.scale);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Shape} shape */
export function drawPitch(pen, { corner, goalDepth }) {
  const [x, y, back] = [110 - corner, 90 - corner, 110 + goalDepth];
  const walls = new Path2D(
    `M${-x} -90H${x}L110 ${-y}V-20H${back}V20H110V${y}L${x} 90H${-x}L-110 ${y}V20H${-back}V-20H-110V${-y}Z`,
  );
  pen.fillStyle = GRASS;
  pen.fill(walls);
  pen.strokeStyle = "#b8c7bd";
  pen.lineWidth = 0.8;
  pen.stroke(walls);
  pen.strokeStyle = "#7fa08d";
  pen.lineWidth = 0.3;
  pen.stroke(new Path2D(
    "M0 -90V90M110 -40H75V40H110V-25H95V25H110M-110 -40H-75V40H-110V-25H-95V25H-110" +
    "M25 0A25 25 0 0 0 -25 0A25 25 0 0 0 25 0",
  ));
}

/** @param {CanvasRenderingContext2D} pen @param {Point} place */
export function drawBall(pen, place) {
  pen.fillStyle = BALL_INK;
  pen.fill(circle(place, 2.3));
}

/** @param {CanvasRenderingContext2D} pen @param {Point} place @param {number} degrees @param {string} ink */
export function drawRobot(pen, place, degrees, ink) {
  pen.save();
  pen.translate(...place);
  pen.rotate((degrees * Math.PI) / 180);
  pen.fillStyle = ink;
  pen.fillRect(-HALF_ROBOT, -HALF_ROBOT, 2 * HALF_ROBOT, 2 * HALF_ROBOT);
  pen.fillStyle = DARK;
  pen.fillRect(2.7, -2.6, 0.7, 5.2);
  pen.restore();
}

/** @param {Point} centre @param {number} radius */
export function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}
