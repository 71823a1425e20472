// What stands above the replay: a diagnosis, a comparison or a tournament, from the JSON that its command prints too.
import { make, section, table } from "./dom.js";
import { costsSection, scoringSections, scoutingSections } from "./findings.js";
/** @import { Diagnosis, View } from "./findings.js" */

/**
 * @typedef {{numbers: number[], names: string[], goals: number[], forfeits: boolean[], seed: number, page: string}} KeptMatch
 * @typedef {Record<string, number> & {name: string, first_forfeit?: string, against: {wins: number, losses: number, text: string}[]}} Team
 * @typedef {View & {source: string, unreviewed?: number, kept: KeptMatch[], paired: boolean, diagnoses: Diagnosis[],
 *   comparison?: {outcome: string, margin: string, conclusion: string}, tournament?: {matches: number, teams: Team[]}}} Report
 */

const STANDINGS = {
  points: "points", wins: "won", draws: "drawn", losses: "lost", goals_for: "for", goals_against: "against", elo: "Elo", fouls: "fouls", crashes: "crashes",
};

/** @param {Report} report */
function keptSection({ kept, paired, tournament }) {
  const compared = paired ? "The fixtures in which the two versions differ most, side by side." : "The new version's worst results.";
  const about = tournament ? "Of each pairing, a forfeit or else the match with the most goals." : compared;
  const rows = kept.map(({ names, goals, forfeits, seed, page }) => {
    const forfeit = ["", "yellow forfeits at ", "blue forfeits at ", "both forfeit at "][Number(forfeits[0]) + 2 * Number(forfeits[1])];
    return [names[0], { text: forfeit + goals.join(" : "), href: page, tone: forfeit && "bad" }, names[1], seed];
  });
  if (rows.length === 0) return section("Matches to watch", ["No recording was kept."]);
  return section("Matches to watch", [about], table(["yellow", "score", "blue", "seed"], rows, 3));
}

/** @param {Team[]} teams @param {KeptMatch[]} kept */
function tableSections(teams, kept) {
  const names = teams.map(({ name }, place) => `${place + 1}. ${name}`);
  const meetings = teams.map((team, place) => [names[place], ...team.against.map(({ wins, losses, text }, other) => ({
    text,
    tone: ["bad", "faint", "good"][1 + Math.sign(wins - losses)],
    href: kept.find(({ numbers }) => other !== place && numbers.includes(team.number) && numbers.includes(teams[other].number))?.page,
  }))]);
  return [
    section("Table", teams.map(({ first_forfeit }) => first_forfeit && `Forfeit: ${first_forfeit}`),
      table(["team", ...Object.values(STANDINGS)], teams.map((team, place) => [names[place], ...Object.keys(STANDINGS).map((key) => team[key])]))),
    section("Cross table", ["Won, drawn and lost by the row's team against the column's. F marks its forfeits."],
      table(["team", ...teams.map((_, place) => place + 1)], meetings)),
  ];
}

/** @param {Diagnosis[]} teams In the order of the table. @param {number} matches @param {number} unreviewed */
function costsOfAll(teams, matches, unreviewed) {
  const labels = new Set(teams.flatMap(({ costs }) => costs).sort((a, b) => b.cost - a.cost).map(({ label }) => label));
  const rows = [...labels].map((label) => [label, ...teams.map(({ costs, has_rates }) => {
    const rate = costs.find((row) => row.label === label)?.per_match ?? 0;
    return { text: has_rates ? rate.toFixed(2) : "unknown", tone: rate ? "" : "faint" };
  })]);
  return section("What costs each team goals", [
    "Times a match. 'simurosot diagnose' shows the moments.",
    unreviewed > 0 && `Only ${matches - unreviewed} of the ${matches} matches are counted here.`,
  ], table(["", ...teams.map((_, place) => place + 1)], rows));
}

/** @param {Report} report @returns {HTMLElement[]} */
export function reportParts(report) {
  const { source, unreviewed = 0, diagnosis, comparison, tournament } = report;
  const opening = [source, unreviewed > 0 && `${unreviewed} matches were played without --report, so what costs goals does not count them.`];
  /** @param {(string | false)[]} lines */
  const paragraphs = (...lines) => lines.flatMap((line) => (line ? [make("p", "", line)] : []));
  if (tournament) {
    const diagnoses = tournament.teams.map(({ number }) => report.diagnoses[number]);
    return [...paragraphs(...opening), ...tableSections(tournament.teams, report.kept), keptSection(report), costsOfAll(diagnoses, tournament.matches, unreviewed)];
  }
  if (comparison) {
    const { conclusion, outcome, margin } = comparison;
    return [make("p", "verdict", conclusion), ...paragraphs(...opening, outcome, margin), costsSection(report), keptSection(report), ...scoringSections(report)];
  }
  if (diagnosis.matches === 0) return [...paragraphs(source), costsSection(report)];
  const habits = diagnosis.scouting ? scoutingSections(diagnosis.scouting, report) : [];
  return [...paragraphs(diagnosis.summary, source), costsSection(report), ...scoringSections(report), ...habits];
}
