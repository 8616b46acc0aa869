//! Values that are wanted only if they come cheaply.
//!
//! Effort is counted, and the count depends on the game alone: never on the clock, the threads or what the
//! caches hold. So fuel has a memory of its own, pays for a sum by the sizes of its terms, and leaves a
//! ruleset's own methods only what their estimate shows that it can afford.

use std::ops::ControlFlow;

use dashu_base::UnsignedAbs;
use foldhash::{HashMap, HashSet};

use crate::game::{Erased, Rules};
use crate::normal::Theory;
use crate::value::{Options, canonical_form};
use crate::{Form, Game, Player, budget};

/// What the value of a component takes, in units of about a fifth of a microsecond.
#[derive(Clone, Copy)]
pub enum Effort {
    /// So much by its own method, which keeps most of that work for the positions near it.
    Once(u64),
    /// So much for each of its options, besides their values.
    PerOption(u64),
}

impl Effort {
    /// More than any fuel.
    pub const TOO_MUCH: Effort = Effort::Once(u64::MAX);

    /// The effort of listing the options of a position of this size.
    pub(crate) fn of_options(size: usize) -> Effort {
        Effort::PerOption(toll(size))
    }

    /// The effort of a search whose size has this logarithm.
    pub(crate) fn exponential(bits: usize) -> Effort {
        Effort::Once(1 << bits.min(63))
    }
}

/// Making a move copies the position.
fn toll(size: usize) -> u64 {
    1 + size as u64 / 16
}

/// An allowance of work. Once something has not fitted, nothing more does.
#[derive(Default)]
pub struct Fuel {
    /// How much fuel is left, or `None` if there is no limit.
    left: Option<u64>,
    pub(in crate::normal) forms: HashMap<Form, Game>,
    /// A component under way has no value yet.
    components: HashMap<Erased, Option<Game>>,
    sums: HashSet<[Game; 2]>,
    weights: HashMap<Game, u64>,
}

impl Fuel {
    /// An allowance of so many units of work.
    pub fn new(units: u64) -> Fuel {
        Fuel { left: Some(units), ..Fuel::default() }
    }

    /// As much as it takes, so that every answer is `Some`.
    pub fn unlimited() -> Fuel {
        Fuel::default()
    }

    /// What `job` gives with no limit on its fuel.
    pub(crate) fn at_any_cost<T>(job: impl FnOnce(&mut Fuel) -> Option<T>) -> T {
        job(&mut Fuel::unlimited()).expect("unlimited fuel does not run out")
    }

    pub(crate) fn left(&self) -> Option<u64> {
        self.left
    }

    pub(crate) fn spend(&mut self, units: u64) -> Option<()> {
        budget::poll();
        let Some(left) = &mut self.left else { return Some(()) };
        *left = left.saturating_sub(units);
        (*left > 0).then_some(())
    }

    /// Pays for a search that keeps its work. The positions near it come next, and each takes a small share.
    pub(crate) fn afford(&mut self, units: u64) -> Option<()> {
        const SHARE: u64 = 64;
        self.spend(if self.left.is_some_and(|left| units < left) { units / SHARE } else { units })
    }

    /// What each move of a form costs to make. Opening its terms is paid for here.
    pub(crate) fn toll(&mut self, form: &Form) -> Option<u64> {
        /// A move has a name, and a form to lead to.
        const NAMING: u64 = 4;
        self.spend(form.width() as u64)?;
        Some(if self.left.is_some() { NAMING + toll(Rules::size(form) / form.width()) } else { 0 })
    }

    /// The value of a position.
    pub(crate) fn position(&mut self, position: &Erased) -> Option<Game> {
        if self.left.is_none() {
            return Some(position.value());
        }
        let mut components = Vec::new();
        position.keys(&mut |part| {
            let (sign, key) = part.into_signed();
            key.summands(|term| components.push(sign.view(term).into_signed()));
        });
        components.iter().try_fold(Game::ZERO, |sum, (sign, component)| {
            let value = sign.view(self.component(component)?);
            self.add(sum, value)
        })
    }

    fn component(&mut self, component: &Erased) -> Option<Game> {
        if let Some(&known) = self.components.get(component) {
            return known;
        }
        self.spend(1)?;
        self.components.insert(component.clone(), None);
        let value = budget::descend(|| match component.effort(self) {
            Effort::Once(units) => {
                self.afford(units)?;
                Some(component.shortcut().unwrap_or_else(|| component.value()))
            }
            Effort::PerOption(toll) => {
                let left = self.options(component, Player::Left, toll)?;
                let right = if component.is_impartial() {
                    left.clone()
                } else {
                    self.options(component, Player::Right, toll)?
                };
                let value = canonical_form([left, right]);
                // Large values are slow to compare.
                self.weight(value).map(|_| value)
            }
        })?;
        self.components.insert(component.clone(), Some(value));
        Some(value)
    }

    /// The values of that player's options, as the player sees them.
    fn options(&mut self, component: &Erased, player: Player, toll: u64) -> Option<Options> {
        let mut values = Options::new();
        let ending = component.each_option(player, |option| {
            let value = self.spend(toll).and_then(|()| self.position(&option));
            values.extend(value.map(|value| player.view(value)));
            value.map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        });
        ending.is_continue().then_some(values)
    }

    /// G + H, whose positions are pairs of theirs.
    pub(crate) fn add(&mut self, g: Game, h: Game) -> Option<Game> {
        let is_free =
            self.left.is_none() || g == Game::ZERO || h == Game::ZERO || (g.is_leaf() && h.is_leaf());
        if !is_free && self.sums.insert([g, h]) {
            let pairs = self.weight(g)?.saturating_mul(self.weight(h)?);
            self.spend(pairs)?;
        }
        self.spend(0).map(|()| g + h)
    }

    /// Pays for an ordinal sum, in which each position of the branch gets the base's options.
    pub(crate) fn stack(&mut self, options: usize, branch: Game) -> Option<()> {
        let weight = self.weight(branch)?;
        // Each of those is compared with the ones below it.
        self.spend(weight.saturating_mul(weight).saturating_mul(1 + options as u64))
    }

    /// About how many positions a value has, with a number as one. Counting them is paid for too.
    pub(crate) fn weight(&mut self, value: Game) -> Option<u64> {
        if self.left.is_none() {
            return Some(1);
        }
        if let Some(&weight) = self.weights.get(&value) {
            return Some(weight);
        }
        let (mut seen, mut pending, mut weight) = (HashSet::default(), vec![value], 0u64);
        while let Some(game) = pending.pop() {
            self.spend(1)?;
            let leaf = game
                .leaf()
                .map(|leaf| u64::try_from(leaf.ups.unsigned_abs() + leaf.nimber).unwrap_or(u64::MAX));
            weight = weight.saturating_add(leaf.unwrap_or(0)).saturating_add(1);
            if leaf.is_none() {
                pending.extend(game.all_options().filter(|&option| seen.insert(option)));
            }
        }
        Some(*self.weights.entry(value).or_insert(weight))
    }
}
