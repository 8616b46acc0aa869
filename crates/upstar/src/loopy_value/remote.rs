//! Large nimbers and large multiples of up, of which a side can tell only a few apart.
//!
//! Compare each position of a component with \*k, or with k ups, as k grows. Where the answers for its exits stay the
//! same, its own answers for k follow from those before by one fixed rule, and each can turn only once. So they
//! settle within a few steps for each position, and stay as they are until k comes near another leaf.

use std::sync::Arc;

use dashu_base::{BitTest, UnsignedAbs};
use foldhash::HashMap;

use super::intern::fused;
use super::store::Sides;
use super::{Engine, Graph, Side};
use crate::number::{Integer, Natural};
use crate::value::Leaf;
use crate::{Game, Player, budget};

/// The two ways in which a leaf can be large.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Axis {
    Nimber,
    Ups,
}

impl Axis {
    fn size(self, leaf: &Leaf) -> Natural {
        if self == Axis::Nimber { leaf.nimber.clone() } else { (&leaf.ups).unsigned_abs() }
    }

    fn resized(self, leaf: &Leaf, size: Natural) -> Side {
        let leaf = match self {
            Axis::Nimber => Leaf { nimber: size, ..leaf.clone() },
            Axis::Ups => Leaf { ups: Integer::from_parts(leaf.ups.sign(), size), ..leaf.clone() },
        };
        Game::from(leaf).into()
    }

    /// How far below and above a change in the answers for its exits those of a component may change.
    ///
    /// A position has one answer for each mover. Against nimbers one of them turns at every step until all have
    /// settled. It takes two ups to outweigh a star, so against ups one turns at every second step, and it takes six
    /// more steps to see that the star makes no difference.
    fn spread(self, positions: usize) -> [usize; 2] {
        if self == Axis::Nimber { [0, 2 * positions + 1] } else { [6, 4 * positions + 8] }
    }
}

/// The sizes at which a comparison of a leaf with some follower of a side may differ from that at the size before.
pub(super) struct Critical {
    /// The first and last size of each run, in order. The first run starts from 0.
    runs: Vec<(Natural, Natural)>,
    /// The most positions, other than leaves, in the components that one line of play passes through.
    height: usize,
}

impl Critical {
    fn new(mut runs: Vec<(Natural, Natural)>, height: usize) -> Arc<Critical> {
        budget::spend(runs.len());
        runs.sort_unstable();
        runs.dedup_by(|next, run| {
            let is_joined = next.0 <= &run.1 + 1u8;
            if is_joined && next.1 > run.1 {
                run.1 = next.1.clone();
            }
            is_joined
        });
        Arc::new(Critical { runs, height })
    }

    fn last(&self) -> &Natural {
        &self.runs[self.runs.len() - 1].1
    }

    /// The runs that start no later than `size`, and the others.
    fn split(&self, size: &Natural) -> [&[(Natural, Natural)]; 2] {
        self.runs.split_at(self.runs.partition_point(|run| run.0 <= *size)).into()
    }
}

fn less(size: &Natural, by: usize) -> Natural {
    if *size > Natural::from(by) { size - by } else { Natural::ZERO }
}

impl Engine {
    fn critical(&mut self, side: Side, axis: Axis) -> Arc<Critical> {
        let is_local = side.index().is_some();
        if let Some(leaf) = side.short().and_then(Game::leaf) {
            // One up, or one star, more or less can decide a comparison of two leaves.
            let size = axis.size(&leaf);
            return Critical::new(vec![(Natural::ZERO, 2u8.into()), (less(&size, 1), size + 2u8)], 0);
        }
        let known = if is_local {
            self.local.critical[axis as usize].as_ref()
        } else {
            self.critical.get(&(side, axis))
        };
        if let Some(known) = known {
            return known.clone();
        }
        let members = match is_local {
            true => Sides::from_iter((0..self.local.graph.len()).map(Side::local)),
            false => side.component().collect(),
        };
        let [below, above] = axis.spread(members.len());
        let (mut runs, mut height) = (vec![(Natural::ZERO, Natural::from(2 + above))], 0);
        for (&member, player) in members.iter().flat_map(|member| Player::BOTH.map(|it| (member, it))) {
            for option in self.options(member, player) {
                if option.index().is_none() && (is_local || side.place_of(option).is_none()) {
                    let exit = budget::descend(|| self.critical(option, axis));
                    runs.extend(exit.runs.iter().map(|(first, last)| (less(first, below), last + above)));
                    height = height.max(exit.height);
                }
            }
        }
        let critical = Critical::new(runs, height + members.len());
        if is_local {
            self.local.critical[axis as usize] = Some(critical.clone());
        } else {
            self.critical.extend(members.iter().map(|&member| ((member, axis), critical.clone())));
        }
        critical
    }

    /// Games that compare with `other` in just the ways in which the options of `side` do. For a nimber they are some
    /// of its options, the least of each kind among them.
    #[inline]
    pub(super) fn options_against(&mut self, side: Side, player: Player, other: Side) -> Sides {
        match side.short().filter(|game| game.is_large_leaf() && !budget::is_plain()) {
            Some(game) => self.critical_options(game, player, other),
            None => self.options(side, player),
        }
    }

    #[cold]
    fn critical_options(&mut self, game: Game, player: Player, other: Side) -> Sides {
        let leaf = game.leaf().expect("it is a large leaf");
        if leaf.ups.is_zero() {
            let mut options = Sides::new();
            for (first, last) in &self.critical(other, Axis::Nimber).runs {
                let mut nimber = first.clone();
                while nimber <= *last && nimber < leaf.nimber {
                    options.push(leaf.with_nimber(nimber.clone()).into());
                    nimber += 1u8;
                }
            }
            return options;
        }
        let critical = self.critical(other, Axis::Ups);
        let stand_in = |option: Game| {
            let leaf = option.leaf().expect("the options of a leaf are leaves");
            let size = Axis::Ups.size(&leaf);
            match critical.split(&size)[0].last() {
                Some((_, last)) if *last < size => Axis::Ups.resized(&leaf, last + 1u8),
                _ => option.into(),
            }
        };
        game.unordered(player).map(stand_in).collect()
    }

    /// What replaces an option of `game` that reverses through a large nimber. If a smaller nimber is no better than
    /// `game` either, then every nimber between them reverses through that one, and need not be listed.
    #[cold]
    pub(super) fn bypass_nimber(&mut self, game: Side, nimber: Side, player: Player) -> Sides {
        let smaller = self.options_against(nimber, player.opponent(), game);
        match smaller.into_iter().find(|&reply| self.is_as_good(game, reply, player)) {
            Some(least) => least.options(player).into_iter().chain([least]).collect(),
            None => nimber.options(player),
        }
    }

    /// The sum of a large leaf and a stopper, if the sum with a smaller leaf shows what it is.
    ///
    /// Suppose that T = S + L, and that a long gap parts the small leaves of S and T from L and the large leaves of T.
    /// Then who wins each position of T - S - L settles within the gap, so T - S - L stays 0, and T stays canonical,
    /// when the gap is made longer. It grows by a multiple of a power of two that is beyond all that S can tell apart,
    /// which keeps the nim sums that matter.
    #[cold]
    pub(super) fn add_large_leaf(&mut self, game: Game, stopper: Side) -> Option<Side> {
        let leaf = game.leaf().filter(|_| !budget::is_plain())?;
        [Axis::Nimber, Axis::Ups].into_iter().find_map(|axis| {
            let (size, own) = (axis.size(&leaf), self.critical(stopper, axis));
            let block = Natural::ONE << own.last().bit_len();
            let (rest, mut start) = (&size % &block, &block << 2);
            while &start + &rest < size {
                let smaller = &start + &rest;
                let model = self.sum(axis.resized(&leaf, smaller.clone()), stopper, Player::Left);
                let critical = self.critical(model, axis);
                let [low, high] = critical.split(&(&start >> 1));
                let from = &low[low.len() - 1].1;
                let to = high.first().map_or(&start, |run| (&run.0).min(&start));
                // The stopper's leaves blur each end of the gap, and then each pair of positions needs time to settle.
                let blur = &block << if axis == Axis::Nimber { 1 } else { 2 };
                let settling =
                    Natural::from(axis.spread(1).iter().sum::<usize>()) * own.height * critical.height;
                let needed = from + blur + settling;
                if needed <= *to {
                    let mut stretch = Stretch { axis, from, by: size - smaller, known: HashMap::default() };
                    return Some(self.stretched(model, &mut stretch));
                }
                start = (start << 1).max((needed / &block + 1u8) * &block);
            }
            None
        })
    }

    fn stretched(&mut self, side: Side, stretch: &mut Stretch) -> Side {
        let axis = stretch.axis;
        if self.critical(side, axis).last() <= stretch.from {
            return side;
        } else if let Some(leaf) = side.short().and_then(Game::leaf) {
            return axis.resized(&leaf, axis.size(&leaf) + &stretch.by);
        } else if let Some(&known) = stretch.known.get(&side) {
            return known;
        }
        let mut graph = Graph::default();
        for member in side.component() {
            for player in Player::BOTH {
                graph.push(member.options(player).into_iter().map(|option| {
                    side.place_of(option)
                        .map_or_else(|| budget::descend(|| self.stretched(option, stretch)), Side::local)
                }));
            }
        }
        let sides = match super::engine::short_value(&graph) {
            Some(game) => Sides::from_slice(&[game.into()]),
            None => fused(graph, &Vec::from_iter(side.component().map(Side::sections)), None),
        };
        stretch.known.extend(side.component().zip(sides));
        stretch.known[&side]
    }
}

/// Makes each leaf that is larger than `from` larger still.
struct Stretch<'a> {
    axis: Axis,
    from: &'a Natural,
    by: Natural,
    known: HashMap<Side, Side>,
}
