//! The order in which moves are tried, which a search learns from its own results.
//!
//! A move's score is a weighted sum of a few measures of the position that it leaves, plus a weight for each of the
//! patterns around it. When a move wins, the weights take a step that raises it above those that were tried in vain, and
//! above the next that would have been. The second step matters as much as the first: a search that keeps to the moves
//! which have won meets the same positions again.

use super::tuning::{FIRST_LESSONS, MEASURE_RATE};

const MEASURES: usize = 4;
const PATTERNS: usize = 3;
/// Patterns share this many weights.
const PLACES: usize = 1 << 14;

/// What a move can be recognised by.
#[derive(Clone, Copy, Default)]
pub struct Patterns {
    /// Hashes of the move and of what lies around it, from the coarsest to the finest. A hash of 0 says nothing.
    pub(crate) hashes: [u16; PATTERNS],
    /// On a thin board, the cells on its shorter side. A move in the middle leaves the smallest parts.
    pub(crate) cut_off: u16,
}

impl Patterns {
    /// The patterns with the high bits of these hashes.
    #[inline(always)]
    pub(crate) fn new(hashes: [u64; PATTERNS]) -> Patterns {
        Patterns { hashes: hashes.map(|hash| (hash >> 48) as u16), cut_off: 0 }
    }
}

/// The weights that an order starts from.
#[derive(Clone, Copy, Default)]
pub struct Weights {
    /// What each measure adds to the score of a move.
    pub measures: [f32; MEASURES],
    /// How far one lesson moves the weight of a pattern. With 0 nothing is learned.
    pub rate: f32,
}

/// What is seen of a move without search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Features {
    /// Such as the mover's lead, the replies that it leaves, and the mover's own moves after it.
    pub measures: [f32; MEASURES],
    pub patterns: [u16; PATTERNS],
}

pub(super) struct MoveOrder {
    weights: Weights,
    /// There are none until the search has lasted long enough to learn them.
    patterns: Option<Box<[f32; PLACES]>>,
    lessons: u32,
}

impl MoveOrder {
    pub(super) fn new(weights: Weights) -> MoveOrder {
        MoveOrder { weights, patterns: None, lessons: 0 }
    }

    #[inline(always)]
    pub(super) fn score(&self, features: &Features) -> f32 {
        let [a, b, c, d] = std::array::from_fn(|at| features.measures[at] * self.weights.measures[at]);
        let learned = self.patterns.as_ref().map_or(0.0, |learned| {
            features.patterns.into_iter().map(|pattern| learned[usize::from(pattern) % PLACES]).sum()
        });
        (a + b) + (c + d) + learned
    }

    /// Notes that one move should come before another.
    #[inline]
    pub(super) fn learn(&mut self, better: &Features, worse: &Features) {
        let gap = self.score(worse) - self.score(better);
        let Some(learned) = &mut self.patterns else { return self.wait() };
        // It has the shape of the logistic function, and takes no exponential.
        let step = self.weights.rate * (0.5 + 0.5 * gap / (1.0 + gap.abs()));
        for (better, worse) in better.patterns.into_iter().zip(worse.patterns) {
            learned[usize::from(better) % PLACES] += step;
            learned[usize::from(worse) % PLACES] -= step;
        }
        learned[0] = 0.0;
        for (at, weight) in self.weights.measures.iter_mut().enumerate() {
            *weight += step * MEASURE_RATE * (better.measures[at] - worse.measures[at]).clamp(-4.0, 4.0);
        }
    }

    #[cold]
    fn wait(&mut self) {
        self.lessons += 1;
        if self.lessons == FIRST_LESSONS {
            self.patterns = vec![0.0; PLACES].try_into().ok();
        }
    }
}
