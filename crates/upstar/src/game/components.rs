//! Sums as lists of numbered components, for the searches that use moves and exact splitting alone.

use foldhash::HashMap;

use super::Form;
use crate::{ByPlayer, Player, budget};

type Sums = Vec<Box<[u32]>>;

/// The components that have been met, each with its options once they are listed.
#[derive(Default)]
pub(crate) struct Components {
    met: Vec<(Form, ByPlayer<Option<Sums>>)>,
    /// A component in which nobody can move has no number.
    numbers: HashMap<Form, Option<u32>>,
}

impl Components {
    /// The numbers of a form's components, in order.
    pub fn of(&mut self, form: &Form) -> Box<[u32]> {
        let number = |part: Form| {
            *self.numbers.entry(part).or_insert_with_key(|part| {
                Player::BOTH.iter().any(|&player| part.moves(player).next().is_some()).then(|| {
                    self.met.push((part.clone(), ByPlayer::default()));
                    self.met.len() as u32 - 1
                })
            })
        };
        let mut sum: Box<[u32]> = form.components().into_iter().filter_map(number).collect();
        sum.sort_unstable();
        sum
    }

    /// The sums that `player` can move to. Copies of one component have the same moves, so one is taken.
    pub fn options(&mut self, sum: &[u32], player: Player) -> Sums {
        let mut options = Vec::new();
        for (index, &part) in sum.iter().enumerate().filter(|&(at, part)| at == 0 || sum[at - 1] != *part) {
            let part = part as usize;
            if self.met[part].1[player].is_none() {
                let form = self.met[part].0.clone();
                let listed = form.moves(player).map(|step| self.of(&step.after)).collect();
                self.met[part].1[player] = Some(listed);
            }
            for option in self.met[part].1[player].iter().flatten() {
                budget::spend(1 + sum.len() / 8);
                let mut after = [&sum[..index], option, &sum[index + 1..]].concat();
                after.sort_unstable();
                options.push(after.into());
            }
        }
        options
    }
}
