// Small controls that several views use.

/** @import { ComponentChildren } from "../vendor/preact.js" */
import { h } from "../vendor/preact.js";

/** The attributes of a field whose text is not prose. */
export const PLAIN_TEXT = {
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
  // As a property it is a Boolean, which "off" would turn on.
  ref: (/** @type {Element | null} */ field) => field?.setAttribute("autocorrect", "off"),
};

const ICONS = {
  link: "M10 14l4-4M8.5 11.5l-3 3a2.8 2.8 0 0 0 4 4l3-3m3-3 3-3a2.8 2.8 0 0 0-4-4l-3 3",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  close: "M6 6l12 12M18 6 6 18",
  negate: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  wins: "m5 13 5 5 9-11",
  draws: "M6 9h12M6 15h12",
  loses: "M7 7l10 10M17 7 7 17",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: ICONS[name] }),
  );
}

/** @type {(content: ComponentChildren, onClick: () => void, attributes?: {}) => ComponentChildren} */
export const button = (content, onClick, attributes) =>
  h("button", { type: "button", onClick, ...attributes }, content);

/** @type {(name: keyof typeof ICONS, label: string, onClick: () => void, attributes?: {}) => ComponentChildren} */
export const iconButton = (name, label, onClick, attributes) =>
  button(icon(name), onClick, { class: "quiet square", title: label, "aria-label": label, ...attributes });

/**
 * A row of buttons of which one is chosen. Choosing that one again does nothing.
 * @template T
 * @param {string} label
 * @param {[T, ComponentChildren][]} options
 * @param {T} chosen
 * @param {(option: T) => void} choose
 */
export function choice(label, options, chosen, choose) {
  const buttons = options.map(([option, content]) =>
    button(content, () => option === chosen || choose(option), { "aria-pressed": option === chosen }),
  );
  return h("div", { class: "choice", role: "group", "aria-label": label }, buttons);
}

/** @type {[boolean, string][]} */
const CONVENTIONS = [
  [false, "Normal play"],
  [true, "Misère play"],
];

/** @type {(misere: boolean, choose: (misere: boolean) => void) => ComponentChildren} */
export const conventionChoice = (misere, choose) =>
  choice("How the game is won", CONVENTIONS, misere, choose);

/** @type {(title: string, ...content: ComponentChildren[]) => ComponentChildren} */
export const panel = (title, ...content) =>
  h(
    "section",
    { class: "panel", "aria-label": title, "data-region": title, tabindex: -1 },
    h("h2", null, title),
    ...content,
  );
