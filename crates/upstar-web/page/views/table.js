// The table: the expression, a card for each game in it, and what they come to.

/** @import { Answers, Diagram, Move, Player, Term, Value } from "../answers.js" */
/** @import { Reply } from "../task.js" */
import { conventionOf } from "../api.js";
import { CLASSICS } from "../classics.js";
import { figure } from "../figures/figure.js";
import { classes } from "../figures/parts.js";
import { brief, math } from "../math.js";
import { query } from "../queries.js";
import { change, session } from "../state/session.js";
import { table } from "../state/table.js";
import { negated, redrawn } from "../terms.js";
import { h } from "../vendor/preact.js";
import { adder } from "./adder.js";
import { card, isIn } from "./card.js";
import { button, choice, conventionChoice, iconButton, PLAIN_TEXT, panel } from "./controls.js";
import { Export } from "./export.js";
import { moveList, pointAt } from "./moves.js";
import { rulesEditor } from "./rules.js";
import { thermograph } from "./thermograph.js";
import { brushes, brushOf, footnotes, sizes } from "./tools.js";
import { forget, lingering, verdict } from "./verdict.js";
import { fault, unanswered, working } from "./waiting.js";
import { explanation } from "./why.js";

/** @type {[Player | null, string][]} */
const MARKS = [
  [null, "Hide"],
  ["left", "Left's"],
  ["right", "Right's"],
];

function expressionBar() {
  const { expression, typedIn, classic } = table.now;
  const field = {
    ...PLAIN_TEXT,
    value: expression,
    rows: 1,
    placeholder: "Type a game: Nim(1, 2)",
    "aria-label": "Expression",
    "aria-invalid": Boolean(table.error),
    onInput: (/** @type {Event} */ event) =>
      table.type(/** @type {HTMLTextAreaElement} */ (event.currentTarget).value),
    onFocus: () => table.unfold(),
    onKeyDown: (/** @type {KeyboardEvent} */ event) =>
      event.key === "Enter" && !event.shiftKey && event.preventDefault(),
  };
  const question = CLASSICS.find(({ title }) => title === classic)?.question;
  return h("div", { class: "bar" }, [
    h(
      "div",
      { class: "field", "data-text": brief(table.lastWritten, 2000) },
      h("textarea", /** @type {{}} */ (field)),
    ),
    iconButton("undo", "Undo", () => table.undo(), { disabled: table.past.length === 0 }),
    iconButton("redo", "Redo", () => table.redo(), { disabled: table.future.length === 0 }),
    typedIn === undefined && fault(table.reading, expression),
    question && h("p", { class: "question" }, h("strong", null, `${classic}. `), question),
  ]);
}

/** @type {(index: number, value: Reply<Value>, marks: Move[]) => import("../vendor/preact.js").ComponentChildren} */
function termCard(index, { answer, error }, marks) {
  const { terms } = table.now;
  const term = terms[index];
  /** @type {(...replacements: Term[]) => void} */
  const replace = (...replacements) => table.draw(table.now.terms.toSpliced(index, 1, ...replacements));
  /** @type {(diagram: Diagram) => void} */
  const apply = (diagram) => replace(redrawn(term, diagram));
  const negate = () => replace(negated(term));
  const edit = term.frame && term.diagram ? { brush: brushOf(term), apply } : undefined;
  const isHere = isIn(terms, index);
  const value = answer
    ? math(brief(answer.unicode, 48))
    : error
      ? h("span", { class: "muted" }, "unknown")
      : working();
  return card(terms, index, {
    actions: [
      term.diagram && iconButton("negate", "Negate", negate),
      iconButton("close", "Take off the table", () => replace(), { "data-once": true }),
    ],
    // Above the picture, they stay where they are when it grows.
    above: edit && h("div", { class: "tools" }, sizes(term, apply), brushes(term)),
    beside: edit && term.rules !== undefined && rulesEditor(index),
    figure: figure(term, {
      edit,
      marks: marks.filter(isHere),
      point: pointAt,
      lit: marks.find((move) => move === session.pointed && isHere(move)),
    }),
    below: [
      edit && h("div", { class: "footnotes" }, footnotes(term, apply)),
      terms.length > 1 &&
        h("footer", null, h("span", { class: "muted" }, session.misere ? "Outcome" : "Value"), value),
    ],
  });
}

/** @param {Reply<Answers["moves"]>} moves */
function movesPanel(moves) {
  const { answer } = moves;
  const list = answer
    ? [h("p", null, answer.verdict), moveList(answer.moves, ({ position }) => table.moveTo(position))]
    : unanswered(moves);
  return panel(
    "Moves",
    choice("Mark the moves", MARKS, session.marks, (marks) => change({ marks })),
    session.marks && list,
  );
}

function conventionPanel() {
  /** @param {boolean} misere */
  const choose = (misere) => {
    forget();
    change({ misere, pointed: null });
  };
  const rule = `Whoever cannot move ${session.misere ? "wins" : "loses"}.`;
  return panel("Winning", conventionChoice(session.misere, choose), h("small", null, rule));
}

/**
 * The total waits for its terms, which the engine then remembers. Stopping it stops them.
 * @param {Reply<Value>[]} values
 * @returns {Reply<Value>}
 */
function totalOf(values) {
  const { expression, isRead } = table.now;
  if (!isRead) return { stop: table.reading?.stop };
  const open = values.filter(({ answer }) => !answer);
  if (open.length === 0) return query("value", { expression, convention: conventionOf(session) });
  /** @param {"stop" | "retry"} action */
  const all = (action) => () => {
    for (const value of open) value[action]?.();
  };
  const error = open.every((value) => value.error) ? open[0].error : undefined;
  return { error, stop: all("stop"), retry: all("retry") };
}

export function tableView() {
  const { expression, terms, isRead, typedIn } = table.now;
  const convention = conventionOf(session);
  if (!expression.trim()) {
    forget();
    return h("div", { class: "bench empty" }, expressionBar(), h("div", { class: "games" }, adder()));
  }
  const values =
    terms.length > 1 ? terms.map((term) => query("value", { expression: term.expression, convention })) : [];
  const total = totalOf(values);
  const shown = lingering(total);
  const player = session.marks;
  const moves = player && total.answer?.outcome ? query("moves", { expression, player, convention }) : {};
  const cards = terms.map((_, index) => termCard(index, values[index] ?? total, moves.answer?.moves ?? []));
  const { basic } = session;
  const tools = button("Basic tools only", () => change({ basic: !basic, unfolded: [] }), {
    "aria-pressed": basic,
  });
  const isSound = !total.error && !table.error;
  return h("div", { class: "bench" }, [
    expressionBar(),
    verdict(total, shown),
    h("div", { class: "games" }, [
      h("div", { class: classes("cards", !isRead && typedIn === undefined && "stale") }, cards),
      adder(),
      session.why &&
        isSound &&
        h("div", { class: "why" }, panel("Why", total.answer ? explanation(expression) : working(), tools)),
    ]),
    h("div", { class: "aside" }, [
      isSound && shown?.outcome !== null && movesPanel(moves),
      shown?.thermograph && panel("Thermograph", thermograph(shown.thermograph)),
      conventionPanel(),
      terms.length > 0 && h(Export, { expression }),
    ]),
  ]);
}
