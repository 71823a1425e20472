// The score and the field of each clip on show, with zooming, dragging and picking a robot.
import { BALL } from "./clip.js";
import { clamp, element, freshPen, isPressed, make, part } from "./dom.js";
import { bodiesAt, drawField } from "./field.js";
import { showHeatKey } from "./heat.js";
import { showActionKey } from "./labels.js";
import { Camera } from "./pitch.js";
import { statusText } from "./wording.js";
/** @import { Clip, Point } from "./clip.js" */
/** @import { Playback } from "./playback.js" */

const MOST_ZOOM = 8;
const PICK_PIXELS = 24;
const DRAG_PIXELS = 5;

export class Stages {
  zoom = 1;
  /** @type {Point | undefined} Where the user has dragged to. Until then the picture follows the selected body. */
  centre;
  /** @type {{clip: Clip, canvas: HTMLCanvasElement, score: HTMLElement, status: HTMLElement}[]} */
  shown = [];

  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    playback.on("clips", () => part("stages").replaceChildren(...this.build()));
    playback.on("cycle", () => this.draw());
  }

  build() {
    this.shown = [];
    showActionKey(this.playback.clips);
    document.title = part("title").textContent || this.playback.clips[0].info.names.filter(Boolean).join(" v ") || "Replay";
    return this.playback.clips.map((clip, index) => {
      const [yellow, blue] = clip.info.names.map((name, side) => make("span", `side${side}`, name || ["Yellow", "Blue"][side]));
      const which = this.playback.sideBySide ? `${"AB"[index]}: ${clip.info.recording ?? ""}` : "";
      const stage = { clip, canvas: make("canvas", "field"), score: make("span", "score"), status: make("p", "status") };
      stage.canvas.setAttribute("role", "img");
      stage.canvas.setAttribute("aria-label", "The field");
      this.listen(stage.canvas, clip);
      this.shown.push(stage);
      return make("div", "stage", make("p", "which", which), make("h2", "", yellow, stage.score, blue), stage.status, stage.canvas);
    });
  }

  /** @param {HTMLCanvasElement} canvas @param {Clip} clip */
  camera(canvas, clip) {
    return new Camera(canvas, this.zoom, this.centre ?? clip.place(this.playback.selected, this.playback.cycle));
  }

  draw() {
    const { cycle, selected, clips } = this.playback;
    const heat = element("heat", HTMLSelectElement).value;
    const layers = { trails: isPressed(part("trails")), drawings: isPressed(part("drawings")), heat, heatScale: clips[0], selected };
    for (const { clip, canvas, score, status } of this.shown) {
      const { text, bad } = statusText(clip, cycle);
      score.textContent = clip.score(cycle).goals.join(" : ");
      status.textContent = text;
      status.classList.toggle("bad", bad);
      drawField(freshPen(canvas), this.camera(canvas, clip), clip, Math.min(cycle, clip.last), layers);
    }
    showHeatKey(clips[0], heat);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    if (this.zoom === 1) this.centre = undefined;
    part("whole").textContent = `Zoom ${Number(this.zoom.toFixed(1))}×`;
    part("stages").classList.toggle("zoomed", this.zoom > 1);
    this.draw();
  }

  /** @param {Camera} camera @param {Clip} clip @param {Point} pixel */
  pick(camera, clip, pixel) {
    const { cycle } = this.playback;
    const [x, y] = camera.toField(pixel);
    /** @param {number} body */
    const distance = (body) => Math.hypot(clip.place(body, cycle)[0] - x, clip.place(body, cycle)[1] - y);
    const near = bodiesAt(clip, cycle).filter((body) => distance(body) < Math.max(6, PICK_PIXELS / camera.scale));
    if (near.length === 0) return;
    this.centre = undefined;
    this.playback.chosen = clip;
    this.playback.select(near.sort((a, b) => distance(a) - distance(b))[0] ?? BALL);
  }

  /** @param {HTMLCanvasElement} canvas @param {Clip} clip */
  listen(canvas, clip) {
    canvas.onpointerdown = (down) => {
      const { centre, scale } = this.camera(canvas, clip);
      let dragged = false;
      canvas.setPointerCapture(down.pointerId);
      canvas.onpointermove = (move) => {
        const [dx, dy] = [move.clientX - down.clientX, move.clientY - down.clientY];
        dragged ||= Math.hypot(dx, dy) > DRAG_PIXELS;
        if (!dragged || this.zoom === 1) return;
        this.centre = [centre[0] - dx / scale, centre[1] + dy / scale];
        this.draw();
      };
      canvas.onpointerup = (up) => dragged || this.pick(this.camera(canvas, clip), clip, [up.offsetX, up.offsetY]);
      canvas.onlostpointercapture = () => (canvas.onpointermove = canvas.onpointerup = null);
    };
    // The plain wheel is left to scroll the page. A pinch on a touchpad arrives with Ctrl.
    canvas.onwheel = (wheel) => {
      if (!wheel.ctrlKey) return;
      wheel.preventDefault();
      this.zoomAbout(this.camera(canvas, clip), [wheel.offsetX, wheel.offsetY], Math.exp(-clamp(wheel.deltaY, -30, 30) / 100));
    };
    // The first click of the two may pick a robot, and so move the picture.
    canvas.onmousedown = (down) => {
      if (down.detail !== 1) return;
      const camera = this.camera(canvas, clip);
      canvas.ondblclick = (click) => this.zoomAbout(camera, [click.offsetX, click.offsetY], this.zoom < MOST_ZOOM ? 2 : 0);
    };
  }

  /** @param {Camera} camera @param {Point} pixel @param {number} factor */
  zoomAbout(camera, pixel, factor) {
    const [x, y] = camera.toField(pixel);
    const kept = this.zoom / clamp(this.zoom * factor, 1, MOST_ZOOM);
    this.centre = [x + (camera.centre[0] - x) * kept, y + (camera.centre[1] - y) * kept];
    this.zoomBy(factor);
  }
}
