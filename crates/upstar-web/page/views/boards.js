// The cards of a game in progress, on which moves are chosen.

/** @import { LegalMoves, Move, Term } from "../answers.js" */
/** @import { Match, Turn } from "../state/match.js" */
import { isPlain } from "../figures/cake.js";
import { figure } from "../figures/figure.js";
import { query } from "../queries.js";
import { offered } from "../state/picking.js";
import { labelOf } from "../state/pieces.js";
import { session } from "../state/session.js";
import { h } from "../vendor/preact.js";
import { card, isIn } from "./card.js";
import { PLAIN_TEXT } from "./controls.js";
import { MOST_SHOWN, moveList, nameOf, pointAt } from "./moves.js";

/** Moves that could still be told apart by tapping are listed only if they are this few. */
const FEW = 6;

/**
 * A field for a move that is not listed.
 * @type {(label: string, placeholder: string, play: (text: string) => void) => {}}
 */
function typedMove(label, placeholder, play) {
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    play(String(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("move")));
  };
  const field = h("input", /** @type {{}} */ ({ ...PLAIN_TEXT, name: "move", placeholder, required: true }));
  return h(
    "form",
    { class: "row typed", onSubmit },
    h("label", null, label, field),
    h("button", null, "Play"),
  );
}

/**
 * What the picture cannot say: the moves that are left to choose from, and a field if they are too many.
 * @type {(match: Match, term: Term, index: number, open: LegalMoves, picked: number[]) => {}[] | null}
 */
function choices(match, { diagram }, index, { moves, complete }, picked) {
  if (diagram?.kind === "infinite") {
    const play = (/** @type {string} */ text) => match.playNamed(text, index);
    return moves.length > 0 ? [typedMove("Any move", nameOf(moves[0]), play)] : null;
  }
  const isUnpickable = !diagram || (diagram.kind === "cake" && isPlain(diagram));
  const isDue = moves.length <= FEW || moves.some(({ spots }) => spots.length <= picked.length);
  const isHeap = diagram?.kind === "heaps";
  if (!isUnpickable && (picked.length === 0 || !(isDue || isHeap))) return null;
  const list = moveList(
    moves,
    (move) => match.play(move),
    () => "",
  );
  if (complete && moves.length <= MOST_SHOWN) return [list];
  const [pile] = picked;
  const field = isHeap
    ? typedMove(`Leave in heap ${pile + 1}`, "", (text) =>
        match.playNamed(`heap ${pile + 1}: ${diagram.heaps[pile]} -> ${text}`, index),
      )
    : typedMove("Your move", moves[0] ? nameOf(moves[0]) : "", (text) => match.playNamed(text, index));
  return [field, list];
}

/**
 * A term's moves. If the whole sum has too many to list, each term is asked for its own.
 * @type {(turn: Turn, term: number, legal: LegalMoves | undefined) => LegalMoves}
 */
function movesIn({ expression, player, terms }, term, legal) {
  const listed = { moves: legal?.moves.filter(isIn(terms, term)) ?? [], complete: legal?.complete ?? true };
  return (!listed.complete && query("choices", { expression, player, term, spots: [] }).answer) || listed;
}

/** @type {(match: Match, legal: LegalMoves | undefined, hints: Move[]) => import("../vendor/preact.js").ComponentChildren} */
export function boards(match, legal, hints) {
  // While the next position is read, the last one stays.
  const turn = match.turns.at(-1);
  if (!turn) return null;
  const { terms, pieces } = turn;
  const last = turn.player === match.you && !match.picked ? match.game.moves[match.turns.length - 2] : null;
  return terms.map((term, index) => {
    const isHere = isIn(terms, index);
    const all = movesIn(turn, index, legal);
    const picked = match.picked?.term === index ? match.picked : null;
    const [open, spots] = [picked ?? all, picked?.spots ?? []];
    const names = new Set(open.moves.map(({ move }) => move));
    const marks = hints.filter((hint) => isHere(hint) && (!picked || names.has(hint.move)));
    // On a board, cells keep their places, so the engine's move can be shown where it was made.
    const trace = term.diagram?.kind === "grid" && pieces[index].before ? last : null;
    const pointed = [...(legal?.moves ?? []), ...open.moves, ...marks].find(
      (move) => move === session.pointed,
    );
    const play = {
      ...all,
      picked: spots,
      offered: offered(term, open.moves, spots),
      pick: (/** @type {number} */ spot) => match.pick(index, spot),
      make: (/** @type {Move} */ move) => match.play(move),
      makeNamed: (/** @type {string} */ name) => match.playNamed(name, index),
    };
    const listed = marks.length > 0 ? { ...open, moves: marks } : open;
    return card(terms, index, {
      label: (terms.length > 1 || pieces[index].game > 0) && labelOf(pieces, index),
      figure: figure(term, {
        ...pieces[index],
        play,
        marks,
        point: pointAt,
        lit: isHere(pointed) ? pointed : trace,
      }),
      below: choices(match, term, index, listed, spots),
    });
  });
}
