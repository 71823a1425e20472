// Starts the page from the data that reports/page.c wrote into it.
import { startControls } from "./controls.js";
import { startCut } from "./cut.js";
import { element, part } from "./dom.js";
import { EventList } from "./events.js";
import { startInspector } from "./inspector.js";
import { Playback } from "./playback.js";
import { reportParts } from "./report.js";
import { Stages } from "./stage.js";
/** @import { PackedClip } from "./clip.js" */
/** @import { Report } from "./report.js" */

/** @typedef {{alert?: string, title?: string, back?: string, sideBySide: boolean, report?: Report, clips?: PackedClip[]}} PageData */

/** @param {PageData} data */
async function startPage({ alert = "", title = "", back, sideBySide, report, clips = [] }) {
  Object.assign(part("alert"), { hidden: !alert, textContent: alert });
  part("top").hidden = !title && !back;
  part("title").textContent = document.title = title;
  if (back) Object.assign(part("back"), { href: back, hidden: false });

  const playback = new Playback([...clips].sort((a, b) => a.rank - b.rank), sideBySide);
  /** @param {number} clip Counts from 1. */
  const watch = async (clip) => {
    const origin = document.activeElement;
    part("return").onclick = () => {
      origin?.scrollIntoView({ block: "center" });
      if (origin instanceof HTMLElement) origin.focus();
    };
    await playback.open(clip - 1, { play: true });
    part("replay").scrollIntoView();
    part("play").focus({ preventScroll: true });
  };
  if (report) part("report").append(...reportParts({ ...report, watch }));
  part("report").hidden = part("return").hidden = !report;
  part("return").onclick = () => scrollTo(0, 0);
  if (clips.length === 0) return;

  part("replay").hidden = false;
  startControls(playback, new Stages(playback), new EventList(playback));
  startInspector(playback);
  startCut(playback);
  addEventListener("hashchange", () => playback.readAddress());
  const linked = location.hash;
  await playback.readAddress();
  if (!report) return;
  if (!linked) return playback.keepAddress();
  part("replay").scrollIntoView();
  part("replay").focus({ preventScroll: true });
}

try {
  await startPage(JSON.parse(element("data", HTMLScriptElement).text));
  document.body.dataset.ready = String(Math.round(performance.now()));
} catch (error) {
  Object.assign(part("trouble"), { hidden: false, textContent: `This page is damaged, or needs a newer browser. ${error}` });
}
