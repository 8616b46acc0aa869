// The worksheet: numbered lines, each with its result beside it. Every statement is a question of its own,
// so a slow one holds up only those that use it.

/** @import { Answers, Noted, Value } from "../answers.js" */
/** @import { Reply } from "../task.js" */
import { SAMPLE_SHEET } from "../classics.js";
import { classes } from "../figures/parts.js";
import { brief, math } from "../math.js";
import { query } from "../queries.js";
import { redraw } from "../redraw.js";
import { change, session } from "../state/session.js";
import { sheets, sheetText, writeSheet } from "../state/sheets.js";
import { freshId } from "../storage.js";
import { h } from "../vendor/preact.js";
import { button, choice, icon, PLAIN_TEXT } from "./controls.js";
import { CopyLink, download } from "./share.js";
import { thermograph } from "./thermograph.js";
import { displayed, notesOn, outcomeOf } from "./value.js";
import { fault, sentence, unanswered, working } from "./waiting.js";

/** A pause in typing this long, in milliseconds, brings the results up to date. */
const PAUSE = 300;
const FEWEST_LINES = 9;

/** While the user types, the text as it was at the last pause. @type {{ text: string, timer: number } | undefined} */
let typing;
/** The last statements to be read, which stay until the next come. @type {{ id?: string, answer?: Answers["statements"] }} */
let last = {};
/** The statement whose result is shown in full. @type {string | undefined} */
let opened;

/** @param {string} text */
function type(text) {
  clearTimeout(typing?.timer);
  const timer = setTimeout(() => {
    typing = undefined;
    redraw();
  }, PAUSE);
  typing = { text: typing?.text ?? sheetText(), timer };
  opened = undefined;
  writeSheet(text);
}

/** @type {(input: string, reply: Reply<Noted<Value>>, key: string) => import("../vendor/preact.js").ComponentChildren} */
function result(input, reply, key) {
  const { answer, error } = reply;
  if (!answer && !error) return working(reply.stop);
  if (error?.kind === "interrupted") return fault(reply);
  const isOpen = opened === key;
  const toggle = () => {
    opened = isOpen ? undefined : key;
    redraw();
  };
  const graph = answer?.thermograph && thermograph(answer.thermograph);
  const summary = answer
    ? h("span", { class: "answer" }, graph && !answer.outcome && graph[0], math(brief(answer.unicode, 200)))
    : error && h("span", { class: `slip ${error.kind}` }, sentence(error));
  const whole = () =>
    answer
      ? [displayed(answer), outcomeOf(answer), answer.thermograph && thermograph(answer.thermograph)]
      : fault(reply, input);
  return [
    button(summary, toggle, { "aria-expanded": isOpen, title: "Show it in full" }),
    notesOn(answer),
    isOpen && h("div", { class: "panel whole" }, whole()),
  ];
}

/** @param {Answers["statements"]["statements"]} statements */
function results(statements) {
  const rows = [...Map.groupBy(statements, ({ line }) => line)].map(([line, own]) => {
    const shown = own.map(({ input, needs }, at) => {
      const reply = query("value", { expression: input, given: needs.map((need) => statements[need].input) });
      return result(input, reply, `${line} ${at}`);
    });
    return h("li", { key: line, value: line, style: { "--line-number": line } }, [
      h("span", { class: "unseen" }, `Line ${line}: `),
      shown,
    ]);
  });
  return h("ol", { class: "results", "aria-label": "Results" }, rows);
}

/** @param {string} text */
function toolbar(text) {
  /** @type {[string, string][]} */
  const tabs = sheets.all.map(({ id, text }) => [
    id,
    brief(text.trim().split("\n")[0].replace(/^#\s*/, ""), 24) || "Blank",
  ]);
  /** @param {string} sheetId */
  const show = (sheetId) => {
    typing = opened = undefined;
    change({ sheetId });
  };
  return h("div", { class: "row toolbar" }, [
    choice("Worksheets", text ? tabs : [...tabs, [session.sheetId, "New worksheet"]], session.sheetId, show),
    button([icon("plus"), "New"], () => show(freshId()), { disabled: !text }),
    button("Save", () => download("worksheet.txt", text, "text/plain"), { disabled: !text }),
    h(CopyLink, null),
  ]);
}

export function worksheetView() {
  const [id, text] = [session.sheetId, sheetText()];
  const reply = query("statements", { text: typing?.text ?? text });
  if (reply.answer || reply.error || last.id !== id) last = { id, answer: reply.answer };
  const count = Math.max(text.split("\n").length + 1, FEWEST_LINES);
  const field = {
    ...PLAIN_TEXT,
    value: text,
    rows: count,
    wrap: "off",
    placeholder: "g := Domineering(2, 3)",
    "aria-label": "Statements",
    onInput: (/** @type {Event} */ event) =>
      type(/** @type {HTMLTextAreaElement} */ (event.currentTarget).value),
  };
  const numbers = Array.from({ length: count }, (_, index) => index + 1).join("\n");
  return [
    toolbar(text),
    h("div", { class: classes("worksheet", (typing || !reply.answer) && "typing") }, [
      h("div", { class: "numbers", "aria-hidden": "true" }, numbers),
      h("textarea", /** @type {{}} */ (field)),
      results(last.answer?.statements ?? []),
    ]),
    !last.answer && unanswered(reply),
    last.answer?.complete === false &&
      h("p", { class: "fault limit" }, `A worksheet holds ${last.answer.statements.length} statements.`),
    h("div", { class: "row" }, [
      !text && button("Try the examples", () => writeSheet(SAMPLE_SHEET), { class: "primary" }),
      h(
        "small",
        null,
        "Each result appears as you type, and := names it for the lines below. Click one to see it in full.",
      ),
    ]),
  ];
}
