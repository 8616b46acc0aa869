//! The order of sides: G <= H when Left, moving second, survives H - G.
//!
//! Endless play is survival, unless it stays in one term and that term gives it to Right.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::sections::Sections;
use super::store::Sides;
use super::{Engine, Side};
use crate::{Player, budget};

/// Whether Left survives `upper` - `lower` when it is `mover`'s turn.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Question {
    lower: Side,
    upper: Side,
    mover: Player,
}

#[derive(Clone, Copy)]
enum Answer {
    Known(bool),
    /// It has this place in the search that is under way.
    Open(u32),
}

#[derive(Default)]
pub(super) struct Answers([HashMap<(Side, Side), Answer>; 2]);

impl Answers {
    pub fn forget(&mut self) {
        for table in &mut self.0 {
            // Clearing takes as long as the table is large.
            if table.capacity() > 1 << 10 { *table = HashMap::default() } else { table.clear() }
        }
    }
}

/// A move between two open questions.
struct Link {
    to: u32,
    /// Whether Left survives if such moves are made for ever.
    is_safe: bool,
}

impl Engine {
    pub fn leq(&mut self, lower: Side, upper: Side) -> bool {
        self.ask(Question { lower, upper, mover: Player::Right })
    }

    pub(super) fn equal(&mut self, g: Side, h: Side) -> bool {
        self.sections(g) == self.sections(h) && self.leq(g, h) && self.leq(h, g)
    }

    /// Whether `g` is at least as good as `h` for `player`.
    #[inline]
    pub(super) fn is_as_good(&mut self, g: Side, h: Side, player: Player) -> bool {
        if player == Player::Left { self.leq(h, g) } else { self.leq(g, h) }
    }

    /// Adds an option to that player's undominated options, keeping them so.
    pub(super) fn insert_undominated(&mut self, options: &mut Sides, option: Side, player: Player) {
        budget::spend(options.len() / 16);
        if !options.iter().any(|&other| self.is_as_good(other, option, player)) {
            options.retain(|&mut other| !self.is_as_good(option, other, player));
            options.push(option);
        }
    }

    #[inline]
    pub(super) fn options(&self, side: Side, player: Player) -> Sides {
        match side.index() {
            Some(position) => Sides::from_slice(self.local.graph.options(position, player)),
            None => side.options(player),
        }
    }

    #[inline]
    fn sections(&self, side: Side) -> Sections {
        side.index().map_or_else(|| side.sections(), |position| self.local.sections[position])
    }

    fn favoured(&self, side: Side) -> Option<Player> {
        if side.index().is_some() { self.local.favoured } else { side.node()?.favoured }
    }

    #[inline]
    fn table(&mut self, question: Question) -> &mut HashMap<(Side, Side), Answer> {
        let is_local = question.lower.max(question.upper).index().is_some();
        &mut if is_local { &mut self.local.answers } else { &mut self.answers }.0[question.mover as usize]
    }

    fn record(&mut self, question: Question, answer: Answer) {
        self.table(question).insert((question.lower, question.upper), answer);
    }

    /// What is known without a search. Any number that lies between the two sides settles it.
    #[inline]
    fn recall(&mut self, question: Question) -> Option<Answer> {
        let Question { lower, upper, mover } = question;
        if let (Some(lower), Some(upper)) = (lower.short(), upper.short()) {
            return Some(Answer::Known(if mover == Player::Right {
                lower <= upper
            } else {
                !upper.le(&lower)
            }));
        }
        let (low, high) = (self.sections(lower), self.sections(upper));
        let (survives, loses) = match mover {
            Player::Right => {
                (lower == upper || low.left < high.right, low.left > high.left || low.right > high.right)
            }
            Player::Left => (low.left < high.left || low.right < high.right, high.left < low.right),
        };
        if survives || loses {
            return Some(Answer::Known(survives));
        }
        self.table(question).get(&(lower, upper)).copied()
    }

    #[inline]
    fn ask(&mut self, question: Question) -> bool {
        match self.recall(question) {
            Some(Answer::Known(answer)) => answer,
            _ => budget::descend(|| self.search(question)),
        }
    }

    /// The answer, if one move that leaves the two components decides it. The other moves go in `inside`.
    fn by_exits(&mut self, question: Question, inside: &mut SmallVec<[(Question, bool); 8]>) -> Option<bool> {
        let Question { lower, upper, mover } = question;
        let (wanted, next) = (mover == Player::Left, mover.opponent());
        let mut exits = SmallVec::<[Question; 8]>::new();
        for (side, other, is_upper) in [(lower, upper, false), (upper, lower, true)] {
            // Endless play in the upper term alone is lost if Right is favoured there, and in the lower if Left is.
            let (owner, against) = if is_upper { (mover, Player::Right) } else { (next, Player::Left) };
            for option in self.options_against(side, owner, other) {
                let (lower, upper) = if is_upper { (lower, option) } else { (option, upper) };
                let after = Question { lower, upper, mover: next };
                match self.recall(after) {
                    Some(Answer::Known(answer)) if answer == wanted => return Some(wanted),
                    Some(Answer::Known(_)) => {}
                    _ if option.index().is_some() || side.place_of(option).is_some() => {
                        inside.push((after, self.favoured(side) != Some(against)));
                    }
                    _ => exits.push(after),
                }
            }
        }
        match exits.into_iter().any(|after| self.ask(after) == wanted) {
            true => Some(wanted),
            false => inside.is_empty().then_some(!wanted),
        }
    }

    /// Answers a question, and those that it leads to in the same two components.
    fn search(&mut self, root: Question) -> bool {
        let mut inside = SmallVec::new();
        let mut first = Some(self.by_exits(root, &mut inside));
        if let Some(Some(answer)) = first {
            self.record(root, Answer::Known(answer));
            return answer;
        }
        let mut questions = SmallVec::<[Question; 8]>::from_slice(&[root]);
        // For each: its answer by the exits, and where its links end.
        let mut states = SmallVec::<[(Option<bool>, usize); 8]>::new();
        let mut links = SmallVec::<[Link; 8]>::new();
        self.record(root, Answer::Open(0));
        while let Some(&question) = questions.get(states.len()) {
            budget::poll();
            let answer = first.take().unwrap_or_else(|| self.by_exits(question, &mut inside));
            for (after, is_safe) in inside.drain(..).filter(|_| answer.is_none()) {
                let fresh = Answer::Open(questions.len() as u32);
                let place = *self.table(after).entry((after.lower, after.upper)).or_insert(fresh);
                let Answer::Open(to) = place else { unreachable!("the exits lead to other components") };
                if to as usize == questions.len() {
                    questions.push(after);
                }
                links.push(Link { to, is_safe });
            }
            if let Some(answer) = answer {
                self.record(question, Answer::Known(answer));
            }
            states.push((answer, links.len()));
        }
        let alive = survivors(&questions, &states, &links);
        questions.into_iter().zip(&alive).for_each(|(it, &answer)| self.record(it, Answer::Known(answer)));
        alive[0]
    }
}

/// Where Left survives: she must keep coming to a safe move that stays among these (a Büchi game).
fn survivors(
    questions: &[Question],
    states: &[(Option<bool>, usize)],
    links: &[Link],
) -> SmallVec<[bool; 16]> {
    let mut alive: SmallVec<[bool; 16]> = states.iter().map(|state| state.0 != Some(false)).collect();
    // Sets `marks` to `mark` wherever the links say so, until no more can be.
    let spread = |marks: &mut [bool], mark: bool, holds: &dyn Fn(&[bool], &Link) -> bool| loop {
        budget::spend(links.len() / 8);
        let mut is_settled = true;
        for (at, &(answer, end)) in states.iter().enumerate().rev() {
            let mut own = links[at.checked_sub(1).map_or(0, |before| states[before].1)..end].iter();
            let wanted = questions[at].mover == Player::Left;
            if answer.is_none()
                && marks[at] != mark
                && (own.any(|it| holds(marks, it) == wanted) == wanted) == mark
            {
                (marks[at], is_settled) = (mark, false);
            }
        }
        if is_settled {
            break;
        }
    };
    loop {
        spread(&mut alive, false, &|alive, link| alive[link.to as usize]);
        if links.iter().all(|link| link.is_safe) {
            return alive;
        }
        let mut reaches: SmallVec<[bool; 16]> = states.iter().map(|state| state.0 == Some(true)).collect();
        spread(&mut reaches, true, &|reaches, link| {
            alive[link.to as usize] && (link.is_safe || reaches[link.to as usize])
        });
        if reaches == alive {
            return alive;
        }
        alive = reaches;
    }
}
