//! King Dirt. Put a stone from your hand on an empty cell, or step one of your stones like a chess king to
//! an empty cell. The cell that it leaves is blocked for good.

use super::amazons::rooms;
use super::grid::grid_ruleset;
use crate::board::{Bits, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Boards, Grid, Kind, Listing, Parameter, Ruleset, Written, read_parameters};
use crate::normal::{Theory, grid::by_mobility};
use crate::{ByPlayer, Outlook, Player, Result};

const HANDS: [Parameter; 3] = [
    Parameter::new("left_hand", Kind::Count),
    Parameter::new("right_hand", Kind::Count),
    Parameter::new("must_place", Kind::Switch),
];

pub(crate) static KING_DIRT: Ruleset = Ruleset {
    about: "Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If \
        must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; \
        x is Left's, o is Right's, . is empty and # is blocked.",
    example: r#"KingDirt("x..|...", 0, 1, true)"#,
    signatures: &[
        &[Parameter::GRID],
        &[Parameter::GRID, HANDS[0], HANDS[1], HANDS[2]],
        &[HANDS[0], HANDS[1], HANDS[2], Parameter::GRID],
    ],
    curried: true,
    check: |arguments| arguments.are_just(&HANDS),
    build: |arguments| {
        let [board, first] = arguments.board_and_parameters();
        if arguments.len() == 1 {
            return arguments.position::<KingDirt>();
        }
        arguments.check_no_prefix(board)?;
        let board: KingDirt = arguments.parse(board)?;
        let hands = ByPlayer { left: arguments.count(first), right: arguments.count(first + 1) };
        Ok(board.with_hands(hands, arguments.switch(first + 2)).form())
    },
    listing: Some(|hands| {
        let mut boards = Boards::of::<Rules, 3>();
        // The negative has the hands exchanged too.
        boards
            .symmetries
            .retain(|turn| !turn.negates || hands.len() == 0 || hands.count(0) == hands.count(1));
        Ok(Listing::Boards(boards))
    }),
    ..Ruleset::on_grid::<Rules, 3>()
};

grid_ruleset! {
    /// A board of Left's stones `x`, Right's stones `o`, empty cells `.` and blocked ones `#`.
    ///
    /// Both hands are empty, unless the text starts with Left's hand, Right's hand and whether they must be
    /// placed first, as in `2,2,1:...|...`.
    KingDirt, Rules, 3, KING_DIRT, read
}

impl KingDirt {
    /// This board with so many stones in hand. If `must_place`, a player who holds one may not step.
    #[must_use]
    pub fn with_hands(mut self, hands: ByPlayer<u32>, must_place: bool) -> KingDirt {
        self.0.region.rules = Rules { hands: [hands.left, hands.right], must_place };
        self
    }
}

fn read(text: &str) -> Result<Grid<Rules, 3>> {
    let (parameters, board) = read_parameters(text, ["Left's hand", "Right's hand"], "must place")?;
    let ([left, right], must_place) = parameters.unwrap_or_default();
    Ok(KingDirt(Grid::read(&board)?).with_hands(ByPlayer { left, right }, must_place).0)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules {
    hands: [u32; 2],
    must_place: bool,
}

type Board<B> = Region<Rules, B, 3>;

impl GridRules<3> for Rules {
    const NAME: &str = "KingDirt";
    const LETTERS: &[Letter] = Letter::STONES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const DIAGONAL: bool = true;
    const VERB: &str = "play";

    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        let holding = board.rules.hands[player as usize] > 0;
        let places = if holding { board.vacant() } else { B::default() };
        let kings =
            if holding && board.rules.must_place { B::default() } else { board.pieces(player).clone() };
        let place = move |cell| {
            let (step, mut after) = board.placed(player, cell);
            after.rules.hands[player as usize] -= 1;
            (step, after)
        };
        let steps = move |from| {
            let around = board.grown(&B::one(from), true).and(&board.vacant());
            around.cells().map(move |to| (Step::new([from, to]), board.moved(player, from, to).blocked(from)))
        };
        places.cells().map(place).chain(kings.cells().flat_map(steps))
    }

    fn parts<B: Bits>(board: Board<B>, mut part: impl FnMut(Board<B>)) {
        // No cell is ever emptied, so a stone with no empty cell beside it is as good as blocked.
        let vacant = board.vacant();
        let mut board = board.restricted(&board.grown(&vacant, true));
        // Every move fills a cell, so a larger hand than this never runs out.
        board.rules.hands = board.rules.hands.map(|hand| hand.min(vacant.count() as u32));
        if board.rules.hands == [0, 0] {
            rooms(Region { rules: Rules::default(), ..board }, part);
        } else {
            part(board);
        }
    }

    fn recoloured<B: Bits>(board: &Board<B>) -> Option<Board<B>> {
        let mut negative = board.colours_exchanged();
        negative.rules.hands.reverse();
        Some(negative)
    }

    fn parameters(self) -> Vec<String> {
        let Rules { hands: [left, right], must_place } = self;
        let all = [left.to_string(), right.to_string(), must_place.to_string()];
        if self == Rules::default() { Vec::new() } else { all.into() }
    }

    #[inline]
    fn packed(self) -> Option<u16> {
        let Rules { hands: [left, right], must_place } = self;
        (left | right < 128).then(|| (left | right << 7 | u32::from(must_place) << 14) as u16)
    }

    #[inline]
    fn unpacked(bits: u16) -> Rules {
        Rules { hands: [bits & 127, bits >> 7 & 127].map(u32::from), must_place: bits >> 14 == 1 }
    }
}

impl<B: Bits> Theory for Board<B> {
    #[inline]
    fn outlook(&self) -> Outlook {
        self.appraisal().0
    }

    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        by_mobility(self)
    }
}
