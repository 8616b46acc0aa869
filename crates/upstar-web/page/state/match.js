// A game against the engine. The engine says which moves there are; this only keeps the record.

/** @import { Fault, Graph, Move, Player, Term } from "../api.js" */
import { ask } from "../api.js";
import { redraw } from "../redraw.js";
import { drawingsOf, laidOut, withoutEdge } from "../sketch.js";

/**
 * @typedef {object} Turn
 * @property {string} expression
 * @property {Player} player Who is to move.
 * @property {Graph[]} drawings
 * @property {Term[]} [terms] Missing until the expression has been read.
 * @property {Move} [move] The move that led here.
 * @property {boolean} [guessed] Whether the engine made that move without seeing to the end.
 * @property {boolean} [isStuck] Whether the engine has found that it cannot move.
 */

/** The engine waits this many milliseconds, so that its move can be told from the user's. */
const THOUGHT = 550;

/** @type {(player: Player) => Player} */
export const opponent = (player) => (player === "left" ? "right" : "left");

export class Match {
  /** @type {Fault | undefined} */
  error;
  /**
   * The items that the user has picked, on the way to a move.
   * @type {{ term: number, spots: number[] } | null}
   */
  picked = null;
  #thinking = new AbortController();

  /**
   * @param {Player} you
   * @param {Turn} first
   */
  constructor(you, first) {
    this.you = you;
    this.turns = [first];
    this.proceed();
  }

  get now() {
    return this.turns[this.turns.length - 1];
  }

  get isYourTurn() {
    return this.now.player === this.you && this.now.terms !== undefined;
  }

  /** @type {(move: Move, guessed?: boolean) => void} */
  play(move, guessed) {
    if (move.position.endsWith("...")) return void this.playNamed(move.move);
    const { terms = [], player } = this.now;
    // Of two like edges from the ground, the one that was cut must be the one to go.
    const after = terms.map((term, index) =>
      index === move.term && term.diagram?.kind === "graph" && term.diagram.grounded
        ? { ...term, diagram: withoutEdge(term.diagram, move.spots[0]) }
        : term,
    );
    const drawings = drawingsOf(after);
    this.turns.push({
      expression: move.position,
      player: opponent(player),
      drawings,
      move,
      guessed,
    });
    this.proceed();
  }

  /**
   * Plays the move that the user has typed.
   * @param {string} name
   */
  async playNamed(name) {
    const { expression, player } = this.now;
    const { signal } = this.#thinking;
    const { answer, error } = await ask("named", { expression, player, name }, signal);
    if (signal.aborted) return;
    if (answer) return this.play(answer.move);
    this.error = error;
    redraw();
  }

  /** The place of the turn before the user's last move, or -1. */
  get #lastChoice() {
    return this.turns.slice(0, -1).findLastIndex(({ player }) => player === this.you);
  }

  get canTakeBack() {
    return this.#lastChoice >= 0;
  }

  takeBack() {
    if (!this.canTakeBack) return;
    this.turns.length = this.#lastChoice + 1;
    this.proceed();
  }

  stop() {
    this.#thinking.abort();
  }

  /** Draws the position, and lets the engine move if it is its turn. */
  async proceed() {
    this.stop();
    this.#thinking = new AbortController();
    this.picked = null;
    this.error = undefined;
    redraw();
    const { signal } = this.#thinking;
    const turn = this.now;
    const { expression, player } = turn;
    if (!turn.terms) {
      const { answer, error } = await ask("read", { expression }, signal);
      if (signal.aborted) return;
      turn.terms = answer && laidOut(answer.terms, turn.drawings);
      turn.drawings = turn.terms ? drawingsOf(turn.terms) : turn.drawings;
      this.error = error;
      redraw();
    }
    if (player === this.you || this.error) return;
    const pause = new Promise((resolve) => setTimeout(resolve, THOUGHT));
    const [{ answer, error }] = await Promise.all([ask("reply", { expression, player }, signal), pause]);
    if (signal.aborted) return;
    if (answer?.move) return this.play(answer.move, answer.guessed);
    turn.isStuck = answer !== undefined;
    this.error = error;
    redraw();
  }
}
