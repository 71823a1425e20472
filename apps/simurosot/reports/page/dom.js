// Small helpers for the document. Text always goes in as text, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => element(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} text @param {() => void} action */
export function makeButton(text, action) {
  const button = make("button", "", text);
  button.onclick = action;
  return button;
}

/** @param {string} title @param {(string | false | undefined)[]} lines Those that are no text are left out. @param {Node[]} children */
export const section = (title, lines, ...children) =>
  make("section", "", make("h2", "", title), ...lines.flatMap((line) => (line ? [make("p", "faint", line)] : [])), ...children);

/** @typedef {string | number | {text: string, href?: string, tone?: string}} Cell */

/** @param {Cell[]} head @param {Cell[][]} rows @param {number} names How many of the first columns hold names. */
export function table(head, rows, names = 1) {
  /** @param {"th" | "td"} tag @param {Cell[]} cells */
  const makeRow = (tag, cells) => make("tr", "", ...cells.map((cell, column) => {
    const { text, href, tone = "" } = typeof cell === "object" ? cell : { text: String(cell) };
    return make(tag, `${column < names ? "name" : ""} ${tone}`, href ? Object.assign(make("a", tone, text), { href }) : text);
  }));
  return make("div", "scroller", make("table", "", makeRow("th", head), ...rows.map((row) => makeRow("td", row))));
}

/** @param {HTMLElement} button */
export const isPressed = (button) => button.getAttribute("aria-pressed") === "true";

/** @param {HTMLElement} button @param {boolean} pressed */
export const setPressed = (button, pressed) => button.setAttribute("aria-pressed", String(pressed));

/** @param {HTMLCanvasElement} canvas @returns {CanvasRenderingContext2D} Blank, and in CSS pixels. */
export function freshPen(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** A button that copies the text of an element. @param {HTMLElement} source */
export function copyButton(source) {
  const button = makeButton("Copy", async () => {
    getSelection()?.selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      button.textContent = "Press Ctrl+C";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
  return button;
}

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** One word of a command line, whatever is in it. @param {string} word */
export function shellWord(word) {
  const safe = word.startsWith("-") ? `./${word}` : word;
  if (/^[\p{L}\p{N}_./:=+-]+$/u.test(safe)) return safe;
  // Double quotes work in every shell, but they do not tame these characters.
  return /["$`!%]|\\\\|\\$/.test(safe) ? `'${safe.replaceAll("'", "'\\''")}'` : `"${safe}"`;
}
