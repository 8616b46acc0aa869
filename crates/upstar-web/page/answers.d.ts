// This is written from the answers in crates/upstar-calc/src/ask, by the test in request/typescript.rs there.

export type Answers = {
  choices: Noted<LegalMoves>;
  coach: Noted<Advice>;
  eval: Noted<Evaluated>;
  explain: Noted<Explanation>;
  find: Noted<Findings>;
  guess: Noted<Chosen>;
  heaps: Noted<HeapList>;
  legal: Noted<LegalMoves>;
  mark: Noted<Marked>;
  moves: Noted<MoveList>;
  named: Noted<NamedMove>;
  picture: Noted<Drawn>;
  prove: Noted<Proved>;
  quiz: Noted<ProblemSet>;
  quotient: Noted<Presentation>;
  read: Noted<Terms>;
  reply: Noted<Chosen>;
  rules: Noted<Entry>;
  rulesets: Noted<Catalogue>;
  set: Noted<ProblemSet>;
  statements: Noted<StatementList>;
  table: Noted<Tabulated>;
  turn: Noted<Standing>;
  value: Noted<Value>;
  verify: Noted<Checked>;
  winner: Noted<Solved>;
  worksheet: Noted<Worked>;
};

/**
 * The answer to [`Coach`].
 */
export type Advice = {
/**
 * What the move throws away and how, unless it is as good as any.
 */
advice: string | null, };

/**
 * The answer to [`Rulesets`].
 */
export type Catalogue = {
/**
 * The rulesets, in the manual's order.
 */
rulesets: Array<Entry>, };

export type Cell = { text: string, colour?: Colour | null, };

/**
 * The answer to [`Verify`].
 */
export type Checked = {
/**
 * The claim, as the first line has it.
 */
claim: string,
/**
 * Whether the steps prove it.
 */
valid: boolean,
/**
 * How many steps were found sound.
 */
steps: number,
/**
 * The first thing that is wrong.
 */
reason?: string, };

/**
 * The answer to [`Reply`] and to [`Guess`].
 */
export type Chosen = {
/**
 * The move, unless the player has none.
 */
move: Move | null,
/**
 * Whether it was chosen with no search.
 */
guessed: boolean, };

/**
 * Left's, Right's or either's.
 */
export type Colour = "blue" | "red" | "green";

/**
 * A component of a hot sum.
 */
export type Component = {
/**
 * Which term of the sum it is, or is part of, from 0.
 */
term: number,
/**
 * An expression for it.
 */
position: string,
/**
 * Its value.
 */
value: string,
/**
 * Its temperature.
 */
temperature: string, };

/**
 * A point at which a wall starts or bends.
 */
export type Corner = {
/**
 * The exact stop there.
 */
value: string,
/**
 * The exact temperature there.
 */
temperature: string,
/**
 * The stop as a float. It is measured from the mast, so that corners around a huge number stay apart.
 */
x: number,
/**
 * The temperature as a float.
 */
y: number, };

/**
 * The picture of a position. The items that a move's `spots` count are its cells, edges or vertices, checkers or heaps.
 */
export type Diagram = { "kind": "grid", columns: number, cells: Array<Cell>, strip: boolean, hexagonal: boolean, } | { "kind": "graph", grounded: boolean, vertices: Array<Vertex>, edges: Array<Edge>, played: Played, } | { "kind": "stacks", stacks: Array<string>, } | { "kind": "heaps", heaps: Array<string>, } | { "kind": "infinite", areHeaps: boolean, piles: Array<Pile>, } | { "kind": "cake", sides: Array<string>, };

/**
 * The answer to [`Draw`].
 */
export type Drawn = {
/**
 * The picture, unless it went to a file.
 */
content: string,
/**
 * Whether a value that is slow to work out was left out.
 */
lacks_values: boolean, };

export type Edge = { ends: [number, number], colour?: Colour | null, };

/**
 * A ruleset or a function.
 */
export type Entry = {
/**
 * Its name in expressions.
 */
name: string,
/**
 * Each way to call it.
 */
usage: string,
/**
 * Its rules, or what it gives.
 */
rules: string,
/**
 * An expression that uses it.
 */
example: string,
/**
 * Its name in words.
 */
title: string,
/**
 * The first sentence of its rules.
 */
summary: string,
/**
 * What a new picture of it begins as.
 */
start: string, };

/**
 * What kind of thing went wrong.
 */
export type ErrorKind = "syntax" | "invalid" | "limit" | "interrupted";

/**
 * The answer to [`Eval`].
 */
export type Evaluated = {
/**
 * The statements.
 */
input: string,
/**
 * The text of their result.
 */
text: string,
/**
 * Its corners, if it is a thermograph.
 */
thermograph?: Walls, };

/**
 * A point at which a wall starts or bends.
 */
export type ExactCorner = {
/**
 * The stop there.
 */
value: string,
/**
 * The temperature there.
 */
temperature: string, };

/**
 * A worked solution.
 */
export type Explanation = {
/**
 * The result.
 */
value: string,
/**
 * The steps. The working for an opened game follows the step that needs it, one deeper.
 */
steps: Array<Step>, };

/**
 * How answers write what a player gets.
 */
export type Fate = "loss" | "draw" | "win";

/**
 * An error, as a page is told of it.
 */
export type Fault = { kind: ErrorKind, message: string,
/**
 * The place at fault in `input`. It counts UTF-16 units, as JavaScript does.
 */
span?: { start: number, end: number, },
/**
 * The text of the request that the span is in.
 */
input?: string, };

/**
 * The answer to [`Find`].
 */
export type Findings = {
/**
 * The ruleset, as the calculator writes it.
 */
ruleset: string,
/**
 * The smallest positions that are wanted, no two of them symmetric.
 */
found: Array<Found>,
/**
 * The largest size that was searched to its end.
 */
cleared: number,
/**
 * Whether the ruleset ran out of positions before enough were found.
 */
exhausted: boolean,
/**
 * What stopped the search, if anything did.
 */
stopped?: Fault, };

/**
 * A position that is wanted.
 */
export type Found = {
/**
 * An expression for it.
 */
position: string,
/**
 * What it is worth.
 */
value: string,
/**
 * Its cells in play, edges, vertices, checkers or counters.
 */
size: number, };

/**
 * The genus of each heap.
 */
export type Genera = { rule: string,
/**
 * How many, heap 0 included.
 */
heaps: number,
/**
 * They start at heap 0.
 */
genera: Array<string>, };

/**
 * The answer to [`Heaps`].
 */
export type HeapList = {
/**
 * The values from heap 0. They may be too many to hold, so they are written as they come.
 */
values: number[] | string[] | undefined, } & (Summary | Genera);

/**
 * Moves in no order.
 */
export type LegalMoves = {
/**
 * The moves.
 */
moves: Array<Move>,
/**
 * Whether there are no others.
 */
complete: boolean, };

/**
 * A statement with its result, or with why it has none.
 */
export type Line = { input: string, value?: Noted<Value>, error?: Fault, };

/**
 * What a ruleset says of how its positions are drawn and edited.
 */
export type Look = { title: string, style: Style, brushes: Array<Cell>, growsUp: boolean, piles: Piles, };

/**
 * The verdict on an answer.
 */
export type Marked = {
/**
 * What the answer comes to.
 */
verdict: Verdict,
/**
 * Whether it is right, even if it is unsimplified. Nothing is said of one that was not read.
 */
correct: boolean | null,
/**
 * Whether it is right, and cannot be simplified.
 */
simplest: boolean,
/**
 * What the expression comes to.
 */
value: string,
/**
 * Why.
 */
reason: string,
/**
 * The name of the slip that gives this very answer, if one does.
 */
slip: string | null,
/**
 * The verdict and the reason, a paragraph at a time.
 */
parts: Array<Part>,
/**
 * Why the answer was not read.
 */
error?: Fault, };

/**
 * A move.
 */
export type Move = {
/**
 * Its name.
 */
move: string,
/**
 * An expression for the whole game after it.
 */
position: string,
/**
 * Which term of the sum it is made in, from 0.
 */
term: number,
/**
 * The items of that term's diagram that it touches.
 */
spots: Array<number>, };

/**
 * The answer to [`Moves`]. Winning moves lead, and none comes before one that is strictly better.
 */
export type MoveList = {
/**
 * The value of the game, or its outcome where games have no values.
 */
value: string,
/**
 * Whose moves they are.
 */
player: Player,
/**
 * The moves.
 */
moves: Array<RankedMove>,
/**
 * Whether there are too many to rank. If any move wins, a listed one does.
 */
cut_short: boolean,
/**
 * Whether every move is listed.
 */
complete: boolean,
/**
 * A sentence that says how many of them win.
 */
verdict: string,
/**
 * The components, if the game is a sum and one of them is hot.
 */
components: Array<Component>, };

/**
 * The answer to [`Named`].
 */
export type NamedMove = {
/**
 * The move.
 */
move: Move, };

/**
 * An answer, with any notes on spellings in its request that are easily misread.
 */
export type Noted<A> = {
/**
 * The notes.
 */
notes?: Array<string>, } & A;

/**
 * A period that the values suggest. It proves nothing.
 */
export type Observed = { preperiod: number, period: number, saltus: Saltus, };

/**
 * Something that a step takes as given.
 */
export type Opening = {
/**
 * An expression whose explanation is the working for it.
 */
expression: string,
/**
 * What that comes to.
 */
value: string,
/**
 * What is claimed, in words, unless it only says what the expression is worth.
 */
claim?: string,
/**
 * The game that it is about, if that is not the expression.
 */
position?: string, };

/**
 * A paragraph of a verdict.
 */
export type Part = {
/**
 * Its words.
 */
text: string,
/**
 * An expression for the position that is drawn under them.
 */
figure: string | null, };

/**
 * An infinite stack or heap, from the bottom.
 */
export type Pile = { size: string, isCutOff: boolean, rows: Array<Row>, };

/**
 * How a ruleset takes its heaps or stacks: as any number of arguments, as a list, or one to a parameter.
 */
export type Piles = "many" | "listed" | "fixed";

/**
 * The rule for who wins, as a request names it.
 */
export type Play = "normal" | "misere";

/**
 * What the moves of a game on a graph touch.
 */
export type Played = "vertices" | "edges" | "arrows";

/**
 * A player, as requests and answers name one.
 */
export type Player = "left" | "right";

/**
 * A misère quotient in words.
 */
export type Presentation = {
/**
 * The game.
 */
rule: string,
/**
 * How many heaps are listed, heap 0 included.
 */
heaps: number,
/**
 * How many elements it has.
 */
order: number,
/**
 * How many of them are P.
 */
p_size: number,
/**
 * The names of its generators.
 */
generators: Array<string>,
/**
 * Pairs of equal words.
 */
relations: Array<[string, string]>,
/**
 * The elements that are P.
 */
p_portion: Array<string>,
/**
 * The element of each heap, from heap 0.
 */
pretending: Array<string>,
/**
 * The least period of those, if it is proved.
 */
period: number | null,
/**
 * The first heap from which it holds.
 */
preperiod: number | null,
/**
 * What stopped the search for a later one, if anything did.
 */
stopped?: string, };

/**
 * A problem, its answer and its solution.
 */
export type Problem = {
/**
 * What it is about, or `position` if it is a position of the teacher's own.
 */
topic: string,
/**
 * What it asks.
 */
kind: ProblemKind,
/**
 * How long its solution is, from 1 to 5.
 */
level: number,
/**
 * The question in words, with expressions in the place of pictures.
 */
question: string,
/**
 * Its game, or `Compare(G, H)`.
 */
expression: string,
/**
 * An answer that is correct, as it is typed.
 */
answer: string,
/**
 * Who is to move, if a move is asked for.
 */
player?: Player,
/**
 * Where to start.
 */
hint: string,
/**
 * The seed of its set.
 */
seed: number,
/**
 * The steps of its solution.
 */
steps: Array<Step>,
/**
 * Its topic in words.
 */
title: string,
/**
 * How its game is played.
 */
rules: string | null,
/**
 * What it asks, without its games.
 */
task: string,
/**
 * How its answer is written.
 */
instructions: string,
/**
 * An expression for its game, or for each of the two to compare.
 */
games: Array<string>,
/**
 * Each game as a formula, unless it has a position in it.
 */
written: Array<string | null>, };

/**
 * What a problem asks.
 */
export type ProblemKind = "value" | "winner" | "move" | "compare" | "best" | "winning" | "options" | "build";

/**
 * A set of problems, with their words and solutions.
 */
export type ProblemSet = {
/**
 * Its title, if it was given one.
 */
title: string | null,
/**
 * The problems in order. If students have papers of their own, each different problem is here once.
 */
problems: Array<Problem>,
/**
 * The code of its first paper, by which a file of answers says what it answers.
 */
code: string, };

/**
 * The answer to [`Prove`].
 */
export type Proved = {
/**
 * The claim, as the certificate's first line has it.
 */
claim: string,
/**
 * How many steps the proof has.
 */
steps: number,
/**
 * Its text, unless it went to a file.
 */
certificate?: string, };

/**
 * A move and what it is worth.
 */
export type RankedMove = {
/**
 * The value of the game after it, or its outcome where games have no values.
 */
value: string,
/**
 * Whether the mover then wins.
 */
wins: boolean,
/**
 * What the mover then gets.
 */
result: Fate,
/**
 * Whether another move is strictly better for the mover.
 */
dominated: boolean,
/**
 * Its name.
 */
move: string,
/**
 * An expression for the whole game after it.
 */
position: string,
/**
 * Which term of the sum it is made in, from 0.
 */
term: number,
/**
 * The items of that term's diagram that it touches.
 */
spots: Array<number>, };

/**
 * A piece of an infinite pile, or the rest of a run.
 */
export type Row = { colour: Colour, spot: number, repeats: boolean, under: string, number: string, } | { length: string, };

/**
 * What a value gains from one period to the next.
 */
export type Saltus = number | string;

/**
 * The answer to [`Winner`]. It prints as a sentence.
 */
export type Solved = {
/**
 * Who wins, and who can draw.
 */
outcome: string, } | {
/**
 * Whether they win.
 */
wins: boolean,
/**
 * The name of a move that gets their result, unless that is a loss or needs no move.
 */
move: string | null,
/**
 * What they get.
 */
result: Fate, };

/**
 * The answer to [`Turn`].
 */
export type Standing = {
/**
 * An expression for the game as it is played.
 */
position: string,
/**
 * Who has won, if the player has no move.
 */
winner: Player | null, };

/**
 * One statement of a worksheet.
 */
export type Statement = {
/**
 * Its text.
 */
input: string,
/**
 * Its last line, from 1.
 */
line: number,
/**
 * The places of the earlier statements that its result may depend on.
 */
needs: Array<number>, };

/**
 * The answer to [`Statements`].
 */
export type StatementList = {
/**
 * The statements, in order.
 */
statements: Array<Statement>,
/**
 * Whether there are no others.
 */
complete: boolean, };

/**
 * One step of a worked solution.
 */
export type Step = {
/**
 * The name of the rule that it uses.
 */
rule: string,
/**
 * The step in words, and under that any table, if [`Writing::inlines_tables`].
 */
text: string,
/**
 * The words alone.
 */
sentence: string,
/**
 * The table alone: a heading and then rows, or nothing.
 */
table: Array<Array<string>>,
/**
 * How many games were opened to reach it.
 */
depth: number,
/**
 * What can be opened from here.
 */
opens: Array<Opening>,
/**
 * The words as they go with its figure.
 */
caption: string | null,
/**
 * An expression for the position that is drawn under the caption.
 */
figure: string | null,
/**
 * For each cell of the table that is a position with a picture, its expression.
 */
figures: Array<Array<string | null>>, };

export type Style = "stones" | "lettered" | "arrows" | "tiles" | "dominoes" | "herds" | "patterns";

/**
 * What is said of all the heaps. A field that is twice optional is left out where it does not apply, and null where
 * nothing was found.
 */
export type Summary = { rule: string,
/**
 * How many heaps were evaluated, heap 0 included.
 */
heaps: number,
/**
 * The largest nim value.
 */
largest: number | null,
/**
 * The least period of the values, if it is proved.
 */
period: number | null,
/**
 * The first heap from which that holds.
 */
preperiod: number | null, outcome_period?: number | null, outcome_preperiod?: number | null, saltus?: Saltus, observed?: Observed | null, observed_outcomes?: Observed | null, };

/**
 * One cell of a table. If it was never reached, it has neither a text nor an error.
 */
export type TableCell = {
/**
 * What was evaluated.
 */
input: string,
/**
 * Each variable, and the text of its value.
 */
for: Record<string, string>,
/**
 * The text of its result.
 */
text?: string,
/**
 * Why it has none.
 */
error?: Fault, };

/**
 * The answer to [`Tabulate`].
 */
export type Tabulated = {
/**
 * The results. In JSON they are the cells that were reached, row by row.
 */
cells: Array<TableCell>,
/**
 * What stopped the work, if anything did.
 */
stopped?: Fault, };

/**
 * One term of a sum. Only one with a built-in ruleset has the optional fields.
 */
export type Term = { expression: string,
/**
 * The name of its built-in ruleset.
 */
ruleset: string | null, diagram: Diagram | null, look?: Look,
/**
 * Its expression before its picture and after it, if the picture can be edited.
 */
frame?: [string, string] | null,
/**
 * Its patterns, if it is a game of the user's own.
 */
rules?: string,
/**
 * Whether both players have been given the moves of both, which its picture does not show.
 */
impartial?: boolean, };

/**
 * The answer to [`Read`].
 */
export type Terms = {
/**
 * What is not a game has none, and nor has a game that is too long to write.
 */
terms: Array<Term>, };

/**
 * A thermograph from temperature 0, ready to draw.
 */
export type Thermograph = {
/**
 * The foot of the mast.
 */
mast: Corner,
/**
 * The corners of Left's wall, upwards.
 */
left: Array<Corner>,
/**
 * The corners of Right's wall.
 */
right: Array<Corner>, };

/**
 * The answer to [`ValueOf`].
 */
export type Value = {
/**
 * The result in plain text.
 */
text: string,
/**
 * The result in Unicode.
 */
unicode: string,
/**
 * Who wins, if it is a game.
 */
outcome: "L" | "R" | "N" | "P" | "D" | "NHat" | "NCheck" | "PHat" | "PCheck" | null,
/**
 * Its thermograph, if it has one or is one.
 */
thermograph: Thermograph | null, };

/**
 * What an answer comes to. Only a correct one scores.
 */
export type Verdict = "correct" | "unsimplified" | "wrong" | "unreadable" | "blank";

export type Vertex = { name: string, x: number, y: number, colour?: Colour | null, };

/**
 * A thermograph in exact numbers.
 */
export type Walls = {
/**
 * Where the mast stands.
 */
mean: string,
/**
 * Where the walls meet.
 */
temperature: string,
/**
 * The corners of Left's wall, from temperature -1 upwards.
 */
left: Array<ExactCorner>,
/**
 * The corners of Right's wall.
 */
right: Array<ExactCorner>, };

/**
 * The answer to [`Worksheet`], and the job that fills it.
 */
export type Worked = {
/**
 * A line for each statement that was reached.
 */
results: Array<Line>,
/**
 * Whether all were.
 */
complete: boolean, };
