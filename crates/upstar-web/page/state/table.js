// What is on the table: an expression and its pictures, kept in step, with undo.

/** @import { Term } from "../answers.js" */
/** @import { Graph } from "../api.js" */
import { conventionOf } from "../api.js";
import { CLASSICS } from "../classics.js";
import { redraw } from "../redraw.js";
import { drawingsOf, laidOut } from "../sketch.js";
import { Task } from "../task.js";
import { sumOf } from "../terms.js";
import { session } from "./session.js";

/**
 * @typedef {object} Spread
 * @property {string} expression
 * @property {Term[]} terms The pictures of the last expression that could be read.
 * @property {Graph[]} drawings
 * @property {boolean} isRead Whether they are this expression's.
 * @property {number} [typedIn] The term that was typed in last, where any error then is.
 * @property {string} [classic] The title of the gallery's position that it began as.
 */

/** A pause in typing this long, in milliseconds, redraws the pictures. */
const PAUSE = 180;
const MAX_UNDO = 500;

/**
 * Whether one key could have made one text into the other.
 * @type {(a: string, b: string) => boolean}
 */
function differByAKey(a, b) {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  return long.length === short.length + 1 && long.endsWith(short.slice(same));
}

class Table {
  /** @type {Spread} */
  now = { expression: "", terms: [], drawings: [], isRead: true };
  /** @type {Spread[]} */
  past = [];
  /** @type {Spread[]} */
  future = [];
  /** @type {Task<"read"> | undefined} */
  reading;
  /** The expression that was last opened or typed. Its field keeps that size while pictures are edited. */
  lastWritten = "";
  #timer = 0;
  #isTyping = false;

  /** Why the expression could not be read. */
  get error() {
    return this.reading?.error;
  }

  /** @type {(now: Spread, past: Spread[], future: Spread[]) => void} */
  restore(now, past, future) {
    Object.assign(this, { past, future, lastWritten: now.expression });
    this.#show(now);
  }

  /**
   * Puts an expression on the table in place of what is there.
   * @param {string} expression
   * @param {Graph[]} [drawings]
   */
  open(expression, drawings = []) {
    const classic = CLASSICS.find((it) => it.expression === expression)?.title;
    const spread = { expression, terms: [], drawings, isRead: false, classic };
    this.lastWritten = expression;
    if (this.now.expression) this.#push(spread);
    else this.#show(spread);
  }

  /**
   * Goes on to the position after a move.
   * @param {string} expression
   */
  moveTo(expression) {
    this.#push({ ...this.now, expression, isRead: false, typedIn: undefined });
  }

  /** @param {string} expression */
  type(expression) {
    this.lastWritten = expression;
    this.#typed({ ...this.now, expression, typedIn: undefined, classic: undefined });
  }

  /** @type {(index: number, term: Term) => void} */
  typeIn(index, term) {
    const terms = this.now.terms.with(index, term);
    this.#typed({ ...this.now, expression: sumOf(terms), terms, typedIn: index });
  }

  /** @param {Term[]} terms */
  draw(terms) {
    const { classic } = this.now;
    this.#push({ expression: sumOf(terms), terms, drawings: drawingsOf(terms), isRead: true, classic });
  }

  /**
   * Adds a game to the sum.
   * @param {string} expression
   */
  add(expression) {
    const { terms, isRead } = this.now;
    const before = isRead && terms.length > 0 ? sumOf(terms) : this.now.expression.trim();
    this.lastWritten = before ? `${before} + ${expression}` : expression;
    this.#push({ ...this.now, expression: this.lastWritten, isRead: false, typedIn: undefined });
  }

  /** Makes room for all of the expression. */
  unfold() {
    this.lastWritten = this.now.expression;
    redraw();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * A run of keys is undone as one step. It ends at a pause that leaves a game, and when text is replaced.
   * @param {Spread} spread
   */
  #typed(spread) {
    if (!this.#isTyping || !differByAKey(this.now.expression, spread.expression)) this.#remember();
    this.#show({ ...spread, isRead: false }, PAUSE);
    this.#isTyping = true;
  }

  /** @type {(from: Spread[], to: Spread[]) => void} */
  #travel(from, to) {
    const spread = from.pop();
    if (!spread) return;
    to.push(this.now);
    this.#show(spread);
  }

  #remember() {
    this.past = [...this.past.slice(-MAX_UNDO), this.now];
    this.future = [];
  }

  /** @param {Spread} spread */
  #push(spread) {
    this.#remember();
    this.#show(spread);
  }

  /** @type {(spread: Spread, delay?: number) => void} */
  #show(spread, delay = 0) {
    clearTimeout(this.#timer);
    this.reading?.cancel();
    this.reading = undefined;
    this.#isTyping = false;
    this.now = spread.expression.trim()
      ? spread
      : { expression: spread.expression, terms: [], drawings: [], isRead: true };
    if (!this.now.isRead) this.#timer = setTimeout(() => this.#read(), delay);
    redraw();
  }

  #read() {
    const { expression, drawings, terms: typed, typedIn, classic } = this.now;
    this.reading = new Task("read", { expression, convention: conventionOf(session) }, (answer) => {
      // The engine tidies rules, which must not undo what is being typed.
      const asTyped = answer.terms.map((term, at) =>
        at === typedIn ? { ...term, rules: typed[at].rules } : term,
      );
      const terms = laidOut(asTyped, drawings);
      this.now = { expression, terms, drawings: drawingsOf(terms), isRead: true, classic };
      this.#isTyping = false;
    });
    redraw();
  }
}

export const table = new Table();
