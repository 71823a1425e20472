// Events and endings in words.
import { BALL, SHOOT_OUT, TEAM_SIZE, sideOf } from "./clip.js";
/** @import { Clip, PlayEvent } from "./clip.js" */

export const COLOURS = ["yellow", "blue"];
const PERIODS = ["First half", "Second half", "Overtime", "Shoot-out"];

/** @type {Record<string, string>} */
const RESTARTS = {
  kick_off: "kick-off", goal_kick: "goal kick", penalty: "penalty", free_ball: "free ball", shoot_out: "shoot-out kick",
};

/** @type {Record<string, string>} */
const REASONS = {
  keeper_charge: "touched the keeper in its goal area",
  defender_crowding: "was one defender too many in the area",
  attacker_crowding: "was one attacker too many in the area",
  wall_pushing: "helped to push the ball along the wall",
  wall_deadlock: "Both sides held the ball at the wall",
  stalemate: "The ball hardly moved",
};

/** @param {string} text */
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} body */
export const bodyName = (body) => (body === BALL ? "the ball" : `${COLOURS[sideOf(body)]} ${body % TEAM_SIZE}`);

/** @param {number} cycle @param {number} rate */
export function clockText(cycle, rate) {
  const seconds = Math.floor(cycle / rate);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {PlayEvent} event */
function scorerText({ reason, robot, side }) {
  if (reason === "wall_pushing") return ", awarded for wall pushing";
  if (reason === "own_goal") return `: an own goal by ${bodyName(robot)}`;
  if (robot < 0) return "";
  return sideOf(robot) === side ? `, by ${bodyName(robot)}` : `, in off ${bodyName(robot)}`;
}

/** @param {PlayEvent} event */
function kickText({ kind, reason, robot, side = 0 }) {
  const scored = kind === "kick_scored";
  if (reason !== "bystander_moved") return `${capital(COLOURS[side])} ${scored ? "scores" : "misses"} its kick`;
  return `${capital(COLOURS[side])} ${scored ? "is given" : "loses"} its kick because ${bodyName(robot)} moved; ` +
    "only the kicker and the keeper may";
}

/** @param {PlayEvent} event @param {Clip} clip @returns {string} */
export function eventText(event, clip) {
  const side = COLOURS[event.side ?? 0];
  const restart = RESTARTS[event.restart];
  switch (event.kind) {
    case "goal":
      return `Goal for ${side}${scorerText(event)} (${clip.score(event.cycle).goals.join(":")})${event.cause ? `. ${event.cause}` : ""}`;
    case "foul":
      return `Foul: ${bodyName(event.robot)} ${REASONS[event.reason] ?? "broke a rule"}`;
    case "stoppage":
      return REASONS[event.reason] ?? "Play stopped, for a reason that the recording does not show";
    case "restart":
      if (event.kick) return `Kick ${event.kick}: ${side} takes it`;
      return event.restart === "free_ball" ? `Free ball in ${side}'s half` : `${capital(restart)} for ${side}`;
    case "touch":
      return `${capital(bodyName(event.robot))} plays the ball`;
    case "moved":
      return `The referee moved ${bodyName(event.robot)}` +
        (event.asked ? `, which may not be at (${event.asked.map((value) => value?.toFixed(0) ?? "NaN").join(", ")})` : "");
    case "kick_scored":
    case "kick_missed":
      return `Kick ${event.kick}: ${kickText(event)} (${clip.score(event.cycle).kicks.join(":")})`;
    case "period":
      return PERIODS[clip.score(event.cycle).period] ?? "A period begins";
    default:
      return event.text ?? "";
  }
}

/** How a clip ends, if the score does not tell it all. @param {Clip} clip @returns {{text: string, bad: boolean}} */
export function endingText(clip) {
  const { cut, faults = [], abandoned, period, kicks = [] } = clip.info.ending ?? {};
  const forfeits = faults.flatMap((cause, side) => (cause ? [`${capital(COLOURS[side])} forfeits: it ${cause}`] : []));
  if (forfeits.length > 0) return { text: forfeits.join(". "), bad: true };
  if (cut) return { text: cut === "file" ? "The recording is cut off" : "The rest is too long for a page", bad: true };
  if (abandoned) return { text: "The match was abandoned", bad: true };
  if (period !== SHOOT_OUT) return { text: period === SHOOT_OUT - 1 ? "Ends after overtime" : "", bad: false };
  const winner = kicks[0] === kicks[1] ? "Nobody" : capital(COLOURS[Number(kicks[1] > kicks[0])]);
  return { text: `${winner} wins the shoot-out, ${kicks.join(" : ")}`, bad: false };
}

/** The line under the score. @param {Clip} clip @param {number} cycle @returns {{text: string, bad: boolean}} */
export function statusText(clip, cycle) {
  const notes = clip.events.filter((event) => event.kind === "note" && event.cycle === cycle).map((event) => event.text);
  const ending = endingText(clip);
  const { period, kicks } = clip.score(cycle);
  if (notes.length > 0) return { text: [...notes, ...(ending.bad ? [ending.text] : [])].join(". "), bad: true };
  if (cycle >= clip.last && ending.text) return ending;
  if (ending.bad) return { text: `In cycle ${clip.last}: ${ending.text}`, bad: true };
  const kick = clip.events.findLast((event) => event.cycle <= cycle && event.kick)?.kick;
  if (period === SHOOT_OUT) return { text: `Shoot-out${kick ? `, kick ${kick},` : ""} ${kicks.join(" : ")}`, bad: false };
  return { text: period > 0 ? PERIODS[period] : "", bad: false };
}
