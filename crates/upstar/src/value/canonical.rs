//! The canonical form: no option is dominated and none is reversible.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::cache::numbers;
use super::marks::Marks;
use super::order::{by_sections, drop_up_to, leq};
use super::section::{self, Key, Section};
use super::store::Branch;
use super::{Game, Leaf};
use crate::budget;

pub(crate) type Options = SmallVec<[Game; 12]>;

/// The value of the game G, given Left's options of G and Left's options of -G.
pub(crate) fn canonical_form(mut sides: [Options; 2]) -> Game {
    let (left, right) = match (section::best(&sides[0]), section::best(&sides[1]).map(|section| -section)) {
        (Some(left), Some(right)) if left >= right => (left, right),
        (left, right) => return simplest_number(left, right),
    };
    sides.iter_mut().for_each(rank);
    // Nimbers never dominate one another, and a long list of them is slow to find that out.
    if let Some(nimber) = (sides[0].len() > 8).then(|| Leaf::recognise_nimber(&sides[0], &sides[1])).flatten()
    {
        return nimber;
    }
    sides.iter_mut().for_each(remove_dominated);
    if let Some(known) = Branch::new([&sides[0], &sides[1]]).find().or_else(|| Leaf::recognise(&sides)) {
        return known;
    }
    let mut form =
        Unsimplified { sides: &sides, sections: [[left, right], [-right, -left]], known: HashMap::default() };
    let bypassed = [0, 1].map(|side| form.bypass_reversible(side));
    if bypassed.iter().any(Option::is_some) {
        for (side, options) in sides.iter_mut().zip(bypassed) {
            *side = options.unwrap_or_else(|| std::mem::take(side));
        }
        if let Some(leaf) = Leaf::recognise(&sides) {
            return leaf;
        }
    }
    Branch::new([&sides[0], &sides[1]]).intern()
}

/// The game with these options, which are known to be the canonical form of something other than a leaf.
pub(super) fn already_canonical(mut sides: [Options; 2]) -> Game {
    sides.iter_mut().for_each(sort);
    Branch::new([&sides[0], &sides[1]]).intern()
}

pub(crate) fn simplest_number(left: Option<Section>, right: Option<Section>) -> Game {
    let keys = [left, right].map(|section| section.map_or(Key(i32::MAX), Section::key));
    if !Key::all_exact(keys) {
        return section::simplest_between(left, right);
    }
    numbers::recall((keys[0].0 as u32, keys[1].0 as u32), || section::simplest_between(left, right))
}

fn sort(options: &mut Options) {
    options.sort_unstable_by_key(|option| option.0);
    options.dedup();
}

/// Drops repeats, and puts Left's likeliest options first, so that few are kept for a while only to be dominated.
fn rank(options: &mut Options) {
    if options.len() <= 2 {
        return options.dedup();
    }
    let ranked = |option: &Game| {
        let (right, left) = option.rough_stops();
        let worth = right.wrapping_add(left).wrapping_add(Marks::rank(option.marks()));
        i64::from(!worth) << 32 | i64::from(option.0)
    };
    let mut ranked: SmallVec<[i64; 64]> = options.iter().map(ranked).collect();
    ranked.sort_unstable();
    options.iter_mut().zip(ranked).for_each(|(option, ranked)| *option = Game(ranked as u32));
    options.dedup();
}

/// Drops every option that another is at least as good as, for Left, and sorts the rest.
fn remove_dominated(options: &mut Options) {
    if options.len() > 1 {
        let mut pending = std::mem::take(options);
        while !pending.is_empty() {
            let likeliest = pending.remove(0);
            budget::spend((pending.len() + options.len()) / 16);
            drop_up_to(&mut pending, likeliest);
            options.retain(|&mut other| !leq(other, likeliest));
            options.push(likeliest);
        }
        sort(options);
    }
}

/// Adds an option to Left's undominated options, keeping them so.
#[inline]
pub(crate) fn insert_undominated(options: &mut Options, option: Game) {
    budget::spend(options.len() / 16);
    if !options.iter().any(|&other| leq(option, other)) {
        options.retain(|&mut other| !leq(other, option));
        options.push(option);
    }
}

/// A game G that is not a number, known only by its options. Side 0 is G and side 1 is -G.
struct Unsimplified<'a> {
    sides: &'a [Options; 2],
    sections: [[Section; 2]; 2],
    known: HashMap<(Game, usize), bool>,
}

impl Unsimplified<'_> {
    /// Left's options of that side with every reversible one bypassed, unless none is reversible.
    fn bypass_reversible(&mut self, side: usize) -> Option<Options> {
        let (mut kept, mut pending) = (Options::new(), self.sides[side].clone());
        let mut bypassed = Options::new();
        while let Some(option) = pending.pop() {
            if kept.contains(&option) || bypassed.contains(&option) {
                continue;
            }
            match self.reversal(option, side) {
                Some(reply) => {
                    bypassed.push(option);
                    pending.extend_from_slice(reply.lefts());
                }
                None => kept.push(option),
            }
            budget::spend(kept.len() / 64);
        }
        (!bypassed.is_empty()).then(|| {
            rank(&mut kept);
            remove_dominated(&mut kept);
            kept
        })
    }

    /// A reply of Right's to Left's `option` that is at most the game itself.
    fn reversal(&mut self, option: Game, side: usize) -> Option<Game> {
        // A number that could be reversed is dominated, by the option that gives the game its left stop.
        if option.is_number() {
            return None;
        }
        self.lefts_of(-option).iter().map(|&reply| -reply).find(|&reply| self.is_at_least(reply, side))
    }

    fn lefts_of(&self, game: Game) -> std::borrow::Cow<'static, [Game]> {
        if game.is_remote() { game.lefts_against(&self.sides.concat()) } else { game.lefts().into() }
    }

    /// Whether `x` is at most that side.
    fn is_at_least(&mut self, x: Game, side: usize) -> bool {
        if let Some(settled) = by_sections(x.sections(), self.sections[side]) {
            return settled;
        }
        if self.sides[side ^ 1].iter().any(|&reply| leq(-reply, x)) {
            return false;
        }
        if let Some(&known) = self.known.get(&(x, side)) {
            return known;
        }
        let holds =
            budget::descend(|| !self.lefts_of(x).iter().any(|&option| self.is_at_least(-option, side ^ 1)));
        self.known.insert((x, side), holds);
        holds
    }
}
