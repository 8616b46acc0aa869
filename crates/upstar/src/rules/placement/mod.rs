//! Placement games: a move takes a site, and closes those that conflict with it.
//!
//! That is Node Kayles with sites that belong to Left, to Right or to both. Arc Kayles has a site for each edge, and Snort
//! and Col have two for each vertex. A position is a set of the sites that were open at the start, so a move costs a
//! few instructions.

mod graph;
mod matching;
mod origin;
mod set;

use std::ops::ControlFlow;

pub(super) use graph::{Conflicts, Site, View};
use matching::{Matching, Signatures};
pub(super) use origin::Origin;
pub(super) use set::Set;

use crate::board::{Bits, Bits64};
use crate::game::Rules;
use crate::ledger::Spelling;
use crate::normal::{Packed, Theory};
use crate::search::{Patterns, mix};
use crate::{ByPlayer, Game, Outlook, Part, Player};

/// What a site seems to be worth, by how many of its owner's it conflicts with, itself included, and how many of the opponent's.
const SHARES: [i32; 64] = {
    let (mut shares, mut at) = ([0; _], 8);
    while at < 64 {
        shares[at as usize] = (Outlook::MOVE + Outlook::MOVE / (1 + at % 8)) / (at / 8);
        at += 1;
    }
    shares
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placement<const W: usize> {
    sites: Set<W>,
    graph: u32,
}

impl<const W: usize> Placement<W> {
    #[inline(always)]
    fn view(&self) -> View<W> {
        Conflicts::get(self.graph).view()
    }

    #[inline(always)]
    fn with(&self, sites: Set<W>) -> Self {
        Placement { sites, graph: self.graph }
    }

    /// Whether a move at one of the `rivals` is at least as good as the move at `site`.
    ///
    /// It is if it closes the same sites, but for some more of the opponent's and some fewer of the mover's own. If the two do
    /// not conflict, each is still open after the other. Then they must be twins, or both be the mover's alone: the site
    /// is then a free move, which is as much as the rival could be worth.
    #[inline(always)]
    fn is_dominated(&self, view: &View<W>, site: usize, mut rivals: Set<W>, player: Player) -> bool {
        let (own, others) = (view.owned[player], view.owned[player.opponent()]);
        let closed = view.around(site) & self.sites;
        let mut contested = ((closed & others) - Set::one(site)).sites();
        while !rivals.is_empty()
            && let Some(other) = contested.next()
        {
            rivals = rivals & view.around(other);
        }
        rivals.sites().any(|rival| {
            let (more, pair) = (view.around(rival) & self.sites, Set::one(site) | Set::one(rival));
            let (extra, spared) = (more - closed - pair, closed - more - pair);
            let are_twins = (extra | spared).is_empty() && others.has(site) == others.has(rival);
            (extra & own).is_empty() && (closed.has(rival) || (pair & others).is_empty() || are_twins)
        })
    }
}

impl<const W: usize> Rules for Placement<W> {
    type Move = ();

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Self)> {
        let view = self.view();
        (self.sites & view.owned[player])
            .sites()
            .map(move |site| ((), self.with(self.sites - view.around(site))))
    }

    #[inline]
    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.view().components(self.sites, |sites| part(Part::Plus(self.with(sites))));
    }

    #[inline]
    fn mobility(&self) -> Option<ByPlayer<u32>> {
        Some(self.view().owned.map(|owned| (owned & self.sites).count()))
    }

    #[inline]
    fn patterns(&self, player: Player, after: &Self) -> Patterns {
        let (view, closed) = (self.view(), self.sites - after.sites);
        let own = closed & view.owned[player];
        let site = own.sites().find(|&site| view.around(site) & self.sites == closed).unwrap_or(0);
        let counts = u64::from(own.count()) << 16 | u64::from(closed.count());
        Patterns::new([mix(1, counts), closed.0.into_iter().fold(2, mix), mix(3, site as u64)])
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        let owned = self.view().owned;
        (self.sites - (owned.left & owned.right)).is_empty()
    }

    #[inline]
    fn size(&self) -> usize {
        self.sites.count() as usize
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        spell(&self.view(), self.sites, out.word("Placement"));
        true
    }
}

/// Writes who may move at each of these sites, and which earlier ones it conflicts with.
pub(super) fn spell<const W: usize>(view: &View<W>, sites: Set<W>, out: &mut Spelling) {
    let place = |site: usize| sites.sites().take_while(|&other| other < site).count();
    out.number(sites.count() as usize);
    sites.for_each(|site| {
        let earlier =
            Vec::from_iter((view.around(site) & sites).sites().take_while(|&other| other < site).map(place));
        out.number(view.players(site).into()).numbers(earlier.into_iter());
    });
}

impl<const W: usize> Theory for Placement<W> {
    const SMALL: usize = 6;

    #[inline]
    fn each_option(&self, player: Player, mut each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        let view = self.view();
        let mut kept = self.sites & view.owned[player];
        kept.for_each(|site| {
            if self.is_dominated(&view, site, kept - Set::one(site), player) {
                kept = kept - Set::one(site);
            }
        });
        kept.sites().try_for_each(|site| each(self.with(self.sites - view.around(site))))
    }

    /// Where a move closes hardly any of the opponent's sites, values are simple, and so are their sums.
    #[inline]
    fn is_small(&self) -> bool {
        self.size() <= if Conflicts::get(self.graph).is_cold { 2 * Self::SMALL } else { Self::SMALL }
    }

    #[inline]
    fn shortcut(&self) -> Option<Game> {
        self.is_copied().then_some(Game::ZERO)
    }

    fn is_zero(&self) -> Option<bool> {
        self.is_copied().then_some(true)
    }

    #[inline]
    fn invariant(&self) -> Option<u32> {
        Some(Signatures::of(self).total())
    }

    fn matches(&self, other: &Self) -> Option<Player> {
        let (ours, theirs) = (Signatures::of(self), Signatures::of(other));
        let signs = &Player::BOTH[..if self.is_impartial() { 1 } else { 2 }];
        signs.iter().copied().find(|&sign| Matching::new(&ours, &theirs, sign, false).succeeds())
    }

    #[inline]
    fn outlook(&self) -> Outlook {
        self.appraisal().0
    }

    /// A player is sure of some sites that conflict with none of the opponent's, and with no other of those. Of k sites
    /// that conflict they may expect one k-th of each; more where the opponent has few ways to close it.
    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        let view = self.view();
        let owned = view.owned.map(|owned| owned & self.sites);
        let prospects = |player: Player| {
            let (own, others) = (owned[player], owned[player.opponent()]);
            let (mut likely, mut safe) = (0, Set::EMPTY);
            own.for_each(|site| {
                let [friends, enemies] =
                    [own, others].map(|sites| (view.around(site) & sites).count().min(7));
                likely += SHARES[(8 * friends + enemies) as usize];
                safe = safe | if enemies == 0 { Set::one(site) } else { Set::EMPTY };
            });
            let mut sure = 0;
            while let Some(site) = safe.lowest() {
                (sure, safe) = (sure + 1, safe - view.around(site));
            }
            (sure, likely + sure * (Outlook::MOVE * 2 / 5), own.count() as i32)
        };
        let (left, right) = (prospects(Player::Left), prospects(Player::Right));
        let outlook = Outlook::guess(left.1 - right.1);
        (outlook.between(left.0 - right.2, left.2 - right.0), Some(owned.map(Set::count)))
    }
}

impl<const W: usize> Packed<W> for Placement<W> {
    #[inline(always)]
    fn pack(self) -> ([Bits64; W], u32) {
        (self.sites.0.map(Bits64::from_word), self.graph)
    }

    #[inline(always)]
    fn unpack(words: [Bits64; W], graph: u32) -> Self {
        Placement { sites: Set(words.map(|word| word.low_word())), graph }
    }
}
