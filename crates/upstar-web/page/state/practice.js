// The set of problems in view, and the answers that have been given. The engine makes and marks the problems.

/** @import { Move, Problem } from "../answers.js" */
/** @import { ProblemSet } from "../link.js" */
import { redraw } from "../redraw.js";
import { Match } from "./match.js";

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
  if (JSON.stringify(set) !== JSON.stringify(practice.set)) turnTo({ set, at: 0 });
}

/** @param {Partial<ProblemSet>} [changes] */
export const newSet = (changes) => openSet({ ...practice.set, ...changes, seed: freshSeed() });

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
