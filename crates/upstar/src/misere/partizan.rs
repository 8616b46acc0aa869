//! Who wins a partizan sum. Hardly any part cancels or stands for another, so whole sums are searched.

use std::iter::repeat_n;
use std::sync::Arc;

use foldhash::HashMap;

use super::ends::Ends;
use super::parts::{Copies, Counted, Id, Sum};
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
    ends: Ends,
    left_wins: HashMap<Counted, bool>,
}

impl Partizan {
    pub fn wins_first(&mut self, sums: &mut Sums, sum: Sum, player: Player) -> bool {
        let mut copies = Vec::from_iter(self.alive(sums, sum, player).into_iter().map(|id| (id, 1)));
        let sum = Counted::new(&mut copies);
        self.ends.start(&mut sums.parts, sum.iter());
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

    fn left_wins(&mut self, sums: &mut Sums, sum: Counted) -> bool {
        if let Some(&known) = self.left_wins.get(&sum) {
            return known;
        }
        let wins = if sum.iter().all(|(id, _)| id.is_impartial()) {
            let parts: Sum = sum.iter().flat_map(|(id, count)| repeat_n(id, count as usize)).collect();
            let sum = sums.of_parts(&parts, false);
            sums.is_p(&sum, u64::MAX) == Some(false)
        } else {
            sum.iter().all(|(id, _)| self.mobility(sums, id)[0] == 0)
                || budget::descend(|| self.has_winning_move(sums, &sum))
        };
        remember(&mut self.left_wins, sum, wins);
        wins
    }

    fn has_winning_move(&mut self, sums: &mut Sums, sum: &Counted) -> bool {
        let (mut open, mut copies) = (Vec::new(), Copies::new());
        for (part, _) in sum.iter() {
            for option in self.options(sums, part).iter() {
                copies.clear();
                copies.extend(sum.iter().map(|(id, count)| (-id, count - u32::from(id == part))));
                copies.extend(option.iter().map(|&id| (id, 1)));
                budget::spend(1 + copies.len() / 8);
                self.ends.cancel(&mut copies);
                let after = Counted::new(&mut copies);
                match self.left_wins.get(&after) {
                    Some(false) => return true,
                    Some(true) => {}
                    None => open.push((self.breadth(sums, &copies), after)),
                }
            }
        }
        open.sort_by_key(|option| option.0);
        open.into_iter().any(|(_, after)| !self.left_wins(sums, after))
    }

    /// Left is to move in it. The fewer moves there are, the shorter its proof, and Left's must all be answered.
    /// That orders a search far better than a guess at who will run out first.
    fn breadth(&mut self, sums: &mut Sums, sum: &[(Id, u32)]) -> u64 {
        let of_part = |&(id, count): &(Id, u32)| {
            let [left, right] = self.mobility(sums, id).map(u64::from);
            (2 * left + right) * u64::from(count)
        };
        sum.iter().map(of_part).sum()
    }
}
