//! Rules matched on a whole board at once.
//!
//! A board holds only the letters that some rule looks for. All else matches nothing, and so does whatever
//! lies beyond the edge: where a rule looks for `#`, the board is given a margin of them.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::compiled::{Id, Rule};
use super::pattern::Change;
use super::symmetry::Exchange;
use crate::board::{Bits, GridRules, Letter, Region, Step, Symmetry};
use crate::normal::{Theory, grid::by_mobility};
use crate::{ByPlayer, Outlook, Part, Player, budget};

/// Plane 0 has the cells in play, and the planes together spell each one's code.
pub(super) type Board<B, const N: usize> = Region<Id, B, N>;

/// The cells of each letter.
type Letters<B> = SmallVec<[B; 4]>;

#[inline(always)]
fn index<const N: usize>(code: u8) -> usize {
    usize::from(code >> 1) % (1 << (N - 1))
}

impl<B: Bits, const N: usize> Board<B, N> {
    /// How far a way leads in reading order. That is forwards for a rule that fits the board.
    #[inline(always)]
    fn step(&self, [down, right]: [isize; 2]) -> usize {
        (down * self.stride() as isize + right) as usize
    }

    #[inline(always)]
    fn holding(&self, code: u8) -> B {
        (1..N).fold(self.planes[0].clone(), |cells, plane| match code >> plane & 1 {
            1 => cells.and(&self.planes[plane]),
            _ => cells.minus(&self.planes[plane]),
        })
    }

    #[inline(always)]
    fn letters(&self) -> Letters<B> {
        if N <= 3 {
            return SmallVec::from_buf(std::array::from_fn(|index| self.holding(2 * index as u8 + 1)));
        }
        (0..self.rules.get().alphabet.live as u8).map(|index| self.holding(2 * index + 1)).collect()
    }

    /// The first cell of each place where a rule matches, if the letters are in these cells.
    #[inline(always)]
    fn places(&self, rule: &Rule, letters: &[B]) -> B {
        self.places_of(rule, rule.pattern.cells().iter(), letters)
    }

    /// Those places, if only these cells of the rule had to match.
    #[inline(always)]
    fn places_of<'a>(&self, rule: &Rule, cells: impl Iterator<Item = &'a Change>, letters: &[B]) -> B {
        let [before, width] = rule.columns;
        let Some(room) = self.stride().checked_sub(width) else { return B::default() };
        let mut places = B::column(self.stride(), self.planes[0].end()).widened(room + 1).shl(before);
        for cell in cells {
            places = places.and(&letters[index::<N>(cell.before)].shr(self.step(cell.at)));
            if B::CAPACITY > 128 && places.is_empty() {
                break;
            }
        }
        places
    }

    /// The boards that a rule leads to.
    #[inline(always)]
    fn after(&self, rule: &Rule, letters: &[B]) -> impl Iterator<Item = (Step, Self)> + use<'_, B, N> {
        let (places, mut toggles) =
            (self.places(rule, letters), std::array::from_fn::<B, N, _>(|_| B::default()));
        for cell in rule.pattern.cells().iter().filter(|_| !places.is_empty()) {
            for (plane, toggle) in toggles.iter_mut().enumerate() {
                let bit = B::from_word(((cell.before ^ cell.after) >> plane & 1).into());
                *toggle = toggle.or(&bit.shl(self.step(cell.at)));
            }
        }
        places.cells().map(move |first| {
            let planes = std::array::from_fn(|plane| self.planes[plane].xor(&toggles[plane].shl(first)));
            (Step::new([first]), self.with(planes))
        })
    }

    /// The cells that might ever hold each letter. A cell is taken to hold at once all that it might get.
    #[inline(always)]
    fn spread(&self, letters: &mut [B], rules: &[Rule]) {
        // The rules take turns until each has had one since a letter last spread.
        let mut settled = 0;
        while settled < rules.len() {
            budget::spend(rules.len() / 16);
            for rule in rules {
                let (mut places, mut spread) = (self.places(rule, letters), B::default());
                if B::CAPACITY > 64 && !places.is_empty() {
                    places = self.with_slides(places, rule, letters);
                }
                for &(at, code) in &rule.writes {
                    let known = &mut letters[index::<N>(code)];
                    let reached = places.shl(self.step_of(at, &places));
                    spread = spread.or(&reached.minus(known));
                    *known = known.or(&reached);
                }
                settled = if spread.is_empty() { settled + 1 } else { 0 };
                if settled == rules.len() {
                    break;
                }
            }
        }
    }

    /// A rule's places, and those that it reaches if it moves a piece along a line again and again.
    fn with_slides(&self, places: B, rule: &Rule, letters: &[B]) -> B {
        rule.slides.iter().fold(places, |places, &[from, to]| {
            let open =
                self.places_of(rule, rule.pattern.cells().iter().filter(|cell| cell.at != from), letters);
            places.run_through(open, self.step(to) as isize - self.step(from) as isize)
        })
    }

    /// The step of a way in a rule that may not fit, and then has no places.
    #[inline(always)]
    fn step_of(&self, way: [isize; 2], places: &B) -> usize {
        if B::CAPACITY > 128 && places.is_empty() { 0 } else { self.step(way) }
    }

    /// The board with its letters exchanged.
    #[inline(always)]
    fn exchanged(&self, exchange: &Exchange) -> Self {
        let mut planes = self.planes.clone();
        for &[old, new] in exchange.letters.iter().filter(|[old, new]| N > 1 && old != new) {
            let cells = self.holding(old);
            (1..N)
                .filter(|plane| (old ^ new) >> plane & 1 == 1)
                .for_each(|it| planes[it] = planes[it].xor(&cells));
        }
        self.with(planes)
    }
}

impl<const N: usize> GridRules<N> for Id {
    // Only the searches see these boards.
    const NAME: &str = "";
    const LETTERS: &[Letter] = &[];
    const SYMMETRY: Symmetry = Symmetry::Fixed;

    fn name(self) -> &'static str {
        &self.get().name
    }

    fn moves<B: Bits>(board: &Board<B, N>, player: Player) -> impl Iterator<Item = (Step, Board<B, N>)> {
        let letters = board.letters();
        board.rules.get().rules[player].iter().flat_map(move |rule| board.after(rule, &letters))
    }

    #[inline]
    fn each_move<B: Bits>(
        board: &Board<B, N>,
        player: Player,
        mut each: impl FnMut(Board<B, N>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let letters = board.letters();
        for rule in &board.rules.get().rules[player] {
            for (_, after) in board.after(rule, &letters) {
                each(after)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn mobility<B: Bits>(board: &Board<B, N>) -> ByPlayer<u32> {
        let (rules, letters) = (&board.rules.get().rules, board.letters());
        ByPlayer::from_fn(|player| {
            rules[player].iter().map(|rule| board.places(rule, &letters).count() as u32).sum()
        })
    }

    /// Two cells that might change are in one part if some move might involve both. A cell that never changes
    /// joins nothing, and is copied into each part that might look at it.
    #[inline]
    fn parts<B: Bits>(board: Board<B, N>, mut part: impl FnMut(Board<B, N>)) {
        let compiled = board.rules.get();
        let (mut letters, mut links) = (board.letters(), SmallVec::<[(B, usize); 4]>::new());
        compiled.links.iter().for_each(|&way| links.push((B::default(), board.step(way))));
        let (letters, all, mut changing) = (&mut letters[..], &mut links[..], B::default());
        board.spread(letters, &compiled.all[..compiled.writers]);
        for rule in &compiled.all {
            let places = board.places(rule, letters);
            if B::CAPACITY <= 128 || !places.is_empty() {
                for cell in rule.pattern.changes() {
                    changing = changing.or(&places.shl(board.step(cell.at)));
                }
                for &(link, at) in &rule.links {
                    all[link].0 = all[link].0.or(&places.shl(board.step(at)));
                }
            }
        }
        if B::CAPACITY > 128 || links.len() > 4 {
            links.retain(|link| !link.0.is_empty());
        }
        let links = &links[..];
        let joined = |cells: &B, (starts, step): &(B, usize)| {
            cells.and(starts).shl(*step).or(&cells.shr(*step).and(starts))
        };
        while let Some(first) = changing.lowest() {
            let mut cells = B::one(first);
            loop {
                let spread = |cells: B| {
                    links.iter().fold(cells, |cells, link| cells.or(&joined(&cells, link).and(&changing)))
                };
                let once = spread(cells);
                cells = spread(once.clone());
                if (cells == once) | (cells == changing) {
                    break;
                } else if B::CAPACITY > 64 {
                    let along = |cells: B, (starts, step): &(B, usize)| {
                        cells.run_through(starts.and(&changing).shl(*step).and(&changing), *step as isize)
                    };
                    cells = links.iter().fold(cells, along);
                }
            }
            changing = changing.minus(&cells);
            part(
                board.restricted(
                    &links.iter().fold(cells.clone(), |seen, link| seen.or(&joined(&cells, link))),
                ),
            );
        }
    }

    #[inline]
    fn canonical<B: Bits>(part: Board<B, N>) -> Part<Board<B, N>> {
        let symmetries = &part.rules.get().symmetries;
        part.least_turned(symmetries, |image, exchange| (image.exchanged(exchange), exchange.sign))
    }

    #[inline]
    fn is_impartial(self) -> bool {
        self.get().is_impartial
    }

    #[inline]
    fn packed(self) -> Option<u16> {
        self.0.try_into().ok()
    }

    #[inline]
    fn unpacked(number: u16) -> Id {
        Id(number.into())
    }
}

impl<B: Bits, const N: usize> Theory for Board<B, N> {
    /// With one letter a cell is a single bit, so there are far fewer positions of each size.
    const SMALL: usize = if N == 1 { 11 } else { 7 };

    #[inline]
    fn each_option(&self, player: Player, each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        Id::each_move(self, player, each)
    }

    /// Counting moves finds the good ones where the players compete for room with shapes of their own. Where
    /// they share moves, or have as many by symmetry, the solver's questions cost more than they save.
    fn is_large(&self) -> bool {
        self.rules.get().is_packing && self.work() > 14
    }

    #[inline]
    fn outlook(&self) -> Outlook {
        self.appraisal().0
    }

    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        by_mobility(self)
    }
}
