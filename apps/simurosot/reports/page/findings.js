// A diagnosis and a team's habits, from the JSON that `diagnose --json` prints too.
import { TEAM_SIZE } from "./clip.js";
import { copyButton, freshPen, make, makeButton, section, shellWord, table } from "./dom.js";
import { Camera, DARK, circle, drawBall, drawPitch, drawRobot } from "./pitch.js";
/** @import { Shape } from "./clip.js" */

/**
 * @typedef {{per_match: number | null, count: number, interval: (number | null)[], times: string}} Rate
 * @typedef {Rate & {name: string, label: string, help: string, kind: string, detail: string, cost: number, starts: number,
 *   old?: Rate, moments: {place: number[] | null, clip?: number}[]}} Row
 * @typedef {{alike: number, clip: number, ball: number[] | null, robots: (number[] | null)[]}} Formation
 * @typedef {{label: string, own: boolean, compared: number, formations: Formation[]}} Restart
 * @typedef {{keeper: Record<string, number>, restarts: Restart[],
 *   recordings: {file: string, color: string, against: string, goals: number[], cycles: number}[]}} Scouting
 * @typedef {{summary: string, delay: number | null, matches: number, matches_with_moments: number, matches_with_shots: number,
 *   has_rates: boolean, costs: Row[], scores: Row[], shots: number[][], scouting?: Scouting}} Diagnosis
 * @typedef {{name: string, per_match: number, beyond_chance: boolean}} Difference
 * @typedef {{diagnosis: Diagnosis, shape: Shape, drill: {folder?: string, team: string, noise?: boolean},
 *   comparison?: {differences?: Difference[]}, watch: (clip: number) => void}} View
 */

const GOAL_INKS = ["#ff8080", "#63d99a"];

/** A picture of the field with the team's own goal on the left.
 * @param {string} className @param {string} ariaLabel @param {Shape} shape @param {(pen: CanvasRenderingContext2D) => void} paint */
function fieldPicture(className, ariaLabel, shape, paint) {
  const canvas = Object.assign(make("canvas", className), { role: "img", ariaLabel });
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
  return fieldPicture("shots", "Where the shots were taken", shape, (pen) => {
    pen.lineWidth = 0.35;
    for (const [x, y, ours, scored] of [...shots].sort((a, b) => a[3] - b[3])) {
      pen.fillStyle = pen.strokeStyle = GOAL_INKS[ours];
      pen.globalAlpha = scored ? 0.9 : 0.7;
      if (scored) pen.fill(circle([x, y], 1.5));
      else pen.stroke(circle([x, y], 1.1));
    }
  });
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

/** @param {Formation} formation @param {Restart} restart @param {View} view */
function formationPicture({ alike, clip, ball, robots }, { label, compared }, { shape, watch }) {
  const own = robots.slice(0, TEAM_SIZE);
  const words = own.map((pose, number) => (pose ? `Robot ${number} at ${pose[0]}, ${pose[1]}, heading ${pose[2]}°.` : "")).join(" ");
  const canvas = fieldPicture("", words, shape, (pen) => {
    for (const pose of robots.slice(TEAM_SIZE)) if (pose) drawRobot(pen, [pose[0], pose[1]], pose[2], "#5f7f6d");
    own.forEach((pose, number) => pose && drawScouted(pen, pose, number));
    if (ball) drawBall(pen, [ball[0], ball[1]]);
  });
  const share = make("span", "faint", compared === 1 ? "seen once" : `${alike} of ${compared} like this`);
  return make("figure", "", make("figcaption", "moments", make("span", "", label, share), makeButton("Watch", () => watch(clip))), canvas);
}

/** @param {Rate} rate */
const valueOf = (rate) => rate.per_match ?? rate.count;

/** The value is a tick, and its interval a band. @param {string} whose @param {Rate} rate @param {number} most */
function meter(whose, rate, most) {
  const [low, high] = rate.interval;
  const [band, tick] = [make("i", ""), make("b", "")];
  if (low !== null && high !== null) Object.assign(band.style, { left: `${(100 * low) / most}%`, width: `${(100 * (Math.min(high, most) - low)) / most}%` });
  tick.style.left = `calc(${(100 * valueOf(rate)) / most}% - 2px)`;
  return make("div", "figure", whose + rate.times, make("div", "meter", band, tick));
}

/** @param {Row} row @param {View} view */
function drillOffer({ name }, { diagnosis: { delay }, drill: { folder, team, noise } }) {
  const flags = `${delay === null ? "" : ` --delay ${delay}`}${noise ? " --noise" : ""}`;
  const code = make("code", "", `simurosot drill ${shellWord(`${folder}/${name}`)} ${shellWord(team)}${flags}`);
  return [make("p", "faint", "To practise these moments as a drill, with this team or your own:"), make("div", "bar command", code, copyButton(code))];
}

/** @param {Row} row @param {View} view @param {boolean} isWon Its places are then as the opponent saw them. */
function rowDetails(row, view, isWon) {
  const change = view.comparison?.differences?.find(({ name, beyond_chance }) => name === row.name && beyond_chance && !isWon)?.per_match;
  const label = change ? `${row.label} (${change > 0 ? "more" : "less"} than before)` : row.label;
  const cost = `costs ${row.kind === "lost_time" ? "roughly " : ""}${row.cost.toFixed(2)} goals ${view.diagnosis.has_rates ? "a match" : "in all"}`;
  const detail = [["goal", "forfeit"].includes(row.kind) ? "" : cost, row.detail].filter(Boolean).join("; ");
  const more = make("details", "", make("summary", change ? (change > 0 ? "bad" : "good") : "", label, make("span", "faint", detail)), make("p", "", row.help));
  const places = row.moments.flatMap(({ place }) => (place ? [place] : []));
  if (places.length > 0) {
    more.append(fieldPicture("", "Where it happens", view.shape, (pen) => {
      pen.fillStyle = "#ffffffa0";
      for (const [x, y] of places) pen.fill(circle(isWon ? [-x, -y] : [x, y], 2.2));
    }));
  }
  if (view.drill.folder && row.starts > 0 && !isWon) more.append(...drillOffer(row, view));
  return more;
}

/** @param {Row[]} rows @param {View} view @param {boolean} isWon */
function findings(rows, view, isWon) {
  const most = 1.4 * Math.max(1e-9, ...rows.flatMap((row) => [valueOf(row), valueOf(row.old ?? row)]));
  return make("ol", "findings", ...rows.map((row) => {
    const meters = row.old ? [meter("new ", row, most), meter("old ", row.old, most)] : [meter("", row, most)];
    const clips = row.moments.flatMap(({ clip }) => clip ?? []);
    const buttons = clips.map((clip, index) => makeButton(index === 0 ? "Watch" : String(index + 1), () => view.watch(clip)));
    return make("li", "finding", rowDetails(row, view, isWon), make("div", "", ...meters), make("div", "moments", ...buttons));
  }));
}

/** @param {View} view */
export function costsSection(view) {
  const { costs, matches, matches_with_moments, has_rates } = view.diagnosis;
  return section(`What costs ${view.comparison ? "the new version" : "it"} goals`, [
    `The costliest comes first. Figures are times ${has_rates ? "a match" : "in all"}, with 95% intervals. ` +
      "Open a row for its meaning, its places and its drill.",
    matches_with_moments < matches && `The moments are from ${matches_with_moments} of the ${matches} matches.`,
    costs.length === 0 && (matches ? "Nothing was found." : "No match was measured."),
  ], findings(costs, view, false));
}

/** @param {View} view */
export function scoringSections(view) {
  const { scores, shots, matches, matches_with_shots } = view.diagnosis;
  const about = `Where the shots on goal were taken, in ${matches_with_shots} of the ${matches} matches or recordings. ` +
    "The team defends the left. Its own shots are green and those against it red. A filled dot went in.";
  const scoring = section("How it scores", [!scores.some((row) => row.count) && "It scored no goal."], findings(scores, view, true));
  return matches_with_shots ? [scoring, section("Shots", [about], shotMap(shots, view.shape))] : [scoring];
}

/** @param {Scouting} scouting @param {View} view */
export function scoutingSections({ keeper: { robot, depth, reach, following, outside }, restarts, recordings }, view) {
  const pictures = restarts.toSorted((a, b) => Number(b.own) - Number(a.own))
    .flatMap((restart) => restart.formations.map((formation) => formationPicture(formation, restart, view)));
  return [
    section("Its keeper", [depth === null ? "The ball was never in its half." :
      `While the ball is in its half, robot ${robot} keeps goal. It stands ${Math.round(depth)} cm before the goal line, and seldom ` +
      `goes more than ${Math.round(reach)} cm to a side. For each 10 cm that the ball moves across the goal mouth, it moves ` +
      `${Math.round(10 * following)}. It is outside its goal area for ${Math.round(100 * outside)}% of that time.`]),
    section("Where it stands at each restart", [pictures.length === 0 ? "The recordings name no restart." :
      "Each picture is a restart that was played, turned so that the team defends the left. Its robots have numbers, and a line " +
      "shows where each points. Restarts are alike if the ball and each of its robots are within 10 cm."], make("div", "formations", ...pictures)),
    section("The recordings", [], table(["file", "as", "against", "goals", "cycles"],
      recordings.map(({ file, color, against, goals, cycles }) => [file, color, against, goals.join(" : "), cycles]), 3)),
  ];
}
