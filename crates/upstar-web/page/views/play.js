// Playing against the engine.

/** @import { Move, Player } from "../answers.js" */
/** @import { Match } from "../state/match.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { brief, prose } from "../math.js";
import { query } from "../queries.js";
import { redraw } from "../redraw.js";
import { beginAgain, games, isOnTable, isUnderWay, playTable, resume } from "../state/games.js";
import { opponent } from "../state/match.js";
import { go } from "../state/navigation.js";
import { labelOf } from "../state/pieces.js";
import { change, session } from "../state/session.js";
import { table } from "../state/table.js";
import { h } from "../vendor/preact.js";
import { boards } from "./boards.js";
import { button, choice, conventionChoice, icon, panel } from "./controls.js";
import { moveList, nameOf } from "./moves.js";
import { CopyLink } from "./share.js";
import { displayed } from "./value.js";
import { fault, unanswered, working } from "./waiting.js";

const NAMES = { left: "Left", right: "Right" };
/** @type {[Player, string][]} */
const SIDES = [
  ["left", "I am Left"],
  ["right", "I am Right"],
];
/** @type {[boolean, string][]} */
const STARTS = [
  [true, "I start"],
  [false, "Engine starts"],
];

/**
 * The game that a move is made in, after so many moves, unless there has only ever been one.
 * @type {(match: Match, count: number, move: Move) => string}
 */
function placeOf({ turns }, count, { term }) {
  const { pieces = [] } = turns[count] ?? {};
  return pieces.length > 1 || pieces[0]?.game > 0 ? labelOf(pieces, term) : "";
}

/** @type {(match: Match, count: number) => string} */
function told(match, count) {
  const move = match.game.moves[count];
  const place = placeOf(match, count, move);
  return (place && `game ${place}: `) + nameOf(move);
}

/** @param {Match} match */
function headline(match) {
  const { you, now, task, game } = match;
  const engine = NAMES[opponent(you)];
  if (task?.error && !match.isYourTurn) return ["The game is held up", ""];
  if (match.advice) return ["Think again?", ""];
  if (match.turns.length === 0) return ["Setting up", ""];
  if (match.isRepeated) return ["A draw by repetition", "This position has come round again."];
  const result = match.winner === you ? "You win" : "The engine wins";
  if (now.player !== you) {
    return game.isOver ? [result, `${engine} has no move.`] : [`${engine} is thinking`, ""];
  }
  const last = game.moves.at(-1);
  const guess = last?.guessed ? " It could not see to the end, so it guessed." : "";
  const reply = last ? `${engine} played “${told(match, game.moves.length - 1)}”.${guess}` : "";
  if (game.isOver) return [result, `${reply} You have no move.`];
  return [
    "Your move",
    reply || `You are ${NAMES[you]}. Whoever cannot move ${game.misere ? "wins" : "loses"}.`,
  ];
}

/** @param {Match} match */
function status(match) {
  const { now, task, game, isRead, isYourTurn } = match;
  const [heading, words] = headline(match);
  const isWaiting = task && !task.answer && !task.error;
  const wait = isRead && !isYourTurn ? working(() => match.hurry(), "Move now") : working(task?.stop);
  return h("div", { class: `status ${game.isOver ? match.winner : now.player}`, role: "status" }, [
    h("h2", null, heading),
    h("p", null, words, isWaiting && wait),
  ]);
}

/** @param {Match} match */
function coaching(match) {
  return h("div", { class: "advice", role: "alert" }, [
    h("p", null, prose(match.advice ?? "The coach cannot judge this move.")),
    h("div", { class: "row" }, [
      button("Take it back", () => match.takeBack(), { class: "primary", "data-once": true }),
      button("Play on", () => match.playOn(), { "data-once": true }),
    ]),
  ]);
}

/** @param {Match} match */
function setup({ game }) {
  const youStart = game.first === game.you;
  const isCurrent = isOnTable(game) || !table.now.expression.trim();
  return panel(
    "New game",
    choice("Your side", SIDES, game.you, (you) => beginAgain({ you })),
    choice("Who starts", STARTS, youStart, (youStart) => beginAgain({ youStart })),
    conventionChoice(Boolean(game.misere), (misere) => beginAgain({ misere })),
    h("div", { class: "row" }, [
      button("Coach", () => change({ coach: !session.coach }), {
        "aria-pressed": session.coach,
        title: "Offers back a move that throws away a win",
      }),
      button("Start again", () => beginAgain(), { "data-once": true }),
      h(CopyLink, null),
      !isCurrent && button("Play what is on the table now", playTable, { class: "primary" }),
    ]),
  );
}

/** @param {Match} match */
function record(match) {
  const rows = match.game.moves.map((_, count) => {
    const player = match.playerAfter(count);
    return h("li", { class: player }, h("strong", null, NAMES[player]), " ", told(match, count));
  });
  const scroller = { class: "newest", tabindex: 0, role: "log", "aria-label": "Moves so far" };
  return panel("So far", h("div", /** @type {{}} */ (scroller), h("ol", { class: "record" }, rows)));
}

function unfinished() {
  const rows = games.all
    .filter((game) => game.id !== session.gameId && isUnderWay(game))
    .map((game) => {
      const about = `You are ${NAMES[game.you]}, at move ${game.moves.length + 1}`;
      const content = [h("code", null, brief(game.start, 60)), h("small", null, about)];
      return h(
        "li",
        null,
        button(content, () => resume(game), { "data-once": true }),
      );
    });
  return rows.length > 0 && panel("Unfinished games", h("ul", { class: "unfinished" }, rows));
}

/** @returns {ComponentChildren} */
export function playView() {
  const { match, hints } = session;
  if (!match) {
    const ways = [
      button("Choose a classic", () => go("gallery"), { class: "primary" }),
      button("Draw your own", () => go("table")),
    ];
    return [
      h("div", { class: "adder alone" }, h("span", null, "There is nothing on the table to play yet"), ways),
      unfinished(),
    ];
  }
  const { game, isYourTurn, convention } = match;
  const { expression, player } = match.now;
  const legal = isYourTurn ? query("legal", { expression, player, convention }) : {};
  const ranked = isYourTurn && hints ? query("moves", { expression, player, convention }) : {};
  const value = ranked.answer && query("value", { expression, convention }).answer;
  if (legal.answer?.moves.length === 0 && !game.isOver) {
    game.isOver = true;
    redraw();
  }
  const list = ranked.answer ?? legal.answer;
  return h("div", { class: "bench playing" }, [
    h("div", { class: "bar", "data-region": "status", tabindex: -1 }, [
      status(match),
      h("div", { class: "row" }, [
        button([icon("undo"), "Take back"], () => match.takeBack(), { disabled: !match.canTakeBack }),
        game.isOver
          ? button("Play again", () => beginAgain(), { class: "primary", "data-once": true })
          : button("Hints", () => change({ hints: !hints }), { "aria-pressed": hints }),
      ]),
      match.isHeldByCoach ? coaching(match) : (fault(match.task) ?? fault(legal)),
    ]),
    h(
      "div",
      { class: "games" },
      h("div", { class: "cards" }, boards(match, legal.answer, ranked.answer?.moves ?? [])),
    ),
    h("div", { class: "aside" }, [
      setup(match),
      record(match),
      !game.isOver &&
        panel(
          "Your moves",
          list &&
            moveList(
              list.moves,
              (move) => match.play(move),
              (move) => placeOf(match, game.moves.length, move),
            ),
          list?.complete === false && h("small", null, "There are more. Choose any of them on its picture."),
          // They come later than the list, and above it they would move it.
          hints && isYourTurn && (ranked.answer ? h("p", null, ranked.answer.verdict) : unanswered(ranked)),
          value && displayed(value),
        ),
      unfinished(),
    ]),
  ]);
}
