//! Isomorphisms between sets of sites, which are sought by backtracking for a limited time.

use super::Placement;
use super::graph::View;
use super::set::Set;
use crate::Player;
use crate::search::mix;

/// The candidates that a search may try, for each site.
const PATIENCE: usize = 12;

/// For each site, a hash of its surroundings that owes nothing to the numbering, or to which player is which.
pub(super) struct Signatures<const W: usize> {
    view: View<W>,
    sites: Set<W>,
    hashes: [[u32; 64]; W],
}

#[inline(always)]
fn stir(word: u32) -> u32 {
    (word ^ word >> 15).wrapping_mul(0x9e37_79b1).rotate_left(13)
}

impl<const W: usize> Signatures<W> {
    #[inline]
    pub(super) fn of(position: &Placement<W>) -> Self {
        let (view, sites) = (position.view(), position.sites);
        let (mut degrees, mut hashes) = ([[0; 64]; W], [[0; 64]; W]);
        let (degree, hash) = (degrees.as_flattened_mut(), hashes.as_flattened_mut());
        position.degrees(|site, word| degree[site] = word);
        let (mut least, mut seeds) = (u32::MAX, Set::EMPTY);
        sites.for_each(|site| {
            let mut sum = degree[site].rotate_left(7);
            (view.around(site) & sites).for_each(|other| sum = sum.wrapping_add(degree[other]));
            hash[site] = stir(sum);
            seeds = if hash[site] < least { Set::EMPTY } else { seeds };
            least = least.min(hash[site]);
            seeds = if hash[site] == least { seeds | Set::one(site) } else { seeds };
        });
        // Distances tell apart long graphs that look alike from close by.
        let (mut front, mut unreached, mut depth) = (seeds, sites - seeds, 0);
        while !front.is_empty() && !unreached.is_empty() {
            (front, depth) = (view.grown(front) & unreached, depth + 1);
            unreached = unreached - front;
            front.for_each(|site| hash[site] = stir(hash[site].wrapping_add(depth)));
        }
        Signatures { view, sites, hashes }
    }

    #[inline(always)]
    fn at(&self, site: usize) -> u32 {
        self.hashes.as_flattened()[site]
    }

    #[inline]
    pub(super) fn total(&self) -> u32 {
        let mut total = 0u64;
        self.sites.for_each(|site| total = total.wrapping_add(u64::from(self.at(site))));
        (mix(total, total >> 20) >> 32) as u32
    }
}

impl<const W: usize> Placement<W> {
    /// Calls `each` with every site and a hash of how many it conflicts with, in all and of its own colour.
    #[inline(always)]
    fn degrees(&self, mut each: impl FnMut(usize, u32)) {
        let (view, sites) = (self.view(), self.sites);
        let (left, right) = (sites & view.owned.left, sites & view.owned.right);
        (left & right).for_each(|site| each(site, stir(1 + (view.around(site) & sites).count())));
        for own in [left - right, right - left] {
            own.for_each(|site| {
                let around = view.around(site);
                each(site, stir((around & sites).count() << 20 | (around & own).count() << 10));
            });
        }
    }

    /// Whether an automorphism exchanges the colours and pairs each site with one that it does not conflict with. Then the
    /// second player wins, by answering each move with its image.
    #[inline]
    pub(super) fn is_copied(&self) -> bool {
        let mut unpaired = self.sites.count() % 2;
        if unpaired == 0 {
            self.degrees(|_, word| unpaired ^= word);
        }
        unpaired == 0 && {
            let signatures = Signatures::of(self);
            Matching::new(&signatures, &signatures, Player::Right, true).succeeds()
        }
    }
}

/// A partial isomorphism.
pub(super) struct Matching<'a, const W: usize> {
    from: &'a Signatures<W>,
    to: &'a Signatures<W>,
    /// Right if it exchanges the colours.
    sign: Player,
    /// Whether it is to be its own inverse, with no site in conflict with its image.
    pairs: bool,
    images: [[u16; 64]; W],
    tries: usize,
}

impl<'a, const W: usize> Matching<'a, W> {
    pub(super) fn new(from: &'a Signatures<W>, to: &'a Signatures<W>, sign: Player, pairs: bool) -> Self {
        Matching {
            from,
            to,
            sign,
            pairs,
            images: [[0; 64]; W],
            tries: PATIENCE * from.sites.count() as usize,
        }
    }

    pub(super) fn succeeds(mut self) -> bool {
        self.from.sites.count() == self.to.sites.count() && self.extends(Set::EMPTY, Set::EMPTY, Set::EMPTY)
    }

    /// Whether the map of `mapped` onto `used` extends to all sites. Those that are `near` the mapped ones come first.
    fn extends(&mut self, mapped: Set<W>, used: Set<W>, near: Set<W>) -> bool {
        let (from, to) = (self.from, self.to);
        let unmapped = from.sites - mapped;
        let Some(site) = (near & unmapped).lowest().or(unmapped.lowest()) else { return true };
        let (around, mut wanted) = (from.view.around(site), Set::EMPTY);
        (around & mapped)
            .for_each(|other| wanted = wanted | Set::one(self.images.as_flattened()[other].into()));
        let pool = wanted.lowest().map_or(to.sites, |other| to.view.around(other) & to.sites) - used;
        let players = from.view.players(site);
        let players = if self.sign == Player::Left { players } else { (players << 1 | players >> 1) & 0b11 };
        let pool = if self.pairs { pool - around } else { pool };
        pool.sites().filter(|&image| to.at(image) == from.at(site)).any(|image| {
            self.tries = self.tries.saturating_sub(1);
            if self.tries == 0 || to.view.players(image) != players || to.view.around(image) & used != wanted
            {
                return false;
            }
            self.images.as_flattened_mut()[site] = image as u16;
            let (mut mapped, mut used) = (mapped | Set::one(site), used | Set::one(image));
            if self.pairs {
                self.images.as_flattened_mut()[image] = site as u16;
                (mapped, used) = (mapped | used, mapped | used);
            }
            crate::budget::with_stack(|| self.extends(mapped, used, near | around))
        })
    }
}
