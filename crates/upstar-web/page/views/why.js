// The worked solution. Every game that a step takes as given opens into its own.

/** @import { Opening, Step } from "../answers.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { conventionOf } from "../api.js";
import { figure } from "../figures/figure.js";
import { brief, math, prose } from "../math.js";
import { query } from "../queries.js";
import { visit } from "../state/navigation.js";
import { change, session } from "../state/session.js";
import { h } from "../vendor/preact.js";
import { button } from "./controls.js";
import { unanswered } from "./waiting.js";

/** The terms of a game side by side, with their signs. @type {(expression: string, isNamed?: boolean) => ComponentChildren} */
function drawn(expression, isNamed = true) {
  const terms = query("read", { expression }).answer?.terms ?? [];
  return terms.map((term, index) => {
    const isNegative = term.diagram && term.expression.startsWith("-");
    return [(isNegative || index > 0) && h("span", null, isNegative ? "−" : "+"), figure(term, { isNamed })];
  });
}

/** @type {(expression: string, isNamed?: boolean) => ComponentChildren} */
export const pictures = (expression, isNamed) => h("div", { class: "miniature" }, drawn(expression, isNamed));

/**
 * A value and what has it, or a claim. It opens if there is an expression to explain.
 * @param {string | undefined} value
 * @param {ComponentChildren} label
 * @param {Opening | undefined} opening
 * @param {string} key
 * @returns {ComponentChildren}
 */
function option(value, label, opening, key) {
  const summary = [value && h("span", { class: "worth" }, math(brief(value, 80))), h("span", null, label)];
  const isCutOff = (opening?.position ?? "").endsWith("...") || opening?.expression.endsWith("...");
  if (!opening || isCutOff) return h("li", { class: "option" }, h("div", null, summary));
  const { expression, position = expression } = opening;
  const { unfolded } = session;
  const isOpen = unfolded.includes(key);
  const toggle = () =>
    change({ unfolded: isOpen ? unfolded.filter((it) => it !== key) : [...unfolded, key] });
  const put = button("Put on the table", () => visit(position), { class: "quiet" });
  return h("li", { class: "option" }, [
    button(summary, toggle, { "aria-expanded": isOpen }),
    isOpen &&
      h(
        "div",
        { class: "opened" },
        h("div", { class: "miniature" }, drawn(position), put),
        explanation(expression, key),
      ),
  ]);
}

/** @type {(cell: string, text: string) => boolean} */
const isShownAs = (cell, text) => (cell.endsWith("...") ? text.startsWith(cell.slice(0, -3)) : cell === text);

/** @type {(step: Step, row: number, column: number) => ComponentChildren} */
function cell({ table, figures }, row, column) {
  const position = figures[row][column];
  return position ? pictures(position, false) : prose(table[row][column]);
}

/** @type {(step: Step) => ComponentChildren} */
function grid(step) {
  const [heading, ...rows] = step.table.map((cells, row) =>
    h(
      "tr",
      null,
      cells.map((_, column) => h(row ? "td" : "th", null, cell(step, row, column))),
    ),
  );
  const table = h("table", null, h("thead", null, heading), h("tbody", null, rows));
  return h("div", { class: "scroller", tabindex: 0 }, table);
}

/** @param {Step} step */
const words = ({ text, caption, figure }) => [
  h("p", null, prose(caption ?? text)),
  figure && pictures(figure),
];

/** @type {(it: Step, path: string) => ComponentChildren} */
function step(it, path) {
  // A table of moves or of parts becomes the list that opens them.
  const [heading = [], ...rows] = it.table;
  const listed = heading[0] === "value" && heading.length === 2 ? heading[1] : null;
  const rest = new Set(it.opens);
  const options = (listed ? rows : []).map(([value, label], index) => {
    const position = it.figures[index + 1][1];
    /** @type {(opening: Opening) => boolean} */
    const isThis = (opening) =>
      !opening.claim && (position ? opening.expression === position : isShownAs(value, opening.value));
    const opening = [...rest].find(isThis);
    if (opening) rest.delete(opening);
    return option(value, listed === "part" ? cell(it, index + 1, 1) : label, opening, `${path} ${index}`);
  });
  const others = [...rest].map((opening, index) => {
    const { value, expression, claim } = opening;
    const isDrawn = !claim && /\w\(/.test(expression) && !expression.endsWith("...");
    const written = claim ? prose(claim) : h("code", null, brief(expression, 120));
    const label = isDrawn ? pictures(expression, false) : written;
    return option(claim ? undefined : value, label, opening, `${path} +${index}`);
  });
  const list = h("ul", null, options, others);
  const isFolded = it.rule === "canonical" && others.length > 1;
  return h("li", null, [
    words(it),
    !listed && it.table.length > 0 && grid(it),
    isFolded
      ? h("details", null, h("summary", null, "Why not?"), list)
      : options.length + others.length > 0 && list,
  ]);
}

/** A solution that is written out whole. @param {Step[]} steps */
export function solution(steps) {
  const items = steps.map((it) =>
    h(
      "li",
      it.depth > 0 ? { style: { "--depth": String(it.depth) } } : {},
      words(it),
      it.table.length > 0 && grid(it),
    ),
  );
  return h("ol", { class: "steps" }, items);
}

/** @type {(expression: string, path?: string) => ComponentChildren} */
export function explanation(expression, path = expression) {
  const reply = query("explain", { expression, basic: session.basic, convention: conventionOf(session) });
  if (!reply.answer) return unanswered(reply);
  // Below the top, only a value is in question; or else only who wins, and then there is no value.
  const all = reply.answer.steps;
  const end = all.findIndex(({ rule }) => rule === "outcome");
  const steps = path === expression || end < 0 ? all : all.slice(0, end);
  return h(
    "ol",
    { class: "steps" },
    steps.map((it, index) => step(it, `${path} ${index}`)),
  );
}
