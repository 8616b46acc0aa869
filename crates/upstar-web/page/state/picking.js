// Choosing a move by the items that it touches. It is made only once all of them are picked, so no tap
// plays more than it says.

/** @import { LegalMoves, Move, Term } from "../answers.js" */

/**
 * @typedef {object} Picked
 * @property {number} term
 * @property {number[]} spots
 * @property {Move[]} moves Those that begin so.
 * @property {boolean} complete Whether they are all listed.
 */

/** @param {Term} term */
const isInAnyOrder = ({ diagram, look }) =>
  diagram?.kind === "heaps" || look?.style === "dominoes" || look?.style === "patterns";

/** @type {(term: Term, move: Move, picked: number[]) => boolean} */
const beginsWith = (term, { spots }, picked) =>
  picked.every((spot, at) =>
    isInAnyOrder(term) ? spots.includes(spot) && picked.indexOf(spot) === at : spots[at] === spot,
  );

/**
 * The items that may be picked next.
 * @type {(term: Term, moves: Move[], picked: number[]) => Set<number>}
 */
export const offered = (term, moves, picked) =>
  new Set(
    moves.flatMap(({ spots }) =>
      isInAnyOrder(term) ? spots.filter((spot) => !picked.includes(spot)) : (spots[picked.length] ?? []),
    ),
  );

/**
 * What is picked after a tap. One that continues no move starts afresh, and a second tap takes it back.
 * @param {Term} term
 * @param {number[]} picked
 * @param {number} spot
 * @param {(spots: number[]) => Promise<LegalMoves | undefined>} touching
 * @returns {Promise<Omit<Picked, "term"> | null>}
 */
export async function afterTap(term, picked, spot, touching) {
  const isHeap = term.diagram?.kind === "heaps";
  const longer = picked.length > 0 && !isHeap ? [[...picked, spot]] : [];
  for (const spots of picked.includes(spot) ? longer : [...longer, [spot]]) {
    const { moves: all = [], complete = true } = (await touching(spots)) ?? {};
    const moves = all.filter((move) => beginsWith(term, move, spots));
    if (moves.length > 0 || (isHeap && !complete)) return { spots, moves, complete };
  }
  return null;
}

/**
 * The move that the picked items spell out, if they leave no doubt. Picking a heap does not say how much to take.
 * @type {(term: Term, picked: Omit<Picked, "term">) => Move | undefined}
 */
export const spelledOut = ({ diagram }, { spots, moves }) =>
  diagram?.kind !== "heaps" && moves.length === 1 && moves[0].spots.length === spots.length
    ? moves[0]
    : undefined;
