//! Toads and Frogs. Left's toads go right and Right's frogs go left, by sliding to the next cell if it is
//! empty or by jumping one enemy into the empty cell behind it. Elephants and Rhinos has no jumps.

use std::ops::RangeInclusive;

use crate::board::{
    Bits, Colour, Direction, Grid, GridRules, Letter, Region, Step, Symmetry, grid_ruleset, read_parameters,
};
use crate::{ByPlayer, Error, Game, Player, Result, budget};

grid_ruleset! {
    /// A strip of toads `t`, frogs `f` and empty cells `.`.
    ///
    /// The text may start with the parameters of [`with_moves`](Self::with_moves), as in `1,2,3,0:tt..ff`.
    ToadsAndFrogs, Rules<true>, 3, read
}

grid_ruleset! {
    /// A strip of Left's elephants `t`, Right's rhinos `f` and empty cells `.`.
    ElephantsAndRhinos, Rules<false>, 3
}

impl ToadsAndFrogs {
    /// The same strip with other moves. A piece slides any distance in `slides` over empty cells, or jumps the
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

    /// That player's pieces that face one of the `open` cells, or could jump to one.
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

    /// Pieces that can never move are a wall: nothing can jump a run of them that its own members cannot.
    #[inline]
    fn parts<B: Bits>(strip: Strip<TOADS, B>, mut part: impl FnMut(Strip<TOADS, B>)) {
        let mut open = strip.vacant();
        loop {
            let freed =
                strip.facing(&open, Player::Left).or(&strip.facing(&open, Player::Right)).minus(&open);
            if freed.is_empty() {
                break;
            }
            open = open.or(&freed);
        }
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

    fn shortcut<B: Bits>(strip: &Strip<TOADS, B>) -> Option<Game> {
        match strip.sole_owner() {
            // A player who is alone takes the shortest steps.
            Some(owner) if strip.rules.slides[0] == 1 => {
                let end = if owner == Player::Left { strip.planes[0].end() - 1 } else { 0 };
                Some(owner.view(strip.slack(owner, end).into()))
            }
            None if strip.rules.slides[1] == 1 && strip.rules.longest_jump == 0 => strip.herds(),
            _ => None,
        }
    }

    fn parameters(self) -> String {
        let Rules { slides: [shortest, longest], longest_jump, over_friends } = self;
        if self == Rules::default() {
            return String::new();
        }
        format!(", {shortest}, {longest}, {longest_jump}, {over_friends}")
    }
}
