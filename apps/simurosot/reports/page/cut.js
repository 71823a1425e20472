// The commands that make a drill of the moment on show, and play it.
import { BALL, SHOOT_OUT } from "./clip.js";
import { copyButton, element, make, part, shellWord } from "./dom.js";
import { isGoal } from "./events.js";
import { COLOURS } from "./wording.js";
/** @import { Clip, PlayEvent } from "./clip.js" */
/** @import { Playback } from "./playback.js" */

const USUAL_CYCLES = 120;
const BUILD_UP_SECONDS = 5;

/** @param {PlayEvent} event */
const boundsPassage = (event) => /^(restart|goal|foul|stoppage|kick_)/.test(event.kind);

/** Where the drill starts, and the goal or whistle that soon follows, if one does. Once play has stopped there is
 * nothing to practise, so the drill then starts a second before that.
 * @param {Clip} clip @param {number} cycle @returns {{start: number, stop?: PlayEvent}} */
function stretchAt(clip, cycle) {
  const { rate } = clip.info;
  const latest = clip.events.findLast((event) => event.cycle <= cycle && boundsPassage(event));
  if (latest && latest.kind !== "restart") {
    let start = latest.cycle;
    while (latest.cycle - start < rate && !clip.restarted(start)) start--;
    return { start, stop: latest };
  }
  const next = clip.events.find((event) => event.cycle > cycle && boundsPassage(event));
  const follows = next && next.kind !== "restart" && next.cycle - cycle <= BUILD_UP_SECONDS * rate;
  return { start: Math.min(cycle, clip.last), stop: follows ? next : undefined };
}

/** Unless the user chooses, the drill tests the team that the page is about, or the side that the goal or the whistle
 * went against, or the one in whose half the ball is.
 * @param {Clip} clip @param {number} cycle @param {{side?: number, success?: string}} chosen */
function planDrill(clip, cycle, chosen) {
  const { start, stop } = stretchAt(clip, cycle);
  const isKick = clip.score(start).period === SHOOT_OUT;
  const taker = isKick ? clip.events.findLast((event) => event.cycle <= cycle && event.kick) : undefined;
  const attack = taker ?? (stop && isGoal(stop) ? stop : undefined);
  const defender = attack ? 1 - (attack.side ?? 0) : Number(clip.place(BALL, stop?.cycle ?? start)[0] > 0);
  const side = chosen.side ?? clip.info.tested ?? (attack ? defender : stop?.side ?? defender);
  const success = (isKick ? undefined : chosen.success) ?? (side === defender ? "save" : "goal");
  return { start, side, success, isKick, cycles: Math.max(USUAL_CYCLES, stop ? stop.cycle - start + Math.round(clip.info.rate) : 0) };
}

/** A kick of a shoot-out cannot be cut, but has drills of its own.
 * @param {Clip} clip @param {ReturnType<typeof planDrill>} plan */
function commandsFor({ info: { recording = "", teams, settings } }, { start, side, success, isKick, cycles }) {
  const rules = ` --rules ${settings.rules}`;
  const flags = `${rules}${settings.delay === null ? "" : ` --delay ${settings.delay}`}${settings.noise ? " --noise" : ""}`;
  const team = shellWord(teams[side]);
  if (isKick) return [`simurosot drill shoot-out-${success === "goal" ? "attack" : "defend"} ${team}${flags}`];
  return [
    `simurosot cut ${shellWord(recording)} ${start} --color ${COLOURS[side]}${success === "save" ? "" : " --success goal"}` +
      `${cycles === USUAL_CYCLES ? "" : ` --cycles ${cycles}`}${settings.rules === "middle" ? "" : rules} -o cycle-${start}.ini`,
    `simurosot drill cycle-${start}.ini ${team}${flags}`,
  ];
}

/** @param {Playback} playback */
export function startCut(playback) {
  const [tested, success] = ["tested", "success"].map((id) => element(id, HTMLSelectElement));
  const codes = [make("code", ""), make("code", "")];
  const rows = codes.map((code) => make("div", "bar", code, copyButton(code)));
  /** @type {{side?: number, success?: string}} */
  let chosen = {};
  /** @type {PlayEvent | undefined} A choice of success holds until the replay leaves this passage. */
  let passage;
  part("cut-commands").append(...rows);
  tested.onchange = success.onchange = ({ target }) => {
    chosen = { side: tested.selectedIndex, success: target === success ? success.value : undefined };
    playback.redraw();
  };
  playback.on("clips", () => {
    const { info, count } = playback.clips[0];
    chosen = {};
    part("cut").hidden = !info.recording || !count;
    part("unrecorded").hidden = Boolean(info.recording) || playback.packed.length > 1 || !count;
  });
  playback.on("cycle", () => {
    const clip = playback.clips.find((each) => each === playback.chosen) ?? playback.clips[0];
    const restart = clip.events.findLast((event) => event.cycle <= playback.cycle && event.kind === "restart");
    if (restart !== passage) chosen.success = undefined;
    passage = restart;
    const plan = planDrill(clip, playback.cycle, chosen);
    const commands = commandsFor(clip, plan);
    COLOURS.forEach((colour, side) => {
      const label = clip.info.names[side] ? `${colour} (${clip.info.names[side]})` : colour;
      if (tested.options[side].text !== label) tested.options[side].text = label;
    });
    tested.selectedIndex = plan.side;
    Object.assign(success, { value: plan.success, disabled: plan.isKick });
    part("cut-cycle").textContent = plan.isKick ? "of a shoot-out kick" : `from cycle ${plan.start}`;
    rows.forEach((row, index) => (row.hidden = !(codes[index].textContent = commands[index] ?? "")));
  });
}
