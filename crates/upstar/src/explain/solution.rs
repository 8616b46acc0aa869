//! A whole solution with few tools, as a teacher would write it out: each position is worked once, and none
//! that can be valued at a glance.

use std::hash::BuildHasher;

use dashu_base::BitTest;
use foldhash::{HashMap, HashSet};

use super::{Claim, Step, Tools, pieces};
use crate::game::Shape;
use crate::normal::Fuel;
use crate::{ByPlayer, Form, Player, budget};

/// What a game tree is like, apart from the names of its moves.
#[derive(Clone, Copy, Default)]
struct Outline {
    /// A digest of the tree as each player sees it.
    digest: ByPlayer<u64>,
    height: usize,
    /// Whether that player has a move anywhere in it.
    can_move: ByPlayer<bool>,
}

/// Tells which small games are the same but for a symmetry, or for the players' changing places.
#[derive(Default)]
pub struct Likeness {
    known: HashMap<Form, Outline>,
    moves_left: usize,
}

fn digest(what: impl std::hash::Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(what)
}

impl Likeness {
    /// A number that such games share, unless the game is too large.
    pub fn of(&mut self, game: &Form) -> Option<u64> {
        self.outline(game).map(|outline| outline.digest.left.min(outline.digest.right))
    }

    fn outline(&mut self, game: &Form) -> Option<Outline> {
        const MOST_MOVES: usize = 4000;
        self.moves_left = MOST_MOVES;
        self.sum(game)
    }

    fn sum(&mut self, game: &Form) -> Option<Outline> {
        let mut parts = pieces(game).iter().map(|part| self.part(part)).collect::<Option<Vec<_>>>()?;
        parts.retain(|part| part.height > 0);
        let all = |player: Player| {
            let mut digests: Vec<u64> = parts.iter().map(|part| part.digest[player]).collect();
            digests.sort();
            if let [only] = digests[..] { only } else { digest(digests) }
        };
        Some(Outline {
            digest: ByPlayer::from_fn(all),
            height: parts.iter().map(|part| part.height).sum(),
            can_move: ByPlayer::from_fn(|player| parts.iter().any(|part| part.can_move[player])),
        })
    }

    fn part(&mut self, game: &Form) -> Option<Outline> {
        if let Some(&known) = self.known.get(game) {
            return Some(known);
        }
        let mut options = ByPlayer::<Vec<Outline>>::default();
        for player in Player::BOTH {
            for step in game.moves(player) {
                self.moves_left = self.moves_left.checked_sub(1)?;
                options[player].push(budget::descend(|| self.sum(&step.after))?);
            }
        }
        let seen_by = |viewer: Player| {
            digest([viewer, viewer.opponent()].map(|mover| {
                let mut digests: Vec<u64> = options[mover].iter().map(|it| it.digest[viewer]).collect();
                digests.sort();
                digests.dedup();
                digests
            }))
        };
        let all = || options.left.iter().chain(&options.right);
        let outline = Outline {
            digest: ByPlayer::from_fn(seen_by),
            height: all().map(|option| option.height + 1).max().unwrap_or(0),
            can_move: ByPlayer::from_fn(|it| {
                !options[it].is_empty() || all().any(|option| option.can_move[it])
            }),
        };
        Some(*self.known.entry(game.clone()).or_insert(outline))
    }
}

/// A line of a solution.
#[derive(Clone, Debug)]
pub enum Entry {
    /// The proof of this comes next.
    Opening(Claim),
    /// A step of the proof at hand.
    Step(Box<Step>),
}

/// What has been worked: every game with one tree, or where that is too large to know, one claim.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Tree(u64),
    Claim(Claim),
}

/// A solution under way.
pub struct Solution<'a> {
    /// Its lines, each with the number of proofs that it is inside.
    pub entries: Vec<(usize, Entry)>,
    /// About how many lines of writing it takes.
    pub length: usize,
    longest: usize,
    likeness: &'a mut Likeness,
    worked: HashSet<Key>,
    tools: Tools,
    fuel: Fuel,
}

impl Step {
    /// Whether it only reads out the options of a game in braces.
    fn is_echo(&self) -> bool {
        let is_literal = |game: &Form| matches!(game.shape(), Shape::Value(_));
        matches!(self, Step::Options { choices, .. } if choices.iter().all(|it| is_literal(&it.step.after)))
    }

    fn length(&self) -> usize {
        match self {
            Step::Options { choices, .. } => choices.len().div_ceil(2),
            Step::Xor { heaps, .. } => heaps.iter().map(|heap| heap.bit_len()).sum::<usize>().div_ceil(2),
            Step::Reversal { proof: Some(proof), .. } | Step::Loses(proof) => 1 + proof.answers.len(),
            Step::SignRule { terms, .. } => 1 + terms.iter().filter(|it| !it.is_integer()).count(),
            Step::Branch { edges, .. } => edges.len().div_ceil(2),
            Step::Worth { .. } => 0,
            _ => 1,
        }
    }
}

/// Whether a sum of these is written down at sight: they run together, or all but one are numbers.
fn adds_at_sight(parts: &[Form]) -> bool {
    let values = || parts.iter().map(Form::value);
    values().all(|value| value.is_leaf()) || values().filter(|value| !value.is_number()).count() < 2
}

impl<'a> Solution<'a> {
    /// One that gives up when it passes the length `longest`, or runs out of fuel.
    pub fn new(likeness: &'a mut Likeness, tools: Tools, longest: usize, fuel: Fuel) -> Solution<'a> {
        Solution {
            entries: Vec::new(),
            length: 0,
            longest,
            likeness,
            worked: HashSet::default(),
            tools,
            fuel,
        }
    }

    /// Adds the working for the value of a game.
    pub fn work_out(&mut self, game: &Form) -> Option<()> {
        self.prove(&Claim::Value(game.clone()), 0)
    }

    /// Adds a step, and the working for the values that it takes as given.
    pub fn add(&mut self, step: Step) -> Option<()> {
        self.step(step, 0)
    }

    fn prove(&mut self, claim: &Claim, depth: usize) -> Option<()> {
        let is_braces = matches!(claim, Claim::Value(it) if matches!(it.shape(), Shape::Options(_)));
        let steps = claim.steps(self.tools, &mut self.fuel).ok()??;
        let mut said = steps.into_iter().filter(|step| !(is_braces && step.is_echo()));
        said.try_for_each(|step| budget::descend(|| self.step(step, depth)))
    }

    fn step(&mut self, step: Step, depth: usize) -> Option<()> {
        self.length += step.length();
        if self.length > self.longest || matches!(step, Step::Known { .. }) {
            return None;
        }
        let premises = if matches!(step, Step::Canonical { .. }) { Vec::new() } else { step.premises() };
        self.entries.push((depth, Entry::Step(Box::new(step))));
        premises.into_iter().try_for_each(|claim| match claim {
            Claim::Value(game) => self.need(game, depth + 1),
            Claim::Options(ref sum) if !adds_at_sight(&sum.terms()) => {
                self.open(Key::Claim(claim.clone()), claim, depth + 1)
            }
            _ => Some(()),
        })
    }

    /// Works out a game whose value is needed, or only its parts.
    fn need(&mut self, game: Form, depth: usize) -> Option<()> {
        let parts = pieces(&game);
        if parts.len() > 1 && adds_at_sight(&parts) {
            return parts.into_iter().try_for_each(|part| self.need(part, depth));
        }
        let game = if let Shape::Negative(inner) = game.shape() { inner.clone() } else { game };
        let is_heap = game.as_position::<crate::rules::Nim>().is_some();
        if is_heap || game.is_written_as_its_value() {
            return Some(());
        }
        let outline = self.likeness.outline(&game);
        // Where one player alone ever moves, the value is a count of moves.
        let is_evident = |it: Outline| it.height < 2 || !(it.can_move.left && it.can_move.right);
        if game.diagram().is_some() && outline.is_some_and(is_evident) {
            return Some(());
        }
        let claim = Claim::Value(game);
        self.open(
            outline.map_or_else(|| Key::Claim(claim.clone()), |it| Key::Tree(it.digest.left)),
            claim,
            depth,
        )
    }

    fn open(&mut self, key: Key, claim: Claim, depth: usize) -> Option<()> {
        if !self.worked.insert(key) {
            return Some(());
        }
        self.length += 1;
        self.entries.push((depth, Entry::Opening(claim.clone())));
        self.prove(&claim, depth)
    }
}
