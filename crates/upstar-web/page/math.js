// Sets values in mathematical type. Unlike MathML, the result can break across lines.

import { h } from "./vendor/preact.js";

/** A fraction, or the index of a sum of powers of up. */
const SPECIAL = /(\d+\/(?:\d+|ω)|(?<=[↑↓])\[\d+\])/;
/** A line may break after a comma or a run of bars. */
const BREAK = /(?<=,)|(?<=\|)(?!\|)/;

/** @param {string} text */
function special(text) {
  if (text.startsWith("[")) return h("sup", null, text);
  const [above, below] = text.split("/");
  // The hidden slash is for copying and for screen readers.
  const parts = [h("span", null, above), h("span", { class: "unseen" }, "/"), h("span", null, below)];
  return text.length > 24 ? text : h("span", { class: "fraction" }, parts);
}

/**
 * Words with values among them.
 * @param {string} text
 */
export function prose(text) {
  return text.split(SPECIAL).map((piece, index) => (index % 2 ? special(piece) : piece));
}

/**
 * A value, as the engine writes it in Unicode.
 * @param {string} text
 */
export function math(text) {
  const runs = text.split(BREAK).map((run) => {
    const [option, bars] = run.split(/(\|+)$/);
    const kind = run.endsWith(",") ? "run comma" : "run";
    return h("span", { class: kind }, prose(option), bars && h("span", { class: "bars" }, bars));
  });
  return h("span", { class: "math" }, runs);
}

/**
 * `text`, cut to at most `most` characters.
 * @param {string} text
 * @param {number} most
 */
export function brief(text, most) {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
