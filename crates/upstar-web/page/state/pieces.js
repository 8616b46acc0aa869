// What each term of a game in progress has come from. The engine knows only the position, and numbers
// its terms afresh after every move.

/** @import { Colour, Diagram, Move, Term } from "../answers.js" */

/**
 * A move that was made in a piece. The items of a graph are renumbered, so a vertex goes by its name.
 * @typedef {{ spots: number[], colour: Colour, vertex?: string }} Made
 */
/**
 * @typedef {object} Piece
 * @property {number} game The term of the first position that it is, or is part of.
 * @property {Diagram | null} start Its first picture.
 * @property {Diagram | null} [before] Its picture before the last move, if that was made in it.
 * @property {Made[]} played
 */

/** @type {(term: Term, game: number) => Piece} */
export const whole = ({ diagram }, game) => ({ game, start: diagram, played: [] });

/**
 * The pieces after a move, which has replaced one term by any number.
 * @param {{ terms: Term[], pieces: Piece[] }} before
 * @param {Move} move
 * @param {Colour} colour
 * @param {Term[]} terms
 * @returns {Piece[]}
 */
export function piecesAfter(before, move, colour, terms) {
  const at = Math.min(move.term, before.terms.length - 1);
  const count = terms.length - before.terms.length + 1;
  return terms.map((term, index) => {
    const from = index < at ? index : Math.max(at, index - count + 1);
    const [{ expression, diagram }, piece] = [before.terms[from], before.pieces[from]];
    // In a very long sum the last term holds the rest, and then the others may not line up.
    if (from !== at)
      return expression === term.expression ? { ...piece, before: null } : whole(term, piece.game);
    if (count !== 1) return whole(term, piece.game);
    const vertex = diagram?.kind === "graph" ? diagram.vertices[move.spots[0]]?.name : undefined;
    return { ...piece, before: diagram, played: [...piece.played, { spots: move.spots, colour, vertex }] };
  });
}

/**
 * What a piece is called: its game's number, and a letter if that game is in several pieces.
 * @type {(pieces: Piece[], index: number) => string}
 */
export function labelOf(pieces, index) {
  const piece = pieces[Math.min(index, pieces.length - 1)];
  const parts = pieces.filter(({ game }) => game === piece.game);
  const part = parts.indexOf(piece);
  const letter = String.fromCharCode(97 + (part % 26)).repeat(1 + Math.floor(part / 26));
  return `${piece.game + 1}${parts.length > 1 ? letter : ""}`;
}
