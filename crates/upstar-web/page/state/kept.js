// What goes into the browser's storage, and how it comes back. Whatever is damaged is left out.

import { pack, readSet, respelled, unpack } from "../link.js";
import { redraw } from "../redraw.js";
import { areTexts, keep, listOf, recall, watch } from "../storage.js";
import { currentGame, games, resume } from "./games.js";
import { practice } from "./practice.js";
import { session } from "./session.js";
import { sheets } from "./sheets.js";
import { table } from "./table.js";

/** The most steps that can be undone or redone after a reload, and the longest expression in one. */
const [MAX_STEPS, LONGEST_STEP] = [50, 20_000];

/** @type {(spread: import("./table.js").Spread) => {}} */
const stored = ({ expression, drawings, classic }) => ({ game: expression, at: pack(drawings), classic });

/** @type {(spreads: import("./table.js").Spread[]) => {}[]} */
const steps = (spreads) =>
  spreads
    .filter(({ expression }) => expression.length <= LONGEST_STEP)
    .slice(-MAX_STEPS)
    .map(stored);

/** @param {unknown} list */
const spreadsIn = (list) =>
  listOf(list)
    .filter(({ game, at }) => areTexts(game, at))
    .map(({ game, at, classic }) => ({
      expression: respelled(game, unpack(at)),
      drawings: unpack(at),
      classic,
      terms: [],
      isRead: false,
    }));

/** @param {unknown} player */
const isPlayer = (player) => player === "left" || player === "right";

/** @param {any} move */
const isMove = (move) =>
  areTexts(move?.move, move?.position) && Number.isInteger(move.term) && Array.isArray(move.spots);

function recallSheets() {
  sheets.all = listOf(recall("sheets")).filter(({ id, text }) => areTexts(id, text));
}

function recallGames() {
  games.all = listOf(recall("games")).filter(
    ({ id, table, start, at, you, first, moves }) =>
      areTexts(id, table, start, at) && [you, first].every(isPlayer) && moves?.every?.(isMove),
  );
  for (const game of games.all) {
    const drawings = unpack(game.at);
    game.table = respelled(game.table, drawings);
    game.start = respelled(game.start, drawings);
    for (const move of game.moves) move.position = respelled(move.position, drawings);
  }
}

function recallAnswers() {
  const answers = listOf(recall("practice")).filter(
    (pair) => Array.isArray(pair) && areTexts(pair[0], pair[1]),
  );
  practice.answers = new Map(answers);
}

/** Takes up the work that was kept, and says whether there was any. */
export function recallWork() {
  recallSheets();
  recallGames();
  recallAnswers();
  watch("practice", () => {
    recallAnswers();
    redraw();
  });
  watch("sheets", () => {
    recallSheets();
    redraw();
  });
  watch("games", () => {
    const mine = currentGame();
    recallGames();
    if (!mine || !session.match) return;
    const theirs = currentGame();
    if (!theirs) games.all.push(mine);
    if (JSON.stringify(theirs ?? mine) !== JSON.stringify(mine)) return resume(theirs);
    games.all = games.all.map((game) => (game === theirs ? mine : game));
    redraw();
  });
  const desk = recall("desk");
  const [now] = spreadsIn([desk?.table]);
  const { visit, marks, why, unfolded, hints, gameId, sheetId } = desk ?? {};
  if (!now || !areTexts(visit, gameId, sheetId)) {
    Object.assign(session, { gameId: games.all[0]?.id ?? "", sheetId: sheets.all.at(-1)?.id ?? "" });
    return false;
  }
  table.restore(now, spreadsIn(desk.past), spreadsIn(desk.future));
  Object.assign(session, { visit, gameId, sheetId, unfolded: listOf(unfolded) });
  Object.assign(session, { marks: isPlayer(marks) ? marks : null, why: why === true, hints: hints === true });
  session.misere = desk.misere === true;
  Object.assign(session, { coach: desk.coach === true, basic: desk.basic === true });
  if (areTexts(desk.name)) practice.name = desk.name;
  const set = readSet(desk.set ?? {});
  if (set) Object.assign(practice, { set, at: Number.isInteger(desk.at) ? Math.max(desk.at, 0) : 0 });
  return true;
}

/** Says whether the browser has kept it all. */
export function keepWork() {
  const { visit, marks, why, unfolded, hints, misere, coach, basic, gameId, sheetId } = session;
  const { set, at, name, answers } = practice;
  const spreads = { table: stored(table.now), past: steps(table.past), future: steps(table.future) };
  const desk = {
    ...spreads,
    visit,
    marks,
    why,
    unfolded,
    hints,
    misere,
    coach,
    basic,
    gameId,
    sheetId,
    set,
    at,
    name,
  };
  const work = [keep("sheets", sheets.all), keep("games", games.all), keep("practice", [...answers])];
  return [...work, keep("desk", desk)].every(Boolean);
}
