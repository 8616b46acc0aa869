// Small controls that several views use.

/** @import { Fault } from "../api.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { retry } from "../queries.js";
import { session } from "../state/session.js";
import { table } from "../state/table.js";
import { h } from "../vendor/preact.js";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  close: "M6 6l12 12M18 6 6 18",
  negate: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  wins: "m5 13 5 5 9-11",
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

/** @type {(name: keyof typeof ICONS, label: string, onClick: () => void, disabled?: boolean) => ComponentChildren} */
export const iconButton = (name, label, onClick, disabled = false) =>
  button(icon(name), onClick, { class: "quiet square", title: label, "aria-label": label, disabled });

/**
 * A row of buttons of which one is chosen.
 * @template T
 * @param {string} label
 * @param {[T, ComponentChildren][]} options
 * @param {T} chosen
 * @param {(option: T) => void} choose
 */
export function choice(label, options, chosen, choose) {
  const buttons = options.map(([option, content]) =>
    button(content, () => choose(option), { "aria-pressed": option === chosen }),
  );
  return h("div", { class: "choice", role: "group", "aria-label": label }, buttons);
}

/**
 * A whole number of any size, with a button either side.
 * @param {string} label
 * @param {string | number} value
 * @param {(value: string) => void} set
 * @param {{ least?: number, most?: number, isBare?: boolean }} [options] A bare one is only the field.
 */
export function stepper(label, value, set, { least = 0, most = Infinity, isBare = false } = {}) {
  const number = BigInt(value);
  /** @param {Event} event */
  const onChange = ({ currentTarget }) => {
    const input = /** @type {HTMLInputElement} */ (currentTarget);
    const typed = /^\s*\d+\s*$/.test(input.value) ? BigInt(input.value) : number;
    input.value = String(typed < least ? least : typed > most ? most : typed);
    if (input.value !== String(value)) set(input.value);
  };
  /**
   * Only a new value is written into the field, so that a redrawing never undoes typing.
   * @param {HTMLInputElement | null} input
   */
  const ref = (input) => {
    if (input && input.defaultValue !== String(value)) input.value = input.defaultValue = String(value);
  };
  const field = { ref, inputmode: "numeric", "aria-label": label, onChange };
  const input = h("input", /** @type {{}} */ (field));
  if (isBare) return h("div", { class: "stepper" }, input);
  return h("div", { class: "stepper" }, [
    h("span", null, label),
    iconButton("minus", `${label}: one fewer`, () => set(String(number - 1n)), number <= least),
    input,
    iconButton("plus", `${label}: one more`, () => set(String(number + 1n)), number >= most),
  ]);
}

/** @type {(title: string, ...content: ComponentChildren[]) => ComponentChildren} */
export const panel = (title, ...content) =>
  h("section", { class: "panel", "aria-label": title }, h("h2", null, title), ...content);

export const working = () => h("span", { class: "working" }, "Working");

function tryAgain() {
  retry();
  table.retry();
  session.match?.proceed();
}

/**
 * An error, with its place marked if the text that it is about is given.
 * @param {Fault} error
 * @param {string} [source]
 */
export function fault({ kind, message, span }, source) {
  const AROUND = 40;
  const sentence = `${message[0].toUpperCase()}${message.slice(1)}${/[.?]$/.test(message) ? "" : "."}`;
  const place =
    span &&
    source &&
    h("code", null, [
      (span.start > AROUND ? "…" : "") + source.slice(Math.max(span.start - AROUND, 0), span.start),
      h("mark", null, source.slice(span.start, Math.min(span.end, span.start + 2 * AROUND)) || " "),
      source.slice(span.end, span.end + AROUND) + (source.length > span.end + AROUND ? "…" : ""),
    ]);
  return h("div", { class: `fault ${kind}`, role: "alert" }, [
    kind === "limit" && h("strong", null, "That is too large to work out here."),
    h("p", null, sentence),
    place,
    kind === "interrupted" && button("Try again", tryAgain),
  ]);
}
