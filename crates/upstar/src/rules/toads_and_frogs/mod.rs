//! Toads and Frogs. Left's toads go right and Right's frogs go left, by sliding to the next cell if it is
//! empty or by jumping one enemy into the empty cell behind it. Elephants and Rhinos has no jumps.

mod packed;
mod winner;

use std::ops::RangeInclusive;

use self::packed::{LONGEST, PackedStrip};
use super::grid::grid_ruleset;
use crate::board::{Bits, Colour, Direction, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Arguments, Grid, Kind, Look, Parameter, Ruleset, Style, Written, read_parameters};
use crate::normal::Theory;
use crate::{ByPlayer, Error, Game, Outlook, Part, Player, Result, budget};

const MOVES: [Parameter; 4] = [
    Parameter::new("min_slide", Kind::Count),
    Parameter::new("max_slide", Kind::Count),
    Parameter::new("max_jump", Kind::Count),
    Parameter::new("over_friends", Kind::Switch),
];

pub(crate) static TOADS_AND_FROGS: Ruleset = Ruleset {
    about: "Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs \
        f go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty \
        cells, or jumps the whole run of pieces ahead if that has at most max_jump and, unless \
        over_friends is true, only enemies.",
    example: r#"ToadsAndFrogs("tt..ff")"#,
    signatures: &[
        &[Parameter::STRIP],
        &[Parameter::STRIP, MOVES[0], MOVES[1], MOVES[2], MOVES[3]],
        &[MOVES[0], MOVES[1], MOVES[2], MOVES[3], Parameter::STRIP],
    ],
    curried: true,
    check: |arguments| {
        arguments.are_just(&MOVES).and_then(|()| with_moves("".parse()?, arguments, 0).map(drop))
    },
    build: |arguments| {
        let [strip, first] = arguments.board_and_parameters();
        if arguments.len() == 1 {
            arguments.position::<ToadsAndFrogs>()
        } else {
            arguments.check_no_prefix(strip)?;
            with_moves(arguments.parse(strip)?, arguments, first).map(Written::form)
        }
    },
    look: Look { style: Style::Arrows, ..Look::of::<Rules<true>, 3>() },
    ..Ruleset::on_grid::<Rules<true>, 3>()
};

fn with_moves(strip: ToadsAndFrogs, arguments: &Arguments, first: usize) -> Result<ToadsAndFrogs> {
    let slides = arguments.count(first)..=arguments.count(first + 1);
    strip.with_moves(slides, arguments.count(first + 2), arguments.switch(first + 3))
}

pub(crate) static GEN_TOADS_AND_FROGS: Ruleset = Ruleset {
    name: "GenToadsAndFrogs",
    title: Some("Toads and Frogs with long jumps"),
    about: "As in Toads and Frogs, but a piece may jump a run of up to max_jump enemies.",
    example: r#"GenToadsAndFrogs(2, "ttt..ff")"#,
    signatures: &[&[Parameter::new("max_jump", Kind::Count), Parameter::STRIP]],
    check: |_| Ok(()),
    build: |arguments| {
        let strip = ToadsAndFrogs(arguments.read(1, Grid::read)?);
        strip.with_moves(1..=1, arguments.count(0), false).map(Written::form)
    },
    ..TOADS_AND_FROGS
};

pub(crate) static ELEPHANTS_AND_RHINOS: Ruleset = Ruleset {
    about: "Step a piece one cell forwards, with no jumps. Left's elephants t go right, Right's rhinos f go \
        left, and . is empty.",
    example: r#"ElephantsAndRhinos("tt...f")"#,
    look: Look { style: Style::Arrows, ..Look::of::<Rules<false>, 3>() },
    build: Arguments::position::<ElephantsAndRhinos>,
    ..Ruleset::on_grid::<Rules<false>, 3>()
};

grid_ruleset! {
    /// A strip of toads `t`, frogs `f` and empty cells `.`.
    ///
    /// The text may start with the parameters of [`with_moves`](Self::with_moves), as in `1,2,3,0:tt..ff`.
    ToadsAndFrogs, Rules<true>, 3, TOADS_AND_FROGS, read
}

grid_ruleset! {
    /// A strip of Left's elephants `t`, Right's rhinos `f` and empty cells `.`.
    ElephantsAndRhinos, Rules<false>, 3, ELEPHANTS_AND_RHINOS
}

impl ToadsAndFrogs {
    /// This strip with other rules for sliding and jumping. A piece slides any distance in `slides` over empty cells, or jumps the
    /// whole run of pieces ahead, if that has at most `longest_jump` and, unless `over_friends`, only enemies.
    pub fn with_moves(
        mut self,
        slides: RangeInclusive<u32>,
        longest_jump: u32,
        over_friends: bool,
    ) -> Result<ToadsAndFrogs> {
        let (shortest, longest) = slides.into_inner();
        if shortest == 0 || shortest > longest {
            return Err(Error::new("the shortest slide must be at least 1, and no more than the longest"));
        }
        self.0.region.rules = Rules { slides: [shortest, longest], longest_jump, over_friends };
        Ok(self)
    }
}

fn read(text: &str) -> Result<Grid<Rules<true>, 3>> {
    let names = ["shortest slide", "longest slide", "longest jump"];
    let (parameters, strip) = read_parameters(text, names, "over friends")?;
    let strip = ToadsAndFrogs(Grid::read(&strip)?);
    let Some(([shortest, longest, jump], over_friends)) = parameters else { return Ok(strip.0) };
    Ok(strip.with_moves(shortest..=longest, jump, over_friends)?.0)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules<const TOADS: bool> {
    slides: [u32; 2],
    longest_jump: u32,
    over_friends: bool,
}

impl<const TOADS: bool> Default for Rules<TOADS> {
    fn default() -> Self {
        Rules { slides: [1, 1], longest_jump: TOADS.into(), over_friends: false }
    }
}

impl<const TOADS: bool> Rules<TOADS> {
    fn only_steps(self) -> bool {
        self.slides[1] == 1 && self.longest_jump == 0
    }
}

type Strip<const TOADS: bool, B> = Region<Rules<TOADS>, B, 3>;

fn forwards(player: Player) -> Direction {
    if player == Player::Left { Direction::RIGHT } else { Direction::LEFT }
}

/// The cells from which that player's next cell is one of `cells`.
#[inline]
fn behind<B: Bits>(cells: &B, player: Player) -> B {
    if player == Player::Left { cells.shr(1) } else { cells.shl(1) }
}

impl<const TOADS: bool, B: Bits> Strip<TOADS, B> {
    #[inline]
    fn hurdles(&self, player: Player) -> B {
        if self.rules.over_friends { self.occupied() } else { self.pieces(player.opponent()).clone() }
    }

    /// A player's pieces that face one of the `open` cells, or could jump to one.
    #[inline]
    fn facing(&self, open: &B, player: Player) -> B {
        let hurdles = self.hurdles(player);
        let mut front = behind(open, player);
        let mut all = front.clone();
        for _ in 0..self.rules.longest_jump {
            front = behind(&front.and(&hurdles), player);
            if front.is_empty() {
                break;
            }
            all = all.or(&front);
        }
        all.and(self.pieces(player))
    }

    /// Whether each of that player's pieces faces a gap, a friend, or one enemy with no second behind it.
    #[inline]
    fn has_way_ahead(&self, player: Player) -> bool {
        let enemies = self.pieces(player.opponent());
        let free = behind(&self.planes[0].minus(enemies), player);
        self.pieces(player).minus(&free).minus(&behind(&free.and(enemies), player)).is_empty()
    }

    /// All but the pieces that can never move. Those are a wall: nothing can jump a run of them that its own
    /// members cannot.
    #[inline]
    fn open(&self) -> B {
        let mut open = self.vacant();
        // Most strips have no wall, and one look shows it: every piece faces a gap, a friend or a lone enemy.
        if self.rules.longest_jump > 0 && Player::BOTH.into_iter().all(|player| self.has_way_ahead(player)) {
            return self.planes[0].clone();
        }
        loop {
            let freed = self.facing(&open, Player::Left).or(&self.facing(&open, Player::Right)).minus(&open);
            if freed.is_empty() {
                return open;
            }
            open = open.or(&freed);
        }
    }

    /// Erickson's Terminal Toads and Finished Frogs: in the usual game, a piece with nothing ahead but n empty
    /// cells may be taken out, with its cell, for n spare moves. Nothing is left unless both players have a piece.
    #[inline]
    fn without_finishers(&self, spare: &mut i64) -> Option<Self> {
        let (start, end) = (self.planes[0].lowest()?, self.planes[0].end());
        let (first_toad, frogs_end) =
            (self.planes[1].lowest().unwrap_or(end), self.planes[2].end().max(start));
        let [toads, frogs] =
            [self.planes[1].minus(&B::first(frogs_end)), self.planes[2].and(&B::first(first_toad))];
        let (cells, finishers) =
            (B::first(end - toads.count()).minus(&B::first(start + frogs.count())), toads.or(&frogs));
        if !finishers.is_empty() {
            let finished = self.restricted(&finishers);
            *spare += finished.slack(Player::Left, end - 1) - finished.slack(Player::Right, start);
        }
        let rest = [cells, self.planes[1].minus(&finishers), self.planes[2].minus(&finishers)];
        (first_toad < frogs_end).then(|| self.with(rest))
    }

    /// A strip on which one piece has so many moves: Left's, or if they are negative Right's.
    #[inline]
    fn worth(moves: i64) -> Self {
        let (cells, none) = (moves.unsigned_abs() as usize + 1, B::default());
        let [toads, frogs] = if moves > 0 { [B::one(0), none] } else { [none, B::one(cells - 1)] };
        Region { planes: [B::first(cells), toads, frogs], stride: cells as u32, rules: Rules::default() }
    }

    /// How many single steps that player's pieces can take until they stand in line behind `limit`.
    fn slack(&self, player: Player, limit: usize) -> i64 {
        let count = self.pieces(player).count();
        let distances: usize = self.pieces(player).clone().cells().map(|cell| cell.abs_diff(limit)).sum();
        (distances - count * count.saturating_sub(1) / 2) as i64
    }

    /// Without jumps, only the gap between two herds is fought over. A step into it gives each piece
    /// behind one more spare move.
    fn herds(&self) -> Option<Game> {
        let front = ByPlayer { left: self.planes[1].end() - 1, right: self.planes[2].lowest()? };
        let followers =
            ByPlayer::from_fn(|player| player.view(Game::from(self.pieces(player).count() as i64 - 1)));
        let fight = (front.left + 1..front.right).fold(Game::ZERO, |shorter, _| {
            budget::poll();
            Game::new([shorter + followers.left], [shorter + followers.right])
        });
        Some(
            fight + Game::from(self.slack(Player::Left, front.left) - self.slack(Player::Right, front.right)),
        )
    }
}

impl<const TOADS: bool> GridRules<3> for Rules<TOADS> {
    const NAME: &str = if TOADS { "ToadsAndFrogs" } else { "ElephantsAndRhinos" };
    const LETTERS: &[Letter] = &[
        Letter::EMPTY,
        Letter::BLOCKED,
        Letter::piece("tx", 0b011, Colour::Blue),
        Letter::piece("fo", 0b101, Colour::Red),
    ];
    const SYMMETRY: Symmetry = Symmetry::Opposed;

    #[inline]
    fn moves<B: Bits>(
        strip: &Strip<TOADS, B>,
        player: Player,
    ) -> impl Iterator<Item = (Step, Strip<TOADS, B>)> {
        let vacant = strip.vacant();
        let [shortest, longest] = strip.rules.slides.map(|length| length as usize);
        strip.facing(&vacant, player).cells().flat_map(move |from| {
            let ahead =
                move |distance: usize| from.wrapping_add_signed(forwards(player).1 * distance as isize);
            let is_open =
                |distance: &usize| ahead(*distance) < strip.stride() && vacant.has(ahead(*distance));
            let landing = (1..).find(is_open).expect("the piece faces an empty cell");
            let distances = match landing {
                1 => shortest..=(1..=longest).take_while(is_open).count(),
                _ => landing..=landing,
            };
            distances.map(ahead).map(move |to| (Step::new([from, to]), strip.moved(player, from, to)))
        })
    }

    #[inline]
    fn parts<B: Bits>(strip: Strip<TOADS, B>, mut part: impl FnMut(Strip<TOADS, B>)) {
        let mut open = strip.open();
        while let Some(first) = open.lowest() {
            let mut run = strip.run_from(first, &open, Direction::RIGHT);
            let [toads, frogs] = Player::BOTH.map(|player| strip.pieces(player).and(&run));
            // The part ends after the last frog, unless a toad can get that far.
            match (toads.lowest(), frogs.lowest()) {
                (Some(toad), None) => open = open.minus(&B::first(toad)),
                (None, None) => open = open.minus(&run),
                (Some(toad), Some(_)) if strip.rules.longest_jump > 0 && toad < frogs.end() => {}
                (_, Some(frog)) => {
                    let next_toad = toads.minus(&B::first(frog)).lowest().unwrap_or(run.end());
                    run = run.and(&B::first(frogs.and(&B::first(next_toad)).end()));
                }
            }
            let cells = run.and(&open);
            open = open.minus(&run);
            if !cells.is_empty() {
                part(strip.restricted(&cells));
            }
        }
    }

    #[inline]
    fn recoloured<B: Bits>(strip: &Strip<TOADS, B>) -> Option<Strip<TOADS, B>> {
        Some(strip.colours_exchanged())
    }

    fn parameters(self) -> Vec<String> {
        let Rules { slides: [shortest, longest], longest_jump, over_friends } = self;
        let all = [shortest, longest, longest_jump]
            .iter()
            .map(u32::to_string)
            .chain([over_friends.to_string()])
            .collect();
        if self == Rules::default() { Vec::new() } else { all }
    }

    #[inline]
    fn packed(self) -> Option<u16> {
        let Rules { slides: [shortest, longest], longest_jump: jump, over_friends } = self;
        let bits = shortest | longest << 5 | jump << 10 | u32::from(over_friends) << 15;
        (shortest | longest | jump < 32).then_some(bits as u16)
    }

    #[inline]
    fn unpacked(bits: u16) -> Self {
        let [shortest, longest, longest_jump] = [0, 5, 10].map(|place| u32::from(bits >> place & 31));
        Rules { slides: [shortest, longest], longest_jump, over_friends: bits >> 15 == 1 }
    }
}

impl<const TOADS: bool, B: Bits> Theory for Strip<TOADS, B> {
    const SMALL: usize = 13;

    /// In the usual game a piece has one move at most, which is quicker to make without the general rules.
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let (is_usual, vacant) = (TOADS && self.rules == Rules::default(), self.vacant());
        let (mut pieces, steppers) = (self.facing(&vacant, player).cells(), behind(&vacant, player));
        let mut general = (!is_usual).then(|| Box::new(Rules::moves(self, player)));
        std::iter::from_fn(move || match &mut general {
            Some(moves) => moves.next().map(|(_, after)| after),
            None => pieces.next().map(|from| {
                let distance = if steppers.has(from) { 1 } else { 2 };
                self.moved(player, from, from.wrapping_add_signed(forwards(player).1 * distance))
            }),
        })
    }

    fn shortcut(&self) -> Option<Game> {
        match self.sole_owner() {
            // A player who is alone takes the shortest steps.
            Some(owner) if self.rules.slides[0] == 1 => {
                let end = if owner == Player::Left { self.planes[0].end() - 1 } else { 0 };
                Some(owner.view(self.slack(owner, end).into()))
            }
            None if self.rules.only_steps() => self.herds(),
            _ => None,
        }
    }

    fn work(&self) -> usize {
        let has_formula = self.rules.slides[0] == 1 && self.sole_owner().is_some() || self.rules.only_steps();
        if has_formula { 1 } else { self.planes[0].count() }
    }

    /// A piece has at most a move for each cell ahead that is not a friend's. Once it has passed every
    /// enemy, it is sure of them.
    #[inline]
    fn outlook(&self) -> Outlook {
        let (vacant, open) = (self.vacant(), self.open());
        let prospects = |player: Player| {
            let (mut sure, mut likely, mut most) = (0, 0, 0);
            // Most strips are one open run, and then all the rest of it is ahead.
            let is_one_run = open.minus(&open.shl(1)).count() == 1;
            for cell in self.pieces(player).and(&open).cells() {
                let ahead = match player {
                    _ if !is_one_run => self.run_from(cell, &open, forwards(player)),
                    Player::Left => open.minus(&B::first(cell)),
                    Player::Right => open.and(&B::first(cell)),
                };
                let [gaps, enemies] =
                    [&vacant, self.pieces(player.opponent())].map(|cells| ahead.and(cells).count() as i64);
                sure += if enemies == 0 && self.rules.slides[0] == 1 { gaps } else { 0 };
                likely += gaps * if enemies == 0 { 8 } else { 6 };
                most += gaps + enemies;
            }
            likely += 3 * self.facing(&vacant, player).count() as i64;
            [sure, likely, most]
        };
        let [[left_sure, left, left_most], [right_sure, right, right_most]] = Player::BOTH.map(prospects);
        let guess = Outlook::guess(((left - right) * i64::from(Outlook::MOVE) / 8) as i32);
        match [left_sure - right_most, left_most - right_sure].map(i32::try_from) {
            [Ok(low), Ok(high)] => guess.between(low, high),
            _ => guess,
        }
    }

    fn wins_beside(&self, player: Player, rest: Game) -> Option<bool> {
        let len = self.planes[0].end();
        if !TOADS || self.rules != Rules::default() || len > LONGEST || self.planes[0] != B::first(len) {
            return None;
        }
        let [toads, frogs] = Player::BOTH.map(|owner| self.pieces(owner).low_word());
        let packed = player.view(PackedStrip { len: len as u32, toads, frogs });
        Some(winner::left_wins(packed, rest))
    }

    #[inline]
    fn summands_in_place(self, mut part: impl FnMut(Part<Self>, Option<Self>)) {
        self.summands(|key| part(key, None));
    }

    /// In the usual game, pieces that have finished become spare moves.
    #[inline]
    fn summands(self, mut part: impl FnMut(Part<Self>)) {
        let (is_usual, mut spare) = (TOADS && self.rules == Rules::default(), 0);
        Rules::parts(self, |whole| {
            // A long strip of one player's has too many spare moves to write down, and a formula instead.
            let by_value = is_usual && (B::CAPACITY == 64 || whole.sole_owner().is_none());
            let rest = if by_value { whole.without_finishers(&mut spare) } else { Some(whole) };
            rest.into_iter().for_each(|rest| part(rest.canonical()));
        });
        while spare != 0 {
            let moves = spare.clamp(-63, 63);
            budget::spend(usize::from(moves != spare));
            part(Self::worth(moves).canonical());
            spare -= moves;
        }
    }
}
