//! Amazons. Move one of your amazons like a chess queen, then shoot an arrow from it in the same way.
//! The arrow blocks its cell for good. Neither may cross or land on anything.

use super::grid::grid_ruleset;
use crate::board::{Bits, Direction, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Arguments, Ruleset};
use crate::normal::Theory;
use crate::{ByPlayer, Game, Outlook, Player, budget};

pub(crate) static AMAZONS: Ruleset = Ruleset {
    about: "Move an amazon like a chess queen, then shoot an arrow from it in the same way. The arrow blocks \
        its cell for good. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and \
        # is blocked.",
    example: r#"Amazons("x..|#.o")"#,
    build: Arguments::position::<Amazons>,
    ..Ruleset::on_grid::<Rules, 3>()
};

grid_ruleset! {
    /// A board of Left's amazons `x`, Right's amazons `o`, empty cells `.` and blocked ones `#`.
    Amazons, Rules, 3, AMAZONS
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

type Board<B> = Region<Rules, B, 3>;

/// The cells that a queen on one of `from` reaches over `open` cells.
#[inline]
fn reach<B: Bits>(board: &Board<B>, from: &B, open: &B) -> B {
    let along = |direction| board.slid(board.shift(from, direction).and(open), open, direction);
    let straight = along(Direction::UP)
        .or(&along(Direction::DOWN))
        .or(&along(Direction::LEFT))
        .or(&along(Direction::RIGHT));
    let rising = along(Direction(-1, -1)).or(&along(Direction(-1, 1)));
    straight.or(&rising).or(&along(Direction(1, -1))).or(&along(Direction(1, 1)))
}

/// The regions that a king could walk through, if they have both a piece and an empty cell.
#[inline]
pub(super) fn rooms<R: GridRules<3>, B: Bits>(board: Region<R, B, 3>, mut part: impl FnMut(Region<R, B, 3>)) {
    let mut mobile = board.occupied().and(&board.grown(&board.vacant(), true));
    while let Some(first) = mobile.lowest() {
        let room = board.flood(B::one(first), &board.planes[0], true);
        mobile = mobile.minus(&room);
        part(board.restricted(&room));
    }
}

/// How many more of the `unclaimed` cells Left gets to first than Right does.
#[inline]
fn territory<B: Bits>(unclaimed: &B, mut fronts: ByPlayer<B>, advance: impl Fn(&B) -> B) -> i32 {
    let (mut unclaimed, mut lead) = (unclaimed.clone(), 0);
    loop {
        fronts = fronts.map(|front| advance(&front).and(&unclaimed));
        let reached = fronts.left.or(&fronts.right);
        lead += fronts.left.count() as i32 - fronts.right.count() as i32;
        unclaimed = unclaimed.minus(&reached);
        if reached.is_empty() || unclaimed.is_empty() {
            return lead;
        }
    }
}

/// Whether a few `tries` find a way for `owner` to use up every empty cell.
fn fills<B: Bits>(board: &Board<B>, owner: Player, tries: &mut usize) -> bool {
    let wastes_nothing = |after: &Board<B>| {
        after.vacant().minus(&after.flood(after.occupied(), &after.planes[0], true)).is_empty()
    };
    board.vacant().is_empty()
        || board
            .options(owner)
            .filter(wastes_nothing)
            .map_while(|after| {
                *tries = tries.checked_sub(1)?;
                Some(budget::descend(|| fills(&after, owner, tries)))
            })
            .any(|filled| filled)
}

impl GridRules<3> for Rules {
    const NAME: &str = "Amazons";
    const LETTERS: &[Letter] = Letter::STONES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const DIAGONAL: bool = true;

    #[inline]
    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        board.pieces(player).clone().cells().flat_map(move |from| {
            reach(board, &B::one(from), &board.vacant()).cells().flat_map(move |to| {
                let moved = board.moved(player, from, to);
                let targets = reach(board, &B::one(to), &moved.vacant());
                targets.cells().map(move |arrow| (Step::new([from, to, arrow]), moved.clone().blocked(arrow)))
            })
        })
    }

    /// It counts the cells that the amazons reach.
    #[inline]
    fn mobility<B: Bits>(board: &Board<B>) -> ByPlayer<u32> {
        ByPlayer::from_fn(|player| reach(board, board.pieces(player), &board.vacant()).count() as u32)
    }

    #[inline]
    fn parts<B: Bits>(board: Board<B>, part: impl FnMut(Board<B>)) {
        rooms(board, part);
    }

    #[inline]
    fn recoloured<B: Bits>(board: &Board<B>) -> Option<Board<B>> {
        Some(board.colours_exchanged())
    }
}

impl<B: Bits> Theory for Board<B> {
    const SMALL: usize = 3;

    /// An amazon alone in a room usually has a move for every empty cell.
    fn shortcut(&self) -> Option<Game> {
        let (owner, room) = (self.sole_owner()?, self.vacant().count());
        fills(self, owner, &mut (16 * room)).then(|| owner.view(Game::from(room as i64)))
    }

    /// In a corridor most moves give up territory, which the solver is quick to show.
    fn is_large(&self) -> bool {
        self.is_thin() && self.work() > 8
    }

    /// A room that one player has alone is as cheap as a small one.
    fn work(&self) -> usize {
        let room = self.vacant().count();
        if self.sole_owner().is_some() && room <= 12 { room.min(Self::SMALL) } else { room }
    }

    #[inline]
    fn outlook(&self) -> Outlook {
        self.territories().0
    }

    /// A narrow search is worth more than a little territory.
    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        let (outlook, moves) = self.territories();
        (Outlook { guess: outlook.guess / 2, ..outlook }, Some(moves))
    }
}

impl<B: Bits> Board<B> {
    /// Mostly who gets to each cell first, as a queen or as a king; then who has more cells to move to.
    #[inline]
    fn territories(&self) -> (Outlook, ByPlayer<u32>) {
        let (vacant, pieces) = (self.vacant(), ByPlayer::from_fn(|player| self.pieces(player).clone()));
        let reached = pieces.clone().map(|amazons| reach(self, &amazons, &vacant));
        let moves = reached.clone().map(|cells| cells.count() as u32);
        let mobility = moves.left as i32 - moves.right as i32;
        let further = vacant.minus(&reached.left).minus(&reached.right);
        let queen = mobility + territory(&further, reached, |front| reach(self, front, &vacant));
        let king = territory(&vacant, pieces.clone(), |front| self.grown(front, true));
        let most =
            pieces.map(|amazons| self.flood(amazons, &self.planes[0], true).and(&vacant).count() as i32);
        let lead = (8 * queen + 2 * king + mobility).saturating_mul(Outlook::MOVE / 16);
        (Outlook::guess(lead).between(-most.right, most.left), moves)
    }
}
