// The worksheet: statements on one side, and their results on the other.

/** @import { Answers } from "../api.js" */
import { SAMPLE_SHEET } from "../classics.js";
import { classes } from "../figures/parts.js";
import { brief, math } from "../math.js";
import { query } from "../queries.js";
import { change, session } from "../state/session.js";
import { h } from "../vendor/preact.js";
import { button, fault, working } from "./controls.js";
import { thermograph } from "./thermograph.js";

/** A pause in typing this long, in milliseconds, brings the results up to date. */
const PAUSE = 300;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {Answers["worksheet"] | undefined} */
let last;

/** @param {string} sheet */
function write(sheet) {
  change({ sheet });
  clearTimeout(timer);
  timer = setTimeout(() => change({ settledSheet: session.sheet }), PAUSE);
}

/** @param {Answers["worksheet"]["results"][number]} result */
function line({ input, value, error }) {
  const isThermograph = value?.thermograph && !value.outcome;
  return h("li", null, [
    !error?.span && h("code", null, brief(input, 200)),
    error && fault(error, input),
    value &&
      (isThermograph && value.thermograph
        ? thermograph(value.thermograph)
        : h("div", { class: "answer" }, math(value.unicode))),
  ]);
}

export function worksheetView() {
  const { sheet, settledSheet: text } = session;
  const { answer, error } = text.trim()
    ? query("worksheet", { text })
    : { answer: { results: [], complete: true }, error: undefined };
  last = answer ?? last;
  const field = {
    value: sheet,
    placeholder: SAMPLE_SHEET,
    "aria-label": "Statements",
    spellcheck: false,
    autocapitalize: "off",
    autocorrect: "off",
    onInput: (/** @type {Event} */ event) =>
      write(/** @type {HTMLTextAreaElement} */ (event.currentTarget).value),
  };
  const invitation = [
    h(
      "p",
      { class: "muted" },
      "Write anything that upstar eval takes. Each result appears here as you type, and := names it for the lines below.",
    ),
    button("Try the examples", () => write(SAMPLE_SHEET), { class: "primary" }),
  ];
  return h("div", { class: "worksheet" }, [
    h("textarea", /** @type {{}} */ (field)),
    h("section", { class: "panel", "aria-label": "Results", "aria-busy": !answer && !error }, [
      h("h2", null, "Results", !answer && !error && working()),
      error
        ? fault(error)
        : h("ol", { class: classes("results", !answer && "stale") }, last?.results.map(line)),
      answer?.complete === false && h("small", null, "Any later statements were left out."),
      !sheet.trim() && invitation,
    ]),
  ]);
}
