// The command that makes a drill of the moment on show.
import { BALL, sideOf } from "./clip.js";
import { copyButton, make, part, shellWord } from "./dom.js";
import { isGoal } from "./events.js";
import { COLOURS } from "./wording.js";
/** @import { Clip } from "./clip.js" */
/** @import { Playback } from "./playback.js" */

/** The tested side is that of the selected robot, or else the one in whose half the ball is. Once play has stopped
 * there is nothing to practise, so the drill starts a second earlier, and tests the side that it went against.
 * @param {Clip} clip @param {number} cycle @param {number} selected */
function cutCommand(clip, cycle, selected) {
  const { recording = "", rate, settings } = clip.info;
  const latest = clip.events.findLast((event) => event.cycle <= cycle && /^(restart|goal|foul|stoppage|kick_)/.test(event.kind));
  const stop = latest?.kind === "restart" ? undefined : latest;
  let at = stop?.cycle ?? Math.min(cycle, clip.last);
  while (stop && stop.cycle - at < rate && !clip.restarted(at)) at--;
  const ballEnd = Number(clip.place(BALL, stop?.cycle ?? at)[0] > 0);
  const chosen = selected === BALL ? ballEnd : sideOf(selected);
  const side = stop && isGoal(stop) ? 1 - (stop.side ?? 0) : stop?.side ?? chosen;
  const defends = side === ballEnd || (stop && isGoal(stop));
  return `simurosot cut ${shellWord(recording)} ${at} --color ${COLOURS[side]}${defends ? "" : " --success goal"}` +
    `${settings.rules === "middle" ? "" : ` --rules ${settings.rules}`} -o cycle-${at}.ini`;
}

/** @param {Playback} playback */
export function startCut(playback) {
  const command = make("code", "");
  const copy = copyButton(command);
  playback.on("clips", () => {
    const hint = make("span", "faint", "To cut a drill from a moment, play with --record FILE.ssr as well.");
    const { info, count } = playback.clips[0];
    part("cut").replaceChildren(...(info.recording && count ? [command, copy] : playback.packed.length > 1 || !count ? [] : [hint]));
  });
  playback.on("cycle", () => {
    const { clips, chosen, cycle, selected } = playback;
    command.textContent = cutCommand(clips.find((clip) => clip === chosen) ?? clips[0], cycle, selected);
  });
}
