// A clip as lab/recordings/clip_pack.c wrote it. Points are [x, y] in centimetres, with y up.
import { clamp } from "./dom.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{cycle: number, kind: string, reason: string, side?: number, robot: number, restart: string,
 *   text?: string, cause?: string, asked?: (number | null)[], kick?: number}} PlayEvent
 * @typedef {{cut?: string, goals?: number[], kicks?: number[], period?: number, abandoned?: boolean,
 *   faults?: string[]}} Ending
 * @typedef {{corner: number, goalDepth: number}} Shape
 * @typedef {{names: string[], teams: string[], tested?: number,
 *   settings: {text: string, rules: string, delay: number | null, noise: boolean}, rate: number, shape: Shape,
 *   hasWheels: boolean, first: number, cycles: string, marks: string, labels: string, events: PlayEvent[],
 *   ending?: Ending, title?: string, group?: string, rank: number, opens: number, recording?: string}} PackedClip
 * @typedef {{kind: number, side: number, values: number[], label: string}} Mark
 */

export const BALL = -1;
export const ROBOTS = 10;
export const TEAM_SIZE = 5;
export const SHOOT_OUT = 3;
export const MARK = { role: 0, point: 1, line: 2, arc: 3 };

// Where the fields of a clip_cycle are.
const COLUMN = {
  ball: 0, robots: 2, wheels: 32, callTimes: 52, goals: 54, kicks: 56, period: 58, restarted: 59, whistled: 60, marks: 61,
};
const CYCLE_COLUMNS = 62;
const MARK_COLUMNS = 7;

/** @param {number} robot */
export const sideOf = (robot) => Math.floor(robot / TEAM_SIZE);

/** @param {string} base64 @returns {Promise<ArrayBuffer>} */
function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** A table comes column by column, and each number as its change. @param {ArrayBuffer} changes @param {number} columns */
function addUp(changes, columns) {
  const table = new Int16Array(changes);
  const rows = table.length / columns;
  for (let start = 0; start < table.length; start += rows) {
    for (let at = start + 1; at < start + rows; at++) table[at] += table[at - 1];
  }
  return table;
}

export class Clip {
  /** @param {PackedClip} packed */
  static async open(packed) {
    const [cycles, marks, labels] = await Promise.all([packed.cycles, packed.marks, packed.labels].map(inflate));
    return new Clip(packed, addUp(cycles, CYCLE_COLUMNS), addUp(marks, MARK_COLUMNS), new TextDecoder().decode(labels).split("\n"));
  }

  /** @param {PackedClip} info @param {Int16Array} table @param {Int16Array} marks @param {string[]} labels */
  constructor(info, table, marks, labels) {
    this.info = info;
    this.table = table;
    this.marks = marks;
    this.labels = labels;
    this.count = table.length / CYCLE_COLUMNS;
    this.first = info.first;
    this.last = info.first + Math.max(0, this.count - 1);
    this.markStarts = [0];
    for (let i = 0; i < this.count; i++) this.markStarts.push(this.markStarts[i] + this.value(COLUMN.marks, this.first + i));
    /** @type {PlayEvent[]} */
    this.events = info.events
      .map((event) => ({ ...event, cycle: clamp(event.cycle, this.first, this.last) }))
      .sort((a, b) => a.cycle - b.cycle);
  }

  /** A cycle outside the clip reads as the nearest one in it. @param {number} column @param {number} cycle */
  value(column, cycle) {
    return this.table[column * this.count + clamp(cycle, this.first, this.last) - this.first] ?? 0;
  }

  /** @param {number} column @param {number} cycle @param {number} unit @returns {Point} */
  pair(column, cycle, unit = 1) {
    return [this.value(column, cycle) / unit, this.value(column + 1, cycle) / unit];
  }

  /** @param {number} body A robot or BALL. @param {number} cycle */
  place(body, cycle) {
    return this.pair(body === BALL ? COLUMN.ball : COLUMN.robots + 3 * body, cycle, 100);
  }

  /** @param {number} body @param {number} cycle */
  onField(body, cycle) {
    const [x, y] = this.place(body, cycle);
    return this.count > 0 && Math.abs(x) < 135 && Math.abs(y) < 105;
  }

  /** In degrees. @param {number} robot @param {number} cycle */
  heading(robot, cycle) {
    return this.value(COLUMN.robots + 3 * robot + 2, cycle) / 100;
  }

  /** @param {number} robot @param {number} cycle */
  wheels(robot, cycle) {
    return this.pair(COLUMN.wheels + 2 * robot, cycle, 100);
  }

  /** In milliseconds. @param {number} side @param {number} cycle */
  callTime(side, cycle) {
    return this.value(COLUMN.callTimes + side, cycle) / 10;
  }

  /** @param {number} cycle */
  restarted(cycle) {
    return cycle <= this.first || this.value(COLUMN.restarted, cycle) !== 0;
  }

  /** @param {number} cycle */
  whistled(cycle) {
    return this.value(COLUMN.whistled, cycle) !== 0;
  }

  /** The last cycle has the final score. @param {number} cycle */
  score(cycle) {
    const ending = cycle >= this.last ? this.info.ending : undefined;
    return {
      goals: ending?.goals ?? this.pair(COLUMN.goals, cycle),
      kicks: ending?.kicks ?? this.pair(COLUMN.kicks, cycle),
      period: this.value(COLUMN.period, cycle),
    };
  }

  /** The step that led to a cycle, or at a restart the one that follows. @param {number} cycle */
  stepAt(cycle) {
    return this.restarted(cycle) ? [cycle, cycle + Number(!this.restarted(cycle + 1))] : [cycle - 1, cycle];
  }

  /** In centimetres a cycle. @param {number} body @param {number} cycle @returns {Point} */
  velocity(body, cycle) {
    const [from, to] = this.stepAt(cycle).map((at) => this.place(body, at));
    return [to[0] - from[0], to[1] - from[1]];
  }

  /** A robot's is along its heading, and so may be negative. @param {number} body @param {number} cycle */
  speed(body, cycle) {
    const [x, y] = this.velocity(body, cycle);
    if (body === BALL) return Math.hypot(x, y);
    const angle = (this.heading(body, cycle) * Math.PI) / 180;
    return x * Math.cos(angle) + y * Math.sin(angle);
  }

  /** In degrees a cycle. @param {number} robot @param {number} cycle */
  turnRate(robot, cycle) {
    const [from, to] = this.stepAt(cycle).map((at) => this.heading(robot, at));
    return ((to - from + 540) % 360) - 180;
  }

  /** All the labels that a side ever gave its robots. @param {number} side */
  roles(side) {
    const total = this.marks.length / MARK_COLUMNS;
    return new Set(this.labels.filter((label, row) => label && this.marks[row] === MARK.role && this.marks[total + row] === side));
  }

  /** What the teams drew. @param {number} cycle @returns {Mark[]} */
  drawn(cycle) {
    const index = cycle - this.first;
    if (index < 0 || index >= this.count) return [];
    const total = this.marks.length / MARK_COLUMNS;
    return this.labels.slice(this.markStarts[index], this.markStarts[index + 1]).map((label, number) => {
      const row = this.markStarts[index] + number;
      const [kind, side, ...values] = Array.from({ length: MARK_COLUMNS }, (_, column) => this.marks[column * total + row]);
      return { kind, side, values: kind === MARK.role ? values : values.map((value) => value / 10), label };
    });
  }
}
