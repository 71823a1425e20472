// The command that makes a drill of the moment on show.
import { BALL, sideOf } from "./clip.js";
import { copyButton, make, part, shellWord } from "./dom.js";
import { COLOURS } from "./wording.js";
/** @import { Playback } from "./playback.js" */

/** The tested side is that of the selected robot, or else the one in whose half the ball is.
 * @param {Playback} playback @param {string} recording */
function cutCommand({ clips: [clip], cycle, selected }, recording) {
  const ballEnd = Number(clip.place(BALL, cycle)[0] > 0);
  const side = selected === BALL ? ballEnd : sideOf(selected);
  const at = Math.min(cycle, clip.last);
  return `simurosot cut ${shellWord(recording)} ${at} --color ${COLOURS[side]}` +
    `${side === ballEnd ? "" : " --success goal"} -o cycle-${at}.ini`;
}

/** @param {Playback} playback */
export function startCut(playback) {
  const command = make("code", "");
  const copy = copyButton(command);
  playback.on("clips", () => {
    const hint = make("span", "faint", "To cut a drill from a moment, play with --record FILE.ssr as well.");
    part("cut").replaceChildren(...(playback.clips[0].info.recording ? [command, copy] : playback.packed.length > 1 ? [] : [hint]));
  });
  playback.on("cycle", () => {
    const { recording } = playback.clips[0].info;
    if (recording) command.textContent = cutCommand(playback, recording);
  });
}
