/**
 * @typedef {{cycle: number, kind: string, side: number, scorer: number}} MatchEvent
 * @typedef {{names: string[], start: number, rate: number, corner: number, goalDepth: number,
 *   poses: string, stride: number, marks: string[], labels: string[],
 *   events: MatchEvent[] | null}} Match
 */

const VALUES = 32; // A cycle's numbers: the ball's x and y, then x, y and heading of ten robots.
const INKS = ["#f6d32d", "#62a0ea"];
const BALL_INK = "#ff7800";
const TRAIL_CYCLES = 25;
const LEAD_IN_CYCLES = 60;
const HEAT_CELL = 5;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @param {string} text @returns {number[]} The numbers that page.c packed. */
function unpack(text) {
  const numbers = [];
  let bits = 0;
  let weight = 1;
  for (let i = 0; i < text.length; i++) {
    const letter = text.charCodeAt(i) - 63;
    bits += (letter % 32) * weight;
    weight *= 32;
    if (letter < 32) {
      numbers.push(bits % 2 ? -(bits + 1) / 2 : bits / 2);
      bits = 0;
      weight = 1;
    }
  }
  return numbers;
}

/** @type {Match} */
const match = JSON.parse(element("match", HTMLScriptElement).text);
const events = match.events ?? [];
const poses = Int32Array.from(unpack(match.poses));
for (let pass = 0; pass < 2; pass++) {
  for (let i = VALUES; i < poses.length; i++) poses[i] += poses[i - VALUES];
}
const lastCycle = Math.max(0, poses.length / VALUES - 1);

const field = element("field", HTMLCanvasElement);
const ticks = element("ticks", HTMLCanvasElement);
const slider = element("time", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const heat = element("heat", HTMLSelectElement);
const trails = element("trails", HTMLInputElement);
const plans = element("plans", HTMLInputElement);
const playButton = element("play", HTMLButtonElement);

let time = 0;
let playing = false;

/** @param {number} cycle @param {number} body A robot, or -1 for the ball. @returns {[number, number]} */
function place(cycle, body) {
  const at = cycle * VALUES + (body < 0 ? 0 : 2 + 3 * body);
  return [poses[at] / 10, -poses[at + 1] / 10];
}

/** @param {HTMLCanvasElement} canvas @returns {CanvasRenderingContext2D} A blank context, in CSS pixels. */
function freshContext(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** @param {CanvasRenderingContext2D} pen */
function drawPitch(pen) {
  const [x, y, back] = [110 - match.corner, 90 - match.corner, 110 + match.goalDepth];
  const walls = new Path2D(
    `M${-x} -90H${x}L110 ${-y}V-20H${back}V20H110V${y}L${x} 90H${-x}L-110 ${y}V20H${-back}V-20H-110V${-y}Z`,
  );
  pen.fillStyle = "#1d4730";
  pen.fill(walls);
  pen.strokeStyle = "#b8c7bd";
  pen.lineWidth = 0.8;
  pen.stroke(walls);
  pen.lineWidth = 0.3;
  pen.stroke(new Path2D(
    "M0 -90V90M110 -40H75V40H110V-25H95V25H110M-110 -40H-75V40H-110V-25H-95V25H-110" +
    "M25 0A25 25 0 0 0 -25 0A25 25 0 0 0 25 0",
  ));
}

/** @type {Map<string, Float32Array>} */
const heatMaps = new Map();

/** @param {string} subject "ball", or a side's number. @returns {Float32Array} Cycles in each cell. */
function heatMap(subject) {
  const known = heatMaps.get(subject);
  if (known) return known;
  const cells = new Float32Array((220 / HEAT_CELL) * (180 / HEAT_CELL));
  const bodies = subject === "ball" ? [-1] : [1, 2, 3, 4].map((robot) => robot + 5 * Number(subject));
  for (let cycle = 0; cycle <= lastCycle; cycle++) {
    for (const body of bodies) {
      const [x, y] = place(cycle, body);
      if (Math.abs(x) < 110 && Math.abs(y) < 90) {
        cells[Math.floor((y + 90) / HEAT_CELL) * (220 / HEAT_CELL) + Math.floor((x + 110) / HEAT_CELL)]++;
      }
    }
  }
  heatMaps.set(subject, cells);
  return cells;
}

/** @param {CanvasRenderingContext2D} pen */
function drawHeat(pen) {
  const cells = heatMap(heat.value);
  const most = Math.log(2 + Math.max(...cells));
  const columns = 220 / HEAT_CELL;
  pen.fillStyle = INKS[Number(heat.value)] ?? BALL_INK;
  cells.forEach((count, cell) => {
    pen.globalAlpha = 0.9 * (Math.log(1 + count) / most) ** 2;
    pen.fillRect((cell % columns) * HEAT_CELL - 110, Math.floor(cell / columns) * HEAT_CELL - 90, HEAT_CELL, HEAT_CELL);
  });
  pen.globalAlpha = 1;
}

/** @param {CanvasRenderingContext2D} pen @param {number} cycle @param {number} body */
function drawTrail(pen, cycle, body) {
  pen.strokeStyle = body < 0 ? BALL_INK : INKS[Math.floor(body / 5)];
  pen.lineWidth = body < 0 ? 1.2 : 0.6;
  for (let past = cycle; past > Math.max(0, cycle - TRAIL_CYCLES); past--) {
    const [from, to] = [place(past, body), place(past - 1, body)];
    if (Math.hypot(from[0] - to[0], from[1] - to[1]) > 13) break;
    pen.globalAlpha = 0.7 * (1 - (cycle - past) / TRAIL_CYCLES);
    pen.stroke(new Path2D(`M${from}L${to}`));
  }
  pen.globalAlpha = 1;
}

/** @param {CanvasRenderingContext2D} pen @param {number} cycle */
function drawBodies(pen, cycle) {
  for (let robot = 0; robot < 10; robot++) {
    const [x, y] = place(cycle, robot);
    pen.save();
    pen.translate(x, y);
    pen.rotate((-poses[cycle * VALUES + 4 + 3 * robot] * Math.PI) / 180);
    pen.fillStyle = INKS[Math.floor(robot / 5)];
    pen.fillRect(-3.96, -3.96, 7.92, 7.92);
    pen.fillStyle = "#171b21";
    pen.fillRect(2.6, -2.5, 0.8, 5);
    pen.restore();
    pen.fillStyle = "#171b21";
    pen.fillText(String(robot % 5), x, y + 1.4);
  }
  pen.fillStyle = BALL_INK;
  pen.beginPath();
  pen.arc(...place(cycle, -1), 2.5, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {[number, number]} from @param {[number, number]} to @param {number} degrees The heading at `to`. @returns {string} */
function arcPath(from, to, degrees) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [hx, hy] = [Math.cos((degrees * Math.PI) / 180), -Math.sin((degrees * Math.PI) / 180)];
  const across = dx * hy - dy * hx;
  if (Math.abs(across) < 0.01) return `M${from}L${to}`;
  const radius = (dx * dx + dy * dy) / (2 * Math.abs(across));
  return `M${from}A${radius} ${radius} 0 ${Number(dx * hx + dy * hy < 0)} ${Number(across > 0)} ${to}`;
}

/** @param {CanvasRenderingContext2D} pen @param {number} cycle */
function drawMarks(pen, cycle) {
  const numbers = unpack(match.marks[Math.floor(cycle / match.stride)] ?? "");
  let at = 0;
  /** @returns {[number, number]} */
  const point = () => [numbers[at++] / 4, -numbers[at++] / 4];
  pen.lineWidth = 0.45;
  while (at < numbers.length) {
    const [kind, side] = [Math.floor(numbers[at] / 2), numbers[at++] % 2];
    pen.fillStyle = pen.strokeStyle = INKS[side];
    if (kind < 2) {
      const label = match.labels[numbers[at++]] ?? "";
      const [x, y] = kind === 0 ? place(cycle, 5 * side + numbers[at++]) : point();
      pen.fillText(label, x, kind === 0 ? y - 6.5 : y + 6);
      if (kind === 1) pen.stroke(new Path2D(`M${x - 2} ${y}h4m-2 -2v4`));
    } else {
      const [from, to] = [point(), point()];
      pen.stroke(new Path2D(kind === 2 ? `M${from}L${to}` : arcPath(from, to, numbers[at++])));
    }
  }
}

function drawTicks() {
  const pen = freshContext(ticks);
  for (const event of events) {
    const goal = event.scorer >= 0;
    pen.fillStyle = goal ? INKS[event.scorer] : "#6b7785";
    pen.fillRect(7 + ((ticks.clientWidth - 16) * event.cycle) / (lastCycle || 1), goal ? 0 : 9, goal ? 3 : 1.5, 16);
  }
}

/** @param {number} cycle @returns {string} */
function clock(cycle) {
  const seconds = Math.floor(cycle / match.rate);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const eventButtons = events.map((event) => {
  const button = document.createElement("button");
  const side = ["yellow", "blue"][event.side];
  button.textContent = `${clock(event.cycle)} ${event.kind.replace("_", " ")}${side ? `, ${side}` : ""}`;
  button.className = `side${event.side} ${event.scorer >= 0 ? "goal" : ""}`;
  button.onclick = () => watch(event);
  element("events", HTMLOListElement).appendChild(document.createElement("li")).append(button);
  return button;
});

function show() {
  const cycle = Math.floor(time);
  const pen = freshContext(field);
  const scale = Math.min(field.clientWidth / 256, field.clientHeight / 186);
  pen.translate(field.clientWidth / 2, field.clientHeight / 2);
  pen.scale(scale, scale);
  pen.font = `${Math.max(4, 9 / scale)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  drawPitch(pen);
  if (heat.value) drawHeat(pen);
  for (let body = -1; body < 10 && trails.checked; body++) drawTrail(pen, cycle, body);
  drawBodies(pen, cycle);
  if (plans.checked) drawMarks(pen, cycle);

  const past = events.filter((event) => event.cycle <= cycle);
  const goals = [0, 1].map((side) => past.filter((event) => event.scorer === side).length);
  element("score", HTMLElement).textContent = goals.join(" : ");
  element("clock", HTMLElement).textContent = `${clock(cycle)}, cycle ${cycle} of ${lastCycle}`;
  eventButtons.forEach((button, index) => button.setAttribute("aria-current", String(index === past.length - 1)));
  playButton.textContent = playing ? "Pause" : "Play";
  slider.value = String(cycle);
}

/** @param {number} cycle @param {boolean} play */
function seek(cycle, play = playing) {
  time = Math.max(0, Math.min(lastCycle, cycle));
  playing = play && time < lastCycle;
  show();
}

/** @param {MatchEvent | undefined} event Played from a little before. */
function watch(event) {
  if (event) seek(event.cycle - LEAD_IN_CYCLES, true);
}

/** @param {HTMLSelectElement} select @param {number} index */
function choose(select, index) {
  select.selectedIndex = Math.max(0, Math.min(select.length - 1, index));
  show();
}

const togglePlay = () => seek(time < lastCycle ? time : 0, !playing);
/** @param {MatchEvent} event @returns {boolean} */
const isAhead = (event) => event.cycle - LEAD_IN_CYCLES > time;

/** @type {Record<string, (stride: number) => void>} */
const keys = {
  " ": togglePlay,
  arrowleft: (stride) => seek(Math.floor(time) - stride, false),
  arrowright: (stride) => seek(Math.floor(time) + stride, false),
  arrowup: () => choose(speed, speed.selectedIndex + 1),
  arrowdown: () => choose(speed, speed.selectedIndex - 1),
  home: () => seek(0),
  end: () => seek(lastCycle),
  n: () => watch(events.find(isAhead)),
  g: () => watch(events.find((event) => event.scorer >= 0 && isAhead(event))),
  p: () => watch(events.filter((event) => event.cycle < time).pop()),
  t: () => trails.click(),
  d: () => plans.click(),
  h: () => choose(heat, (heat.selectedIndex + 1) % heat.length),
};

addEventListener("keydown", (press) => {
  const action = keys[press.key.toLowerCase()];
  const operatesControl = press.target instanceof HTMLSelectElement && press.key.length > 1;
  if (!action || operatesControl || press.ctrlKey || press.metaKey || press.altKey) return;
  press.preventDefault();
  action(press.shiftKey ? match.rate : 1);
});
addEventListener("resize", () => {
  drawTicks();
  show();
});
playButton.onclick = togglePlay;
element("back", HTMLButtonElement).onclick = () => keys.arrowleft(1);
element("forward", HTMLButtonElement).onclick = () => keys.arrowright(1);
slider.oninput = () => seek(slider.valueAsNumber);
trails.onchange = plans.onchange = heat.onchange = show;
ticks.addEventListener("click", (click) => {
  const cycle = ((click.offsetX - 8) / (ticks.clientWidth - 16)) * lastCycle;
  watch([...events].sort((a, b) => Math.abs(a.cycle - cycle) - Math.abs(b.cycle - cycle))[0]);
});

let shownAt = 0;
/** @param {number} now Milliseconds. */
function animate(now) {
  if (playing) seek(time + (Math.min(100, now - shownAt) / 1000) * match.rate * Number(speed.value));
  shownAt = now;
  requestAnimationFrame(animate);
}

match.names.forEach((name, side) => {
  element(`name${side}`, HTMLElement).textContent = name || ["Yellow", "Blue"][side];
});
document.title = match.names.some(Boolean) ? match.names.join(" v ") : "Replay";
slider.max = String(lastCycle);
drawTicks();
seek(Number(location.hash.slice(1)) || match.start);
requestAnimationFrame(animate);
