// The state of the page, besides the table, the games and the worksheets.

/** @import { Move, Player } from "../answers.js" */
/** @import { View } from "../link.js" */
/** @import { Match } from "./match.js" */
import { redraw } from "../redraw.js";
import { freshId } from "../storage.js";

export const session = {
  view: /** @type {View} */ ("gallery"),
  /** Names the work on the table, from when a position is opened until another is. */
  visit: freshId(),
  /** Whose moves are marked on the table. */
  marks: /** @type {Player | null} */ (null),
  why: false,
  /** Whether the explanation keeps to the tools of a first course. */
  basic: false,
  /** Whether, on the table, whoever cannot move wins. */
  misere: false,
  /** The options of the explanation that are open, each by the path to it. */
  unfolded: /** @type {string[]} */ ([]),
  /** The move that the user points at in a list. */
  pointed: /** @type {Move | null} */ (null),
  /** What a click puts down, by ruleset: a place in its list of brushes. */
  brushes: /** @type {Record<string, number>} */ ({}),
  /** The game that was last played. */
  gameId: "",
  /** That game, while it is in view. */
  match: /** @type {Match | null} */ (null),
  hints: false,
  /** Whether a move that throws away a win is offered back. */
  coach: false,
  sheetId: "",
  notice: "",
};

/** @param {Partial<typeof session>} changes */
export function change(changes) {
  if (changes.match !== undefined) session.match?.stop();
  Object.assign(session, changes);
  redraw();
}
