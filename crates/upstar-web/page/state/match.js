// A game against the engine. The engine says which moves there are; this only keeps the record.

/** @import { Move, Player, Term } from "../answers.js" */
/** @import { Graph } from "../api.js" */
/** @import { Picked } from "./picking.js" */
/** @import { Piece } from "./pieces.js" */
import { ask, conventionOf } from "../api.js";
import { unpack } from "../link.js";
import { redraw } from "../redraw.js";
import { drawingsOf, laidOut, withoutEdge } from "../sketch.js";
import { Task } from "../task.js";
import { afterTap, spelledOut } from "./picking.js";
import { piecesAfter, whole } from "./pieces.js";
import { session } from "./session.js";

/**
 * A game as it is stored.
 * @typedef {object} Game
 * @property {string} id
 * @property {string} table The expression on the table that it came from.
 * @property {string} start Its first position.
 * @property {string} at Where the vertices of that are.
 * @property {Player} you
 * @property {Player} first
 * @property {(Move & { guessed?: boolean })[]} moves A guess was made without seeing to the end.
 * @property {boolean} isOver
 * @property {boolean} [misere] Whether play is misère.
 */
/**
 * A position that has been read.
 * @typedef {object} Turn
 * @property {string} expression
 * @property {Player} player Who is to move.
 * @property {Term[]} terms
 * @property {Piece[]} pieces
 * @property {Graph[]} drawings
 */

/** The engine waits this many milliseconds, so that its move can be told from the user's. */
const PAUSE = 550;
const COLOURS = /** @type {const} */ ({ left: "blue", right: "red" });

/** @type {(player: Player) => Player} */
export const opponent = (player) => (player === "left" ? "right" : "left");

/**
 * Of two like edges from the ground, the one that was cut must be the one to go.
 * @type {(terms: Term[], move: Move) => Graph[]}
 */
const drawingsAfter = (terms, move) =>
  drawingsOf(
    terms.map((term, index) =>
      index === move.term && term.diagram?.kind === "graph" && term.diagram.grounded
        ? { ...term, diagram: withoutEdge(term.diagram, move.spots[0]) }
        : term,
    ),
  );

export class Match {
  /** The first position, and the one after each move, as far as they have been read. @type {Turn[]} */
  turns = [];
  /** What the game is waiting for. @type {Task<any> | undefined} */
  task;
  /** @type {Picked | null} */
  picked = null;
  /** What the coach has against the user's last move. The engine waits until that is heard. @type {string | null} */
  advice = null;
  /** The last move to be judged. @type {Move | undefined} */
  #judged;
  #timer = 0;
  /** Taps are dealt with in order, however quickly they come. */
  #tapping = Promise.resolve();

  /** @param {Game} game It is kept up to date. */
  constructor(game) {
    this.game = game;
    this.you = game.you;
    this.convention = conventionOf(game);
    this.#proceed();
  }

  /** Who is to move after so many moves. @param {number} count */
  playerAfter(count) {
    return count % 2 === 0 ? this.game.first : opponent(this.game.first);
  }

  /** The position to move in, which may not have been read yet. */
  get now() {
    const { moves, start, at } = this.game;
    return {
      expression: moves.at(-1)?.position ?? start,
      player: this.playerAfter(moves.length),
      drawings: this.turns.at(-1)?.drawings ?? unpack(at),
    };
  }

  /** Who has won, if the player to move cannot. */
  get winner() {
    return this.game.misere ? this.now.player : opponent(this.now.player);
  }

  get isRead() {
    return this.turns.length > this.game.moves.length;
  }

  /** Whether the position has come round again with the same player to move, which is a draw. */
  get isRepeated() {
    const [last, ...earlier] = this.turns
      .filter(({ terms }) => terms.length > 0)
      .map(({ player, terms }) => [player, ...terms.map((term) => term.expression)].join())
      .reverse();
    return earlier.includes(last);
  }

  get isYourTurn() {
    return this.isRead && this.now.player === this.you && !this.isRepeated;
  }

  /** @type {(move: Move, guessed?: boolean) => void} */
  play({ move, position, term, spots }, guessed) {
    if (!this.isRead) return;
    if (position.endsWith("...") && this.isYourTurn) return this.playNamed(move);
    this.game.moves.push({ move, position, term, spots, ...(guessed && { guessed }) });
    this.#proceed();
  }

  /**
   * Plays the move of this name, in one of the terms if that is given.
   * @type {(name: string, term?: number) => void}
   */
  playNamed(name, term) {
    if (!this.isYourTurn) return;
    const { expression, player } = this.now;
    const place = term !== undefined && this.turns.at(-1)?.terms.length !== 1 ? `game ${term + 1}: ` : "";
    this.stop();
    this.task = new Task(
      "named",
      { expression, player, name: place + name, convention: this.convention },
      ({ move }) => this.play(move),
    );
    redraw();
  }

  /** @type {(term: number, spot: number) => void} */
  pick(term, spot) {
    const turn = this.turns[this.game.moves.length];
    const isCurrent = () => this.isYourTurn && turn === this.turns.at(-1);
    this.#tapping = this.#tapping.then(async () => {
      if (!isCurrent()) return;
      const { expression, player, terms } = turn;
      const before = this.picked?.term === term ? this.picked.spots : [];
      /** @param {number[]} spots */
      const touching = async (spots) =>
        (await ask("choices", { expression, player, term, spots, convention: this.convention })).answer;
      const picked = await afterTap(terms[term], before, spot, touching);
      if (!isCurrent()) return;
      const move = picked && spelledOut(terms[term], picked);
      if (move) return this.play(move);
      this.picked = picked && { ...picked, term };
      redraw();
    });
  }

  /** How many moves came before the user's last, or -1. */
  get #lastChoice() {
    return this.game.moves.findLastIndex((_, count) => this.playerAfter(count) === this.you);
  }

  get canTakeBack() {
    return this.#lastChoice >= 0;
  }

  takeBack() {
    if (!this.canTakeBack) return;
    this.game.moves.length = this.#lastChoice;
    this.game.isOver = false;
    this.turns = this.turns.slice(0, this.game.moves.length + 1);
    this.#proceed();
  }

  /** Lets the engine answer the user's move, whatever the coach says. */
  playOn() {
    this.#judged = this.game.moves.at(-1);
    this.#proceed();
  }

  /** Makes the engine move without thinking any longer. */
  hurry() {
    this.#reply("guess");
  }

  stop() {
    clearTimeout(this.#timer);
    this.task?.cancel();
    this.task = undefined;
  }

  /** Reads the positions that are new, and lets the engine move if it is its turn. */
  #proceed() {
    this.stop();
    this.picked = this.advice = null;
    if (!this.isRead) this.#read();
    else if (this.isRepeated) this.game.isOver = true;
    else if (!this.isYourTurn) this.#judge() || this.#reply("reply");
    redraw();
  }

  /** Asks the coach about the user's last move, if that is due. */
  #judge() {
    const move = this.game.moves.at(-1);
    if (!session.coach || !move || move === this.#judged) return false;
    const { expression, player } = this.turns[this.game.moves.length - 1];
    this.task = new Task(
      "coach",
      { expression, player, name: move.move, convention: this.convention },
      ({ advice }) => {
        if (advice) this.advice = advice;
        else this.playOn();
      },
    );
    return true;
  }

  /** Whether the coach has reached a limit, or has something to say. */
  get isHeldByCoach() {
    const isUnjudged = this.isRead && !this.isYourTurn && this.game.moves.at(-1) !== this.#judged;
    return Boolean(this.advice || (session.coach && isUnjudged && this.task?.error));
  }

  #read() {
    const [count, before] = [this.turns.length, this.turns.at(-1)];
    const move = this.game.moves[count - 1];
    const expression = move?.position ?? this.game.start;
    this.task = new Task("read", { expression, convention: this.convention }, (answer) => {
      const terms = laidOut(answer.terms, before ? drawingsAfter(before.terms, move) : unpack(this.game.at));
      const pieces = before?.terms.length
        ? piecesAfter(before, move, COLOURS[before.player], terms)
        : terms.map(whole);
      this.turns.push({
        expression,
        player: this.playerAfter(count),
        terms,
        pieces,
        drawings: drawingsOf(terms),
      });
      this.#proceed();
    });
  }

  /** @param {"reply" | "guess"} question */
  #reply(question) {
    const { expression, player } = this.now;
    const due = performance.now() + PAUSE;
    this.stop();
    this.task = new Task(
      question,
      { expression, player, convention: this.convention },
      ({ move, guessed }) => {
        if (move) this.#timer = setTimeout(() => this.play(move, guessed), due - performance.now());
        else this.game.isOver = true;
      },
    );
  }
}
