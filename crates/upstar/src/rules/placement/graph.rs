//! The graph of conflicts between the sites of one starting position. Its followers know it by a number.

use foldhash::HashMap;
use parking_lot::Mutex;

use super::set::Set;
use crate::rules::numbered::Numbered;
use crate::{ByPlayer, Player};

/// The words of the widest sets of sites.
pub(super) const WIDEST: usize = 16;
/// The most bytes that all graphs may take.
const MOST_BYTES: usize = 64 << 20;

/// Where a move can be made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Site {
    /// The ends of an edge, or one vertex twice.
    pub ends: [usize; 2],
    /// Bit 0 says that Left may move there, and bit 1 that Right may.
    pub players: u8,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Conflicts {
    pub sites: Vec<Site>,
    /// The words of each set.
    pub width: usize,
    /// Whether no site of Left's conflicts with two of Right's.
    pub is_cold: bool,
    /// Left's sites, Right's, those at vertex 0, and then for each site those that it conflicts with, itself included.
    sets: Vec<u64>,
}

static GRAPHS: Numbered<Conflicts> = Numbered::new();

impl Conflicts {
    /// The number of a graph, unless it is too large or there is no room for another. A site conflicts with those that
    /// `blocked` describes by a vertex and a set of players. That relation must be symmetric.
    pub(crate) fn number<I: Iterator<Item = (usize, u8)>>(
        vertices: usize,
        sites: impl Iterator<Item = Site>,
        blocked: impl Fn(Site) -> I,
    ) -> Option<u32> {
        let sites = Vec::from_iter(sites.take(64 * WIDEST + 1));
        let width =
            [1, 2, 3, WIDEST].into_iter().find(|width| sites.len().max(vertices / 2) <= 64 * width)?;
        let mut at = vec![Set::<WIDEST>::EMPTY; vertices];
        for (index, site) in sites.iter().enumerate() {
            site.ends.into_iter().for_each(|end| at[end] = at[end] | Set::one(index));
        }
        let of_players = [0, 1, 2, 3]
            .map(|players| Set::from_iter((0..sites.len()).filter(|&it| sites[it].players & players != 0)));
        let around = sites.iter().enumerate().map(|(index, &site)| {
            blocked(site).fold(Set::one(index), |set, (vertex, players)| {
                set | at[vertex] & of_players[usize::from(players)]
            })
        });
        let is_cold = around
            .clone()
            .zip(&sites)
            .all(|(set, site)| site.players & 1 == 0 || (set & of_players[2]).count() < 2);
        let sets = [of_players[1], of_players[2], *at.first()?].into_iter().chain(around);
        let sets = sets.flat_map(|set| set.0.into_iter().take(width)).collect();
        Conflicts { sites, width, is_cold, sets }.intern()
    }

    fn intern(self) -> Option<u32> {
        static KNOWN: Mutex<Option<(HashMap<&'static Conflicts, u32>, usize)>> = Mutex::new(None);
        let mut known = KNOWN.lock();
        let (numbers, bytes) = known.get_or_insert_default();
        numbers.get(&self).copied().or_else(|| {
            *bytes = bytes.saturating_add(
                size_of_val(&self) + size_of_val(&self.sites[..]) + size_of_val(&self.sets[..]),
            );
            let number = numbers.len();
            (*bytes <= MOST_BYTES)
                .then(|| *numbers.entry(GRAPHS.insert(number, self)).or_insert(number as u32))
        })
    }

    #[inline(always)]
    pub(crate) fn get(number: u32) -> &'static Conflicts {
        GRAPHS.get(number)
    }

    /// Its sets, which must be of this width.
    #[inline(always)]
    pub(crate) fn view<const W: usize>(&'static self) -> View<W> {
        let (first, around) = self.sets.as_chunks::<W>().0.split_at(3);
        View {
            owned: ByPlayer::from_fn(|player: Player| Set(first[player as usize])),
            grounded: Set(first[2]),
            around,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct View<const W: usize> {
    /// The sites where each player may move.
    pub owned: ByPlayer<Set<W>>,
    /// The sites at vertex 0.
    pub grounded: Set<W>,
    around: &'static [[u64; W]],
}

impl<const W: usize> View<W> {
    /// A site and those that it conflicts with.
    #[inline(always)]
    pub(crate) fn around(&self, site: usize) -> Set<W> {
        Set(self.around[site])
    }

    /// These sites and those that they conflict with.
    #[inline(always)]
    pub(crate) fn grown(&self, sites: Set<W>) -> Set<W> {
        let mut grown = Set::EMPTY;
        sites.for_each(|site| grown = grown | self.around(site));
        grown
    }

    /// The sites of `within` that are joined to `seeds`.
    #[inline(always)]
    pub(crate) fn flood(&self, seeds: Set<W>, within: Set<W>) -> Set<W> {
        let (mut front, mut unreached) = (seeds, within - seeds);
        while !front.is_empty() && !unreached.is_empty() {
            front = self.grown(front) & unreached;
            unreached = unreached - front;
        }
        within - unreached
    }

    /// Calls `component` with each connected part of these sites.
    #[inline(always)]
    pub(crate) fn components(&self, mut sites: Set<W>, mut component: impl FnMut(Set<W>)) {
        while let Some(first) = sites.lowest() {
            let found = self.flood(Set::one(first), sites);
            sites = sites - found;
            component(found);
        }
    }

    /// Who may move at a site, as a bit for each player.
    #[inline(always)]
    pub(crate) fn players(&self, site: usize) -> u8 {
        u8::from(self.owned.left.has(site)) | u8::from(self.owned.right.has(site)) << 1
    }
}
