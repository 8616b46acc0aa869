// The rest of the page's state, and how all of it goes into the link and comes back.

/** @import { Move, Player } from "../api.js" */
/** @import { View } from "../link.js" */
import { readLink, writeLink } from "../link.js";
import { redraw } from "../redraw.js";
import { Match } from "./match.js";
import { table } from "./table.js";

export const session = {
  view: /** @type {View} */ ("gallery"),
  /** Whose moves are marked on the table. */
  marks: /** @type {Player | null} */ (null),
  why: false,
  /** The options of the explanation that are open, each by the path to it. */
  unfolded: /** @type {Set<string>} */ (new Set()),
  /** The move that the user points at in a list. */
  pointed: /** @type {Move | null} */ (null),
  /** What a click puts down, by ruleset: a place in its list of brushes. */
  brushes: /** @type {Record<string, number>} */ ({}),
  match: /** @type {Match | null} */ (null),
  you: /** @type {Player} */ ("left"),
  youStart: true,
  hints: false,
  sheet: "",
  /** The worksheet as it was at the last pause in typing. */
  settledSheet: "",
  notice: "",
};

/** @param {Partial<typeof session>} changes */
export function change(changes) {
  if (changes.match !== undefined) session.match?.stop();
  Object.assign(session, changes);
  redraw();
}

/** Starts a game from what is on the table. */
export function startMatch() {
  const { you, youStart } = session;
  const { expression, drawings } = table.now;
  const player = youStart === (you === "left") ? "left" : "right";
  change({
    match: expression.trim() ? new Match(you, { expression, player, drawings }) : null,
    pointed: null,
  });
}

/**
 * Shows another view, as a step that the browser's Back button undoes.
 * @param {View} view
 */
export function go(view) {
  if (view === session.view) return;
  save();
  change({ view, pointed: null, notice: "", match: null });
  if (view === "play") startMatch();
  history.pushState(null, "", link());
  scrollTo(0, 0);
}

/**
 * Shows an expression on the table.
 * @param {string} expression
 */
export function visit(expression) {
  go("table");
  table.open(expression);
  change({ why: false, marks: null, unfolded: new Set() });
}

export function link() {
  const { view, marks, why, sheet, match } = session;
  const { expression: game, drawings } = table.now;
  const play = match && { ...match.now, you: match.you, turn: match.now.player, now: match.now.expression };
  return writeLink({ view, game, drawings, marks, why, sheet, play });
}

/** The first screen keeps its plain address. */
const address = () => (session.view === "gallery" && !table.now.expression && !session.sheet ? "" : link());

/** Puts the state in the address bar, and says whether it had changed. */
export function save() {
  if (address() === location.hash || !readLink(location.hash)) return false;
  history.replaceState(null, "", address() || location.pathname);
  return true;
}

export function restore() {
  const saved = readLink(location.hash);
  if (!saved)
    return change({ notice: "This link is from a newer version of upstar, so it cannot be opened." });
  const { view, game, drawings, marks, why, sheet, play } = saved;
  if (game !== table.now.expression) table.open(game, drawings);
  const match =
    play && new Match(play.you, { expression: play.now, player: play.turn, drawings: play.drawings });
  change({ view, marks, why, sheet, settledSheet: sheet, match, you: play?.you ?? session.you, notice: "" });
  if (view === "play" && !match) startMatch();
}
