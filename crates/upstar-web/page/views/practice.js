// Practice: one problem of a set at a time, with its hint, its verdict and its solution.

/** @import { Answers, Problem } from "../answers.js" */
/** @import { Reply } from "../task.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { figure } from "../figures/figure.js";
import { classes } from "../figures/parts.js";
import { math, prose } from "../math.js";
import { query } from "../queries.js";
import { attemptAt, give, keyOf, newSet, practice, turnTo } from "../state/practice.js";
import { h } from "../vendor/preact.js";
import { boards } from "./boards.js";
import { button, choice, icon, PLAIN_TEXT, panel } from "./controls.js";
import { fileOpener, handIn, paperChooser } from "./homework.js";
import { moveList } from "./moves.js";
import { CopyLink } from "./share.js";
import { notesOn } from "./value.js";
import { fault, unanswered } from "./waiting.js";
import { pictures, solution } from "./why.js";

const GENERAL = [
  { name: "", title: "A first course" },
  { name: "numbers", title: "Numbers" },
  { name: "mex", title: "The mex rule" },
  { name: "forms", title: "Canonical forms" },
  { name: "sums", title: "Sums" },
];
/** @type {[number, string][]} */
const LEVELS = [1, 2, 3, 4, 5].map((level) => [level, String(level)]);
/** @type {Partial<Record<Problem["kind"], [string, string][]>>} */
const CHOICES = {
  winner: [
    ["L", "Left"],
    ["R", "Right"],
    ["N", "Whoever starts"],
    ["P", "Whoever goes second"],
  ],
  compare: [
    ["<", "G < H"],
    ["=", "G = H"],
    [">", "G > H"],
    ["<>", "Confused"],
  ],
};

/** @type {(problem: Problem) => Reply<Answers["mark"]> | undefined} */
function marking(problem) {
  const { expression, kind, player = "left" } = problem;
  const answer = practice.answers.get(keyOf(problem));
  return answer === undefined ? undefined : query("mark", { expression, answer, kind, player });
}

function setup() {
  const { topic, level } = practice.set;
  const known = [...GENERAL, ...(query("rulesets").answer?.rulesets ?? [])];
  // A link may name a ruleset with arguments.
  const topics = known.some(({ name }) => name === topic) ? known : [...known, { name: topic, title: topic }];
  /** @param {Event} event */
  const onChange = (event) => newSet({ topic: /** @type {HTMLSelectElement} */ (event.currentTarget).value });
  const options = topics.map(({ name, title }) => h("option", { value: name }, title));
  return h("div", { class: "row" }, [
    h("select", /** @type {{}} */ ({ "aria-label": "Topic", value: topic, onChange }), options),
    h("span", { class: "muted", "aria-hidden": "true" }, "Level"),
    choice("Level", LEVELS, level, (level) => newSet({ level })),
    button("New set", () => newSet()),
    fileOpener(),
    h(CopyLink, null),
  ]);
}

/** @param {Problem[]} problems */
function progress(problems) {
  const verdicts = problems.map((problem) => marking(problem)?.answer);
  /** @type {[number, ComponentChildren][]} */
  const places = verdicts.map((verdict, index) => {
    const result = verdict?.simplest ? "wins" : "loses";
    const said = h("span", { class: "unseen" }, verdict?.simplest ? " right" : ` ${verdict?.verdict}`);
    return [index, [String(index + 1), verdict && h("span", { class: result }, icon(result), said)]];
  });
  const right = verdicts.filter((verdict) => verdict?.simplest).length;
  return h("div", { class: "row progress" }, [
    choice("Problems", places, practice.at, (at) => turnTo({ at })),
    h("small", null, `${right} of ${problems.length} right`),
  ]);
}

/** @param {Problem} problem */
function statement({ games, written }) {
  return games.map((expression, index) => {
    const formula = written[index];
    const terms = formula ? [] : (query("read", { expression }).answer?.terms ?? []);
    const drawn = terms.map((term, at) => [
      at > 0 && h("span", null, "+"),
      h("div", null, figure(term, { isNamed: true })),
    ]);
    return h("div", { class: "posed" }, h("span", null, `${"GH"[index]} =`), formula ? math(formula) : drawn);
  });
}

/** @param {Problem} problem */
function moveChooser(problem) {
  const attempt = attemptAt(problem);
  const legal = query("legal", { expression: problem.expression, player: attempt.you });
  const moves = legal.answer && moveList(legal.answer.moves, (move) => attempt.play(move));
  const isDrawn = !problem.written[0];
  return [
    isDrawn ? h("div", { class: "cards" }, boards(attempt, legal.answer, [])) : statement(problem),
    fault(attempt.task),
    isDrawn ? h("details", null, h("summary", null, "Tap your move, or choose it here"), moves) : moves,
  ];
}

/** @param {Problem} problem */
function answerer(problem) {
  const given = practice.answers.get(keyOf(problem));
  const choices = CHOICES[problem.kind];
  if (choices) return choice("Your answer", choices, given ?? "", (answer) => give(problem, answer));
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    give(problem, String(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("answer")));
  };
  const placeholder = "Type your answer";
  const field = { ...PLAIN_TEXT, name: "answer", "aria-label": "Your answer", placeholder, required: true };
  return [
    h("form", { class: "row", onSubmit }, [
      h("input", /** @type {{}} */ ({ ...field, defaultValue: given })),
      h("button", { class: "primary" }, "Check"),
    ]),
    h("small", null, problem.instructions),
  ];
}

/** @param {Problem} problem */
function verdict(problem) {
  const reply = marking(problem);
  if (!reply) return null;
  if (!reply.answer) return fault(reply, reply.error?.input) ?? unanswered(reply);
  const { correct, parts } = reply.answer;
  return h("div", { class: classes("marked", correct && "correct") }, [
    parts.map(({ text, figure }) => [text && h("p", null, prose(text)), figure && pictures(figure)]),
    notesOn(reply.answer),
  ]);
}

/** @param {Problem[]} problems */
function problemPanel(problems) {
  const { at, isHinted, isSolved } = practice;
  const problem = problems[at];
  const isMove = problem.kind === "move" || problem.kind === "best";
  const toggle = (/** @type {Partial<typeof practice>} */ changes) => () =>
    turnTo({ isHinted, isSolved, ...changes });
  const content = [
    // A card has its own rules.
    problem.rules && !isMove && h("p", { class: "muted" }, problem.rules),
    !isMove && statement(problem),
    h("p", { class: "task" }, prose(problem.task)),
    isMove && moveChooser(problem),
    answerer(problem),
    h("div", { role: "status" }, verdict(problem)),
    h("div", { class: "row" }, [
      button("Hint", toggle({ isHinted: !isHinted }), { "aria-expanded": isHinted }),
      button("Solution", toggle({ isSolved: !isSolved }), { "aria-expanded": isSolved }),
      button("Next", () => turnTo({ at: at + 1 }), { disabled: at + 1 === problems.length }),
    ]),
    isHinted && h("p", { class: "hint" }, prose(problem.hint)),
    isSolved && [h("p", { class: "task" }, "Answer: ", prose(problem.answer)), solution(problem.steps)],
  ];
  return panel(`${at + 1}. ${problem.title}`, h("div", { class: "problem", key: keyOf(problem) }, content));
}

export function practiceView() {
  if (practice.unchosen) return h("div", { class: "practice" }, setup(), paperChooser(practice.unchosen));
  const { topic, saved, ...set } = practice.set;
  const reply = saved
    ? query("set", { text: saved })
    : query("quiz", { ...set, topics: topic ? [topic] : [] });
  const problems = reply.answer?.problems;
  if (problems) practice.at = Math.min(practice.at, problems.length - 1);
  return h("div", { class: "practice" }, [
    setup(),
    saved && reply.answer && handIn(reply.answer),
    problems ? [progress(problems), problemPanel(problems)] : unanswered(reply),
  ]);
}
