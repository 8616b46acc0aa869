//! Values and winners by moves and exact splitting alone, as a cross-check on every other search.

use foldhash::HashMap;

use crate::game::Shape;
use crate::{Form, Game, Move, Player, budget};

/// Whether the budget asks for this, and the form is more than a value.
#[inline]
pub(in crate::normal) fn applies(form: &Form) -> bool {
    budget::is_plain() && form.is_short() && !form.is_arithmetic()
}

pub(in crate::normal) fn value(form: &Form) -> Game {
    Search::default().value(form)
}

pub(in crate::normal) fn wins_first(form: &Form, player: Player) -> bool {
    Search::default().wins_beside(form, &[], player)
}

pub(in crate::normal) fn winning_move(form: &Form, player: Player) -> Option<Move> {
    let mut search = Search::default();
    form.moves(player).find(|step| !search.wins_beside(&step.after, &[], player.opponent()))
}

#[derive(Default)]
struct Search {
    values: HashMap<Form, Game>,
    /// The components that have been met, and the place of each.
    components: Vec<Form>,
    places: HashMap<Form, u32>,
    winners: HashMap<(Box<[u32]>, Player), bool>,
}

impl Search {
    fn value(&mut self, form: &Form) -> Game {
        budget::descend(|| match form.shape() {
            Shape::Value(value) => *value,
            Shape::Negative(form) => -self.value(form),
            Shape::Multiple(count, unit) => self.value(unit).times(count.clone()),
            Shape::Sum(terms) => terms.iter().map(|term| self.value(term)).sum(),
            _ => form.components().iter().map(|part| self.value_by_options(part)).sum(),
        })
    }

    fn value_by_options(&mut self, part: &Form) -> Game {
        self.values.get(part).copied().unwrap_or_else(|| {
            let [left, right] = Player::BOTH
                .map(|player| Vec::from_iter(part.moves(player).map(|step| self.value(&step.after))));
            *self.values.entry(part.clone()).or_insert(Game::new(left, right))
        })
    }

    /// Whether `player`, moving first, wins a form beside these components.
    fn wins_beside(&mut self, form: &Form, others: &[u32], player: Player) -> bool {
        let mut sum = others.to_vec();
        for part in form.components() {
            sum.push(*self.places.entry(part).or_insert_with_key(|part| {
                self.components.push(part.clone());
                self.components.len() as u32 - 1
            }));
        }
        sum.sort_unstable();
        let key = (sum.into_boxed_slice(), player);
        self.winners.get(&key).copied().unwrap_or_else(|| {
            let sum = &key.0;
            let wins = (0..sum.len()).any(|index| {
                let (part, others) = (
                    self.components[sum[index] as usize].clone(),
                    [&sum[..index], &sum[index + 1..]].concat(),
                );
                let mut moves = part.moves(player);
                budget::descend(|| {
                    moves.any(|step| !self.wins_beside(&step.after, &others, player.opponent()))
                })
            });
            *self.winners.entry(key).or_insert(wins)
        })
    }
}
