//! Who wins a partizan sum. No part cancels or stands for another, so whole sums are searched.

use std::sync::Arc;

use foldhash::HashMap;

use super::parts::{Id, Sum};
use super::remember;
use super::sums::Sums;
use crate::{ByPlayer, Player, budget};

/// No more moves than this are counted to order the search.
const COUNTED: usize = 255;

#[derive(Clone, Default)]
struct Known {
    mobility: Option<ByPlayer<u8>>,
    /// The options of each player, as Right sees them.
    options: ByPlayer<Option<Arc<[Sum]>>>,
}

#[derive(Default)]
pub(super) struct Partizan {
    known: Vec<Known>,
    left_wins: HashMap<Sum, bool>,
}

impl Partizan {
    pub fn wins_first(&mut self, sums: &mut Sums, sum: Sum, player: Player) -> bool {
        let mut sum = self.alive(sums, sum, player);
        sum.sort_unstable();
        self.left_wins(sums, sum)
    }

    /// The parts in which somebody can move, as `player` sees them.
    fn alive(&mut self, sums: &mut Sums, sum: Sum, player: Player) -> Sum {
        let parts = sum.into_iter().map(|id| player.view(id));
        parts.filter(|&id| self.mobility(sums, id) != [0, 0]).collect()
    }

    /// Left's, and Right's.
    fn mobility(&mut self, sums: &mut Sums, id: Id) -> [u8; 2] {
        if self.known.len() <= id.index() {
            self.known.resize(id.index() + 1, Known::default());
        }
        let count = |player| sums.parts.mobility(id.sign().view(id), player, COUNTED) as u8;
        let mobility = self.known[id.index()].mobility.get_or_insert_with(|| ByPlayer::from_fn(count));
        Player::BOTH.map(|player| mobility[id.sign().signed(player)])
    }

    /// Left's options, negated so that Left is to move again.
    fn options(&mut self, sums: &mut Sums, id: Id) -> Arc<[Sum]> {
        if let Some(known) = &self.known[id.index()].options[id.sign()] {
            return known.clone();
        }
        let options = sums.parts.options(id, Player::Left).into_iter();
        let options: Arc<[Sum]> = options.map(|option| self.alive(sums, option, Player::Right)).collect();
        self.known[id.index()].options[id.sign()].insert(options).clone()
    }

    fn left_wins(&mut self, sums: &mut Sums, sum: Sum) -> bool {
        if let Some(&known) = self.left_wins.get(&sum) {
            return known;
        }
        let wins = if sum.iter().all(|id| id.is_impartial()) {
            let sum = sums.of_parts(&sum, false);
            sums.is_p(&sum, u64::MAX) == Some(false)
        } else {
            sum.iter().all(|&id| self.mobility(sums, id)[0] == 0)
                || budget::descend(|| self.has_winning_move(sums, &sum))
        };
        remember(&mut self.left_wins, sum, wins);
        wins
    }

    fn has_winning_move(&mut self, sums: &mut Sums, sum: &[Id]) -> bool {
        let mut open = Vec::new();
        for (index, &part) in sum.iter().enumerate().filter(|&(at, part)| at == 0 || sum[at - 1] != *part) {
            for option in self.options(sums, part).iter() {
                budget::spend(1 + sum.len() / 8);
                let mut after: Sum = sum[..index].iter().chain(&sum[index + 1..]).map(|&id| -id).collect();
                after.extend_from_slice(option);
                after.sort_unstable();
                match self.left_wins.get(&after) {
                    Some(false) => return true,
                    Some(true) => {}
                    None => open.push((self.breadth(sums, &after), after)),
                }
            }
        }
        open.sort_by_key(|option| option.0);
        open.into_iter().any(|(_, after)| !self.left_wins(sums, after))
    }

    /// Left is to move in it. The fewer moves there are, the shorter its proof, and Left's must all be answered.
    /// That orders a search far better than a guess at who will run out first.
    fn breadth(&mut self, sums: &mut Sums, sum: &[Id]) -> u32 {
        let of_part = |&id: &Id| {
            let [left, right] = self.mobility(sums, id).map(u32::from);
            2 * left + right
        };
        sum.iter().map(of_part).fold(0, u32::saturating_add)
    }
}
