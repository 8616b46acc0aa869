//! Who wins a strip of the usual game, beside a value.
//!
//! A strip seldom splits, but its pieces keep finishing, so one strip is met beside many integers. The table
//! keeps the interval that has been proved for each. The strip is negated at every move, so toads always play.

use std::ops::ControlFlow::{Break, Continue};

use super::packed::{LONGEST, PackedStrip, each, first};
use super::{Rules, Strip};
use crate::board::{Bits, Bits64};
use crate::normal::saved;
use crate::search::{Batch, Expansion, Interval, Solver, Team, TranspositionTable, Tree, mix};
use crate::{Game, Player, budget, ledger};

/// More moves than any such strip has for one player.
const ENDLESS: i16 = (LONGEST * LONGEST / 4 + 2) as i16;
/// The bounds give away several moves, so they are not worked out for a lesser lead.
const LOPSIDED: i16 = 6;

/// A strip beside an integer and a value.
#[derive(Clone, Copy)]
struct Position {
    strip: PackedStrip,
    spare: i16,
    rest: Game,
    hash: u64,
}

#[derive(Clone, Copy)]
enum Step {
    /// The toad on this cell moves.
    Toad(u32),
    Rest(Game),
    Spare,
}

struct Strips {
    short: TranspositionTable<([u32; 2], Game), Interval>,
    long: TranspositionTable<([u64; 2], Game), Interval>,
    is_crowded: bool,
}

/// Does the same with whichever table holds a position.
macro_rules! in_its_table {
    ($strips:expr, $position:ident, |$table:ident, $key:ident| $job:expr) => {
        match ($position.strip.short_key(), $strips) {
            (Some(strip), Strips { short: $table, .. }) => {
                let $key = &(strip, $position.rest);
                $job
            }
            (None, Strips { long: $table, .. }) => {
                let $key = &($position.strip.key(), $position.rest);
                $job
            }
        }
    };
}

impl Strips {
    /// A fixed order meets the same strips again and again, which saves more than any guess at the best move does. Moving
    /// from the rear keeps the front's choices open, but in a crowd the front must make room. Jumps can wait.
    #[inline]
    fn rank(&self, from: u32, is_jump: bool) -> i32 {
        let (from, jump) = (from as i32, i32::from(is_jump));
        if self.is_crowded { from - 64 * jump } else { -from - 5 * jump }
    }

    /// The position in which the other player is to move, turned so that the toads are theirs.
    #[inline]
    fn reply(&mut self, strip: PackedStrip, spare: i16, rest: Game) -> Position {
        let mut reply = Position { strip: -strip, spare: -spare, rest: -rest, hash: 0 };
        in_its_table!(self, reply, |table, key| {
            reply.hash = crate::search::hash(key);
            table.prefetch(reply.hash);
        });
        reply
    }
}

impl Tree for Strips {
    type Node = Position;
    type Move = Step;
    type Batch = Batch<Position, 8>;

    const KEEPS_VERDICTS: bool = false;

    #[inline]
    fn hash(position: &Position) -> u64 {
        mix(position.hash, position.spare as u64)
    }

    #[inline]
    fn recall(&mut self, position: &Position) -> Option<bool> {
        let &Position { strip, spare, rest, hash } = position;
        if strip.len == 0 {
            return Some((Game::from(i32::from(spare)) + rest).left_wins_first());
        }
        in_its_table!(self, position, |table, key| table.get(hash, key))?.wins(spare.into())
    }

    #[inline]
    fn record(&mut self, position: &Position, wins: bool, work: u64) {
        let proved = Interval::new(position.spare.into(), wins, work);
        in_its_table!(self, position, |table, key| table.record(position.hash, key, proved));
    }

    #[inline]
    fn expand(solver: &mut Solver<Self>, position: &Position) -> Expansion {
        let &Position { strip, spare, rest, .. } = position;
        let lead = strip.lead() + spare;
        let wins_beside = |moves: i16| (Game::from(i32::from(moves)) + rest).left_wins_first();
        if lead > LOPSIDED && wins_beside(strip.floor() + spare) {
            return Break(Some(true));
        }
        if lead < -LOPSIDED && !wins_beside(spare - (-strip).floor()) {
            return Break(Some(false));
        }
        if rest != Game::ZERO {
            rest.lefts().iter().for_each(|&to| solver.offer_ranked(Step::Rest(to), i32::MAX));
        }
        for from in each(strip.facing(strip.gaps())[0]) {
            solver.offer_ranked(Step::Toad(from), solver.tree.rank(from, strip.frogs >> from & 2 != 0));
        }
        if spare > 0 {
            solver.offer_ranked(Step::Spare, i32::MIN);
        }
        Continue(())
    }

    #[inline]
    fn after(solver: &mut Solver<Self>, position: &Position, step: usize) -> Option<Position> {
        let Position { mut strip, mut spare, mut rest, .. } = *position;
        match *solver.offered(step) {
            Step::Toad(from) => {
                strip.toads ^= if strip.gaps() >> from & 2 != 0 { 0b11 } else { 0b101 } << from;
                strip = strip.simplified(&mut spare);
            }
            Step::Rest(Game::ZERO) => rest = Game::ZERO,
            Step::Rest(to) => (spare, rest) = whole_and_rest(to + Game::from(i32::from(spare))),
            Step::Spare => spare -= 1,
        }
        Some(solver.tree.reply(strip, spare, rest))
    }

    #[inline]
    fn visit<'s>(
        solver: &mut Solver<'s, Self>,
        position: &Position,
        search: impl FnOnce(&mut Solver<'s, Self>) -> Option<bool>,
    ) -> Option<bool> {
        if !ledger::is_open() {
            return search(solver);
        }
        let PackedStrip { len, toads, frogs } = position.strip;
        let planes = [first(len), toads, frogs].map(Bits64::from_word);
        let strip = Strip::<true, _> { planes, stride: len.max(8), rules: Rules::default() };
        let rest = Game::from(i32::from(position.spare)) + position.rest;
        saved::left_wins([(Player::Left, &strip)].into_iter(), rest, || search(solver))
    }
}

/// A value as an integer that is near it, and the difference.
fn whole_and_rest(value: Game) -> (i16, Game) {
    let whole = value.stop(Player::Left).floor().clamp((-ENDLESS).into(), ENDLESS.into());
    (i16::try_from(&whole).expect("it was clamped"), value - Game::from(whole))
}

/// Whether Left, moving first, wins it beside a value.
pub(super) fn left_wins(strip: PackedStrip, beside: Game) -> bool {
    let (mut spare, rest) = whole_and_rest(beside);
    let strip = strip.simplified(&mut spare);
    Team::run(|member| {
        let share = budget::memory_limit() / 3;
        let short = TranspositionTable::of::<Strips>().within(share);
        let is_crowded = 2 * strip.len >= 9 * strip.gaps().count_ones();
        let mut strips = Strips { short, long: TranspositionTable::of::<Strips>().within(share), is_crowded };
        let root = strips.reply(-strip, -spare, -rest);
        Solver::new(strips, member).wins(&root).expect("nothing lies above the root")
    })
}
