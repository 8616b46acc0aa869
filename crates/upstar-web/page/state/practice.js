// The set of problems in view, and the answers that have been given. The engine makes and marks the problems.

/** @import { Answers, Move, Problem } from "../answers.js" */
/** @import { ProblemSet } from "../link.js" */
import { redraw } from "../redraw.js";
import { Match } from "./match.js";

/** @typedef {{ papers: { student?: string }[] }} SavedClass */

/** The most answers that are kept. */
const MAX_KEPT = 500;

const freshSeed = () => Math.floor(Math.random() * 1e6);

export const practice = {
  set: /** @type {ProblemSet} */ ({ topic: "", level: 1, count: 10, seed: freshSeed() }),
  /** The place in the set of the problem in view. */
  at: 0,
  /** The last answer to each problem, in whichever set it came up. @type {Map<string, string>} */
  answers: new Map(),
  isHinted: false,
  isSolved: false,
  /** What the student calls themselves in the file of their answers. */
  name: "",
  /** A saved set with a paper for each student, until one of them is chosen. @type {SavedClass | null} */
  unchosen: null,
};

/** @param {Problem} problem */
export const keyOf = ({ kind, player, expression }) => `${kind} ${player ?? ""} ${expression}`;

/** @param {Partial<typeof practice>} changes */
export function turnTo(changes) {
  Object.assign(practice, { isHinted: false, isSolved: false }, changes);
  redraw();
}

/** @param {ProblemSet} set */
export function openSet(set) {
  const isOpen = JSON.stringify(set) === JSON.stringify(practice.set);
  if (!isOpen || practice.unchosen) turnTo({ set, at: isOpen ? practice.at : 0, unchosen: null });
}

/** @param {Partial<ProblemSet>} [changes] */
export const newSet = (changes) =>
  openSet({ ...practice.set, ...changes, saved: undefined, seed: freshSeed() });

/**
 * Opens one student's paper of a set. The link then holds no other student's name or problems.
 * @type {(set: SavedClass, place: number) => void}
 */
export function openPaper(set, place) {
  const { aliases: _, ...paper } = /** @type {{ aliases?: string[] }} */ (set.papers[place]);
  openSet({ ...practice.set, saved: JSON.stringify({ ...set, papers: [paper] }) });
}

/**
 * What the page needs to know of a saved set. The engine reads the rest, and says what is wrong with a bad one.
 * @type {(text?: string) => SavedClass | null}
 */
function skim(text) {
  try {
    const set = JSON.parse(text ?? "");
    return set.papers.length > 0 && set.papers.every(Boolean) ? set : null;
  } catch {
    return null;
  }
}

/** @param {string} text The contents of a file that `upstar quiz --save` wrote. */
export function openSaved(text) {
  const set = skim(text);
  if (!set) openSet({ ...practice.set, saved: text.slice(0, 1000) || " " });
  else if (set.papers.length > 1) turnTo({ unchosen: set });
  else openPaper(set, 0);
}

/** Whose paper is open, if it is one student's. */
export const owner = () => skim(practice.set.saved)?.papers[0].student;

/**
 * The answers as a file for `upstar mark --set`.
 * @param {Answers["set"]} set
 */
export function answersFile({ problems, code }) {
  // After an apostrophe, a spreadsheet takes nothing for a date or a formula.
  const cell = (/** @type {string} */ text) =>
    text && `"'${text.replace(/\s+/g, " ").replaceAll('"', '""')}"`;
  const answers = problems.map((problem) => practice.answers.get(keyOf(problem)) ?? "");
  const heading = ["name", "upstar set", ...problems.map((_, place) => place + 1)];
  return `\ufeff${heading}\r\n${[owner() ?? practice.name, code, ...answers].map(cell)}\r\n`;
}

/** @type {(problem: Problem, answer: string) => void} */
export function give(problem, answer) {
  const { answers } = practice;
  answers.delete(keyOf(problem));
  answers.set(keyOf(problem), answer);
  for (const key of [...answers.keys()].slice(0, -MAX_KEPT)) answers.delete(key);
  redraw();
}

/** A game in which the first move is an answer, and is never made. */
class Attempt extends Match {
  /** @param {Problem} problem */
  constructor(problem) {
    const { expression: start, player: you = "left" } = problem;
    super({ id: keyOf(problem), table: start, start, at: "", you, first: you, moves: [], isOver: false });
    this.problem = problem;
  }

  /** @param {Move} move */
  play({ move }) {
    this.picked = null;
    give(this.problem, move);
  }
}

/** @type {Attempt | undefined} */
let attempt;

/** @param {Problem} problem */
export function attemptAt(problem) {
  if (attempt?.game.id !== keyOf(problem)) {
    attempt?.stop();
    attempt = new Attempt(problem);
  }
  return attempt;
}
