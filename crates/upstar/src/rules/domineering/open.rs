//! Who wins a large open board.
//!
//! Bounds settle such a board long before it falls apart, so it is never split. Nearly every position in the search is
//! won by the player who seems to be ahead, so only that player's floor is worked out for its options.

use std::ops::ControlFlow::{Break, Continue};

use foldhash::HashMap;

use super::bands::{LONGEST, most_rows, value_of_rows};
use super::bounds::{Cut, LINES, Lines, counted, safe_moves};
use super::frame::{Frame, Images};
use super::{Board, Rules, places, undominated};
use crate::board::{Bits, Bits64, Bits128};
use crate::normal::{Floor, Outlook, PooledTileSearch, saved};
use crate::search::{Batch, Expansion, Solver, Team, TranspositionTable, Tree, Verdict, hash};
use crate::{ByPlayer, Game, Player, budget};

/// Smaller boards come up again in other searches, so they are worth splitting and turning.
const LEAST: usize = 44;
/// A smaller step is the first cell of a domino, and the others count the options of the value beside the board.
const IN_VALUE: u32 = 128;
/// How many of the moves that last won at once are tried before any other.
const KILLERS: usize = 2;
/// The positions that are judged, for each way to fill a row, before bands of three rows are used.
const PATIENCE: usize = 32;
/// Wider bands are used once a position has been judged for each so many ways to fill one.
const WAYS_PER_POSITION: usize = 16;
/// The most bands of three rows that a thread keeps.
const MOST_TRIPLES: usize = 1 << 22;

/// Whether `player`, moving first, wins a component beside a value, if it is large and open.
#[inline]
pub(super) fn wins_beside<B: Bits>(board: &Board<B>, player: Player, rest: Game) -> Option<bool> {
    let is_large = B::CAPACITY <= 128 && board.planes[0].count() >= LEAST;
    is_large.then(|| wins_if_open(&board.narrowed(), player, rest))?
}

fn wins_if_open(board: &Board<Bits128>, player: Player, rest: Game) -> Option<bool> {
    fn wins<B: Bits + Copy>(frame: Frame<B>, mover: Player, rest: Game) -> bool {
        mover_wins(mover, rest, || Open::new(&frame))
    }
    let empty = &board.planes[0];
    let squares = places(board, &places(board, empty, Player::Left), Player::Right);
    // Along a board too long for bands, only the other player has them. With an odd row left over, their floor is too
    // loose to do without the pieces that the board breaks into.
    let is_loose = board.stride() > LONGEST && board.stride() % 2 == 1;
    if board.is_thin() || is_loose || 2 * squares.count() < empty.count() {
        return None;
    }
    let in_one_word = Frame::<Bits64>::around(board).map(|frame| wins(frame, player, rest));
    in_one_word.or_else(|| Some(wins(Frame::<Bits128>::around(board)?, player, rest)))
}

#[derive(Clone, Copy)]
struct OpenBoard<B> {
    empty: Images<B>,
    mover: Player,
    /// As the mover sees it.
    rest: Game,
    key: Key<B>,
    hash: u64,
}

/// The least reflection without the cells that no domino fits on, the value beside it, and its stride above the mover.
type Key<B> = (B, Game, u32);

/// Whether `mover` wins the whole of a frame. Each thread calls `open` for a tree of its own.
fn mover_wins<'a, B: Bits + Copy>(mover: Player, rest: Game, open: impl Fn() -> Open<'a, B> + Sync) -> bool {
    Team::run(|member| {
        let mut tree = open();
        let root = tree.node(tree.frame.empty, mover, rest);
        Solver::new(tree, member).wins(&root).expect("nothing lies above the root")
    })
}

/// A player's view of a position, and what that is worth at least.
struct Side<B> {
    board: Board<B>,
    floor: Floor,
    safe: i64,
    /// What the floor is made of, beside a number.
    bands: Option<(Lines<B>, Cut)>,
    triple: Game,
}

impl<B: Bits> Side<B> {
    /// How far its player, who is to move, seems to be ahead. Having the move is worth about half of one to each floor.
    #[inline]
    fn lead(&self, other: &Side<B>) -> i64 {
        // A floor without bands is far lower, so it is compared with one of its own kind.
        let are_alike = self.bands.is_some() == other.bands.is_some();
        let floors =
            [self, other].map(|side| if are_alike { side.floor } else { counted(&side.board, Player::Left) });
        floors[0].mean - floors[1].mean + i64::from(Outlook::MOVE)
    }

    /// How soon its player will be seen to win. Safe moves count twice, because the floors are sure of them; and every
    /// move that is left to the opponent will need an answer.
    #[inline(always)]
    fn promise(&self) -> i64 {
        let (board, move_worth) = (&self.board, i64::from(Outlook::MOVE));
        let moves = |player| places(board, &board.planes[0], player).count() as i64;
        let safe = self.safe - safe_moves(board, Player::Right).0;
        self.floor.mean
            + safe * move_worth
            + (moves(Player::Left) - 3 * moves(Player::Right)) * (3 * move_worth / 16)
    }
}

struct Open<'a, B> {
    frame: &'a Frame<B>,
    table: TranspositionTable<Key<B>, Verdict>,
    tile_search: PooledTileSearch,
    killers: ByPlayer<[usize; KILLERS]>,
    judged: usize,
    /// The most rows of a band in each player's view. It grows as the search lasts.
    rows: ByPlayer<usize>,
    /// The bands of three rows in each player's view.
    triples: ByPlayer<HashMap<u64, (Game, Floor)>>,
}

impl<'a, B: Bits + Copy> Open<'a, B> {
    fn new(frame: &'a Frame<B>) -> Self {
        let (tile_search, killers, triples) = Default::default();
        let table = TranspositionTable::of::<Rules>().within(budget::memory_limit() / 2);
        Open { frame, table, tile_search, killers, judged: 0, rows: ByPlayer::from_fn(|_| 2), triples }
    }

    #[inline(always)]
    fn node(&mut self, empty: Images<B>, mover: Player, rest: Game) -> OpenBoard<B> {
        let least = empty.least();
        let board = self.frame.board(least, Player::Left);
        let key = (least.and(&board.neighbours(&least)), rest, board.stride << 1 | mover as u32);
        let hash = hash(&key);
        self.table.prefetch(hash);
        OpenBoard { empty, mover, rest, key, hash }
    }

    /// Counts a position, and widens the bands once the search has taken about as long as their values will.
    #[inline]
    fn count_one(&mut self) {
        self.judged += 1;
        if self.judged % 256 == 1 {
            self.rows = ByPlayer::from_fn(|player| {
                let length = self.frame.stride(player) as usize;
                let is_due = |&rows: &usize| self.judged >= (1 << (rows * length)) / WAYS_PER_POSITION;
                (3..=most_rows(length)).rfind(is_due).unwrap_or(2)
            });
        }
    }

    #[inline(always)]
    fn side(&mut self, empty: B, player: Player) -> Side<B> {
        let board = self.frame.board(empty, player);
        let ((safe, cells), length, count) =
            (safe_moves(&board, Player::Left), board.stride(), self.frame.rows(player));
        if length > LONGEST || count > LINES {
            return Side {
                floor: counted(&board, Player::Left),
                safe,
                bands: None,
                triple: Game::ZERO,
                board,
            };
        }
        let (lines, rows) = (Lines { cells, length, count }, self.rows[player]);
        // An odd row would be all the opponent's, so three at one end are a band. Their values take about twice as long
        // for each column, and wait until the search has.
        if rows == 2 && count % 2 == 1 && self.judged >= PATIENCE << length {
            return self.side_with_triple(board, safe, cells, player);
        }
        let cut = match rows {
            2 => lines.best_cut(),
            3 => lines.best_wide_cut::<3>(),
            4 => lines.best_wide_cut::<4>(),
            _ => lines.best_wide_cut::<5>(),
        };
        Side {
            board,
            floor: cut.floor + Floor::moves(safe),
            safe,
            bands: Some((lines, cut)),
            triple: Game::ZERO,
        }
    }

    #[inline(never)]
    fn side_with_triple(&mut self, board: Board<B>, safe: i64, cells: B, player: Player) -> Side<B> {
        let (length, count) = (board.stride() % 16, self.frame.rows(player) - 3);
        let (three, others) = (3 * length, count * length);
        let ends = [
            (cells.and(&B::first(three)), cells.shr(three)),
            (cells.shr(others), cells.and(&B::first(others))),
        ];
        let triples = [
            self.triple(ends[0].0.low_word(), length, player),
            self.triple(ends[1].0.low_word(), length, player),
        ];
        let lines = |end: usize| Lines { cells: ends[end].1, length, count };
        let cuts = [lines(0).best_cut(), lines(1).best_cut()];
        let floors = [0, 1].map(|end| triples[end].1 + cuts[end].floor + Floor::moves(safe));
        let end = usize::from(floors[1].mean > floors[0].mean);
        Side { board, floor: floors[end], safe, bands: Some((lines(end), cuts[end])), triple: triples[end].0 }
    }

    #[inline(always)]
    fn triple(&mut self, rows: u64, length: usize, player: Player) -> (Game, Floor) {
        self.triples[player].get(&rows).copied().unwrap_or_else(|| self.new_triple(rows, length, player))
    }

    #[cold]
    fn new_triple(&mut self, rows: u64, length: usize, player: Player) -> (Game, Floor) {
        let triple = self.with_floor(value_of_rows(rows, length));
        if self.triples[player].len() == MOST_TRIPLES {
            self.triples[player].clear();
        }
        *self.triples[player].entry(rows).or_insert(triple)
    }

    #[inline(always)]
    fn with_floor(&mut self, value: Game) -> (Game, Floor) {
        (value, self.tile_search.outlooks.of(value).floors.map_or(Floor::UNKNOWN, |floors| floors.left))
    }

    /// Whether its player is seen to win it beside a value, which has this floor.
    #[inline(always)]
    fn shows_win(&mut self, side: &Side<B>, (rest, floor): (Game, Floor), is_first: bool) -> bool {
        self.tile_search.shows_win(side.floor + floor, is_first, |tiles| {
            tiles.push(rest);
            tiles.push(side.triple);
            side.bands.as_ref().inspect(|(lines, cut)| lines.tiles(*cut, tiles));
            true
        })
    }

    /// A player's side of a board: a copy of `side` that is not inlined, for use outside the loop over the moves.
    #[inline(never)]
    fn any_side(&mut self, empty: B, player: Player) -> Side<B> {
        self.side(empty, player)
    }
}

impl<B: Bits + Copy> Tree for Open<'_, B> {
    type Node = OpenBoard<B>;
    type Move = u32;
    type Batch = Batch<OpenBoard<B>, 6>;

    const KEEPS_VERDICTS: bool = false;

    #[inline]
    fn hash(node: &OpenBoard<B>) -> u64 {
        node.hash
    }

    #[inline(always)]
    fn recall(&mut self, node: &OpenBoard<B>) -> Option<bool> {
        self.table.get(node.hash, &node.key).map(Verdict::wins)
    }

    #[inline]
    fn record(&mut self, node: &OpenBoard<B>, wins: bool, work: u64) {
        self.table.record(node.hash, &node.key, Verdict::new(wins, work));
    }

    #[inline]
    fn expand(solver: &mut Solver<Self>, node: &OpenBoard<B>) -> Expansion {
        solver.judge(node).map_or(Continue(()), |verdict| Break(Some(verdict)))
    }

    #[inline(always)]
    fn after(solver: &mut Solver<Self>, node: &OpenBoard<B>, step: usize) -> Option<OpenBoard<B>> {
        let step = *solver.offered(step);
        let (empty, rest) = match step.checked_sub(IN_VALUE) {
            None => (node.empty.without(solver.tree.frame.domino(node.mover, step as usize)), node.rest),
            Some(option) => (node.empty, node.rest.lefts()[option as usize]),
        };
        Some(solver.tree.node(empty, node.mover.opponent(), -rest))
    }

    #[inline]
    fn visit<'s>(
        solver: &mut Solver<'s, Self>,
        node: &OpenBoard<B>,
        search: impl FnOnce(&mut Solver<'s, Self>) -> Option<bool>,
    ) -> Option<bool> {
        let board = solver.tree.frame.board(node.empty.views[node.mover], node.mover);
        saved::left_wins([(Player::Left, &board)].into_iter(), node.rest, || search(solver))
    }
}

impl<B: Bits + Copy> Solver<'_, Open<'_, B>> {
    /// Whether the mover wins, if bounds say. Otherwise it offers each move that may win.
    #[inline(never)]
    fn judge(&mut self, node: &OpenBoard<B>) -> Option<bool> {
        self.tree.count_one();
        let rank =
            |step: u32, promise: i64| (promise.clamp(-1 << 22, 1 << 22) as i32) << 8 | step.min(255) as i32;
        let (frame, mover, other, views) =
            (self.tree.frame, node.mover, node.mover.opponent(), node.empty.views);
        let (own_rest, other_rest) = (self.tree.with_floor(node.rest), self.tree.with_floor(-node.rest));
        let firsts = undominated(&frame.board(views[mover], mover), Player::Left);
        let after = |first: usize, viewer| views[viewer].xor(&frame.domino(mover, first).views[viewer]);
        for at in 0..KILLERS {
            let first = self.tree.killers[mover][at];
            let side = firsts.has(first).then(|| self.tree.any_side(after(first, mover), mover));
            if side.is_some_and(|side| self.tree.shows_win(&side, own_rest, false)) {
                self.tree.killers[mover].swap(0, at);
                return Some(true);
            }
        }
        let sides = ByPlayer::from_fn(|player| self.tree.any_side(views[player], player));
        let (own, others) = (&sides[mover], &sides[other]);
        let is_ahead = own.lead(others) + own_rest.1.mean - other_rest.1.mean > 0;
        // The floor of the player who is ahead was judged a move ago.
        let (behind, rest) = if is_ahead { (others, other_rest) } else { (own, own_rest) };
        if self.tree.shows_win(behind, rest, !is_ahead) {
            return Some(!is_ahead);
        }
        let (viewer, rest) = if is_ahead { (mover, own_rest) } else { (other, other_rest) };
        // Ties go to one end. The search is shortest when the first move is at the other, where turning a component puts it.
        let toward = if node.empty.is_symmetric() { -1 } else { 1 };
        for first in firsts.cells() {
            let (side, place) = (
                self.tree.side(after(first, viewer), viewer),
                frame.preference(mover, first) - toward * first as i64,
            );
            match (self.tree.shows_win(&side, rest, !is_ahead), is_ahead) {
                (false, _) => {
                    let promise = if is_ahead { side.promise() } else { -side.promise() };
                    self.offer_ranked(first as u32, rank(first as u32, promise + place));
                }
                (true, false) => {}
                (true, true) => {
                    self.tree.killers[mover].rotate_right(1);
                    self.tree.killers[mover][0] = first;
                    return Some(true);
                }
            }
        }
        for (step, &option) in (IN_VALUE..).zip(if node.rest == Game::ZERO { &[] } else { node.rest.lefts() })
        {
            let (side, after) =
                (&sides[viewer], self.tree.with_floor(if is_ahead { option } else { -option }));
            // A change in the value is as sure as a safe move.
            let promise = side.promise() + 2 * (after.1.mean - rest.1.mean);
            match (self.tree.shows_win(side, after, !is_ahead), is_ahead) {
                (false, _) => self.offer_ranked(step, rank(step, if is_ahead { promise } else { -promise })),
                (true, false) => {}
                (true, true) => return Some(true),
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::board::Region;
    use crate::normal::Theory;
    use crate::normal::grid::Widths;

    /// Boards that are small enough for their values, beside games that make the fight close.
    #[test]
    fn a_board_is_won_as_its_value_says() {
        let mut rng = Rng::with_seed(1);
        let near = ["0", "*", "^", "v", "1/4", "-1/2", "+-1", "1", "-1", "{1|0}"]
            .map(|text| text.parse::<Game>().unwrap());
        for round in 0..90 {
            let (rows, columns) =
                [(5, 5), (4, 7), (3, 9), (5, 6), (3, 13), (7, 7), (6, 11), (9, 9), (5, 13)][round % 9];
            let mut cells = Vec::from_iter(0..rows * columns - 1);
            rng.shuffle(&mut cells);
            let mut empty = Bits128::one(rows * columns - 1);
            cells[..18 + cells.len() / 8].iter().for_each(|&cell| empty.insert(cell));
            let board = Region { planes: [empty], stride: columns as u32, rules: Rules };
            let value = Rules::key(board.clone()).value();
            // Half of the searches have bands of three rows from the start.
            let judged = round % 2 * (PATIENCE << LONGEST);
            let frame = Frame::<Bits128>::around(&board).unwrap();
            for (gap, player) in near.into_iter().flat_map(|gap| Player::BOTH.map(|player| (gap, player))) {
                let rest = gap - value.mean().into();
                let wins = mover_wins(player, player.view(rest), || Open { judged, ..Open::new(&frame) });
                assert_eq!(wins, (value + rest).outcome().wins_first(player), "round {round}, beside {rest}");
            }
        }
    }
}
