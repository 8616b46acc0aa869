// The user's games against the engine. A new one never replaces one that is under way.

/** @import { Player } from "../answers.js" */
/** @import { Graph } from "../api.js" */
/** @import { Game } from "./match.js" */
import { pack, unpack } from "../link.js";
import { freshId } from "../storage.js";
import { Match, opponent } from "./match.js";
import { change, session } from "./session.js";
import { table } from "./table.js";

const MAX_KEPT = 30;

/** The newest comes first. */
export const games = { all: /** @type {Game[]} */ ([]) };

export const currentGame = () => games.all.find(({ id }) => id === session.gameId);

/** @param {Game} game */
export const isUnderWay = ({ you, first, moves, isOver }) =>
  !isOver && moves.length > (first === you ? 0 : 1);

/** @param {Game} game */
export const isOnTable = (game) =>
  game.table === table.now.expression && Boolean(game.misere) === session.misere;

/** @param {Game | undefined} game */
export function resume(game) {
  change({ gameId: game?.id ?? "", match: game ? new Match(game) : null, pointed: null });
}

/**
 * @param {{ table: string, start: string, you: Player, first: Player, misere?: boolean }} terms
 * @param {Graph[]} drawings
 */
export function begin({ table, start, you, first, misere }, drawings) {
  const game = { id: freshId(), table, start, at: pack(drawings), you, first, moves: [], isOver: false };
  if (misere) Object.assign(game, { misere });
  games.all = [game, ...games.all.filter(isUnderWay)].slice(0, MAX_KEPT);
  resume(game);
}

/**
 * Begins the current game again, perhaps on other terms.
 * @param {{ you?: Player, youStart?: boolean, misere?: boolean }} [terms]
 */
export function beginAgain(terms = {}) {
  const game = currentGame();
  if (!game) return;
  const { you = game.you, youStart = game.first === game.you, misere = game.misere } = terms;
  begin({ ...game, you, misere, first: youStart ? you : opponent(you) }, unpack(game.at));
}

/** Plays what is on the table, unless that is being played already. */
export function playTable() {
  const { expression, drawings } = table.now;
  const game = currentGame();
  if (!expression.trim() || (game && isOnTable(game) && isUnderWay(game))) return resume(game);
  const { you = "left", first = "left" } = game ?? {};
  begin({ table: expression, start: expression, you, first, misere: session.misere }, drawings);
}

/** Carries on with the current game, unless it has not begun or has ended, and the table has changed since. */
export function carryOn() {
  const game = currentGame();
  if (game && (isUnderWay(game) || isOnTable(game))) resume(game);
  else playTable();
}
