//! Nim values without a full mex.
//!
//! Lemoine and Viennot: G = \*n just when G + \*n is a loss, and one good move refutes that. Of a sum,
//! only the hardest component is tested; the others are evaluated and folded into n. Beling and
//! Rogalski: keep, for each position, the set of values that it can still have, and strike out the
//! value of every option that is already known.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::component::Component;
use super::teamwork::{Member, Team};
use super::value::Search;
use crate::normal::Theory;
use crate::normal::tables::saved;
use crate::normal::tables::transposition::TranspositionTable;
use crate::number::Natural;
use crate::platform::processor::count_ones;
use crate::{Game, Part, Player, budget};

/// Bit n of a position's entry says that it is not \*n; this one, that it is no larger nimber.
const LARGE: u32 = 30;
const ALL: u32 = (1 << (LARGE + 1)) - 1;

/// Options that are split before any is looked up, so that their table entries load together.
const BATCH: usize = 4;

/// The nim value, if this entry leaves only one.
#[inline]
fn known(entry: u32) -> Option<u32> {
    (entry >> LARGE == 1).then(|| entry.trailing_ones())
}

/// An option that is not settled yet: \*`nimber` and the components on the stack from `start` to `end`.
struct Pending {
    cost: u64,
    /// How many values its components are known not to have.
    excluded: u32,
    nimber: u32,
    start: usize,
    end: usize,
}

/// Why a test gave no answer.
enum Unanswered {
    /// A nim value is too large for an entry to hold.
    TooLarge,
    /// Another thread has finished a position further up.
    Overtaken,
}

type Answer<T> = Result<T, Unanswered>;

pub(in crate::normal) struct NimSearch<'a, P> {
    table: TranspositionTable<P, u32>,
    stack: Vec<Component<P>>,
    member: Member<'a>,
}

impl<P: Theory> NimSearch<'_, P> {
    pub(in crate::normal) fn suits(position: &P) -> bool {
        position.is_impartial() && position.work() > 0
    }

    fn run<T: Send>(search: impl Fn(&mut NimSearch<P>) -> Answer<T> + Sync) -> Option<T> {
        Team::run(|member| {
            search(&mut NimSearch { table: TranspositionTable::open(), stack: Vec::new(), member }).ok()
        })
    }

    pub(in crate::normal) fn value(component: &Component<P>) -> Game {
        let by_mex = || budget::with_helpers(|_, recruit| Search::new(recruit).value(component));
        Self::run(|search| search.nimber(component)).map_or_else(by_mex, Game::nimber)
    }

    /// Whether a component equals \*`nimber`.
    pub(in crate::normal) fn equals(component: &Component<P>, nimber: Natural) -> bool {
        let tested =
            u32::try_from(&nimber).ok().and_then(|nimber| Self::run(|search| search.is(component, nimber)));
        tested.unwrap_or_else(|| Self::value(component) == Game::nimber(nimber))
    }

    #[inline]
    fn entry(&mut self, component: &Component<P>) -> u32 {
        self.table.get(component.hash, &component.position).unwrap_or(0)
    }

    fn nimber(&mut self, component: &Component<P>) -> Answer<u32> {
        loop {
            let candidate = self.entry(component).trailing_ones();
            if self.is(component, candidate)? {
                return Ok(candidate);
            }
        }
    }

    fn is(&mut self, component: &Component<P>, nimber: u32) -> Answer<bool> {
        if nimber >= LARGE {
            return Err(Unanswered::TooLarge);
        }
        loop {
            let entry = self.entry(component);
            if entry >> nimber & 1 == 1 || known(entry).is_some() {
                return Ok(entry >> nimber & 1 == 0);
            }
            let base = self.stack.len();
            let visit = self.member.enter(component.hash ^ u64::from(nimber));
            let found = saved::is_nimber(
                (&component.position, nimber),
                |is| Ok(if is { ALL ^ 1 << nimber } else { entry | 1 << nimber }),
                |found| Some(found.as_ref().ok()? >> nimber & 1 == 0),
                || budget::descend(|| self.test(component, nimber, entry)),
            );
            self.stack.truncate(base);
            found
                .as_ref()
                .inspect(|&&entry| self.table.record(component.hash, &component.position, entry))
                .ok();
            let retry = self.member.leave(visit, found.is_ok());
            match found {
                Ok(entry) => return Ok(entry >> nimber & 1 == 0),
                Err(Unanswered::Overtaken) if retry => {}
                Err(reason) => return Err(reason),
            }
        }
    }

    /// An entry that settles whether the component is \*`nimber`.
    fn test(&mut self, component: &Component<P>, nimber: u32, mut entry: u32) -> Answer<u32> {
        if self.member.is_overtaken() {
            return Err(Unanswered::Overtaken);
        }
        if let Some(value) = component.position.shortcut() {
            let value =
                value.to_nimber().and_then(|value| u32::try_from(value).ok()).filter(|&value| value < LARGE);
            return value.map(|value| ALL ^ 1 << value).ok_or(Unanswered::TooLarge);
        }
        let (mut options, mut unknown) = (SmallVec::<[Pending; 32]>::new(), 0);
        // A known option may settle it at once, so only a few are split at a time.
        let mut batch = SmallVec::<[Pending; BATCH]>::new();
        let mut look_up = |search: &mut Self, batch: &mut SmallVec<[Pending; BATCH]>| {
            budget::spend(batch.len() / 4);
            for mut option in batch.drain(..) {
                let wanted = search.settle(&mut option, nimber);
                if option.start < option.end {
                    unknown += 1;
                } else if option.nimber < LARGE {
                    entry |= 1 << option.nimber;
                }
                options.extend(wanted.then_some(option));
            }
            if entry >> nimber & 1 == 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let settled = component.position.each_option(Player::Left, |option| {
            batch.push(self.split(option));
            if batch.len() == BATCH { look_up(self, &mut batch) } else { ControlFlow::Continue(()) }
        });
        if settled.is_break() || look_up(self, &mut batch).is_break() {
            return Ok(entry);
        }
        if unknown == 0 && entry.trailing_ones() < LARGE {
            return Ok(ALL ^ 1 << entry.trailing_ones());
        }
        // Each smaller value that is still open needs an option of its own.
        if count_ones((!entry & ((1 << nimber) - 1)).into()) as usize > unknown {
            return Ok(entry | 1 << nimber);
        }
        options.iter_mut().for_each(|option| self.appraise(option));
        options.sort_by_key(|option| option.cost);
        let (mut next, mut first_round) = (0, options.len());
        while let Some(option) = options.get(next) {
            let hardest = self.stack[option.end - 1].clone();
            let mut rest = nimber ^ option.nimber;
            for index in option.start..option.end - 1 {
                rest ^= self.nimber(&self.stack[index].clone())?;
            }
            if next + 1 < first_round && next > 0 && self.member.is_busy(hardest.hash ^ u64::from(rest)) {
                options[next..].rotate_left(1);
                first_round -= 1;
                continue;
            }
            if self.is(&hardest, rest)? {
                return Ok(entry | 1 << nimber);
            }
            next += 1;
        }
        // No option is *nimber, so the value is that unless it is smaller.
        self.table.record(component.hash, &component.position, entry);
        for smaller in (0..nimber).filter(|smaller| entry >> smaller & 1 == 0) {
            if self.is(component, smaller)? {
                return Ok(ALL ^ 1 << smaller);
            }
        }
        Ok(ALL ^ 1 << nimber)
    }

    /// Puts the components of an option on the stack.
    #[inline]
    fn split(&mut self, option: P) -> Pending {
        let start = self.stack.len();
        option.summands(|part: Part<P>| {
            let component = Component::new(part);
            self.table.prefetch(component.hash);
            self.stack.push(component);
        });
        Pending { cost: 0, excluded: 0, nimber: 0, start, end: self.stack.len() }
    }

    /// Folds an option's known components into its nimber. It says whether the option remains to be tested
    /// against \*`nimber`.
    fn settle(&mut self, option: &mut Pending, nimber: u32) -> bool {
        let (mut kept, mut last_entry) = (option.start, 0);
        for index in option.start..option.end {
            let entry = self.table.get(self.stack[index].hash, &self.stack[index].position).unwrap_or(0);
            match known(entry) {
                Some(value) => option.nimber ^= value,
                None => {
                    option.excluded += count_ones(entry.into());
                    self.stack.swap(kept, index);
                    (kept, last_entry) = (kept + 1, entry);
                }
            }
        }
        option.end = kept;
        match kept - option.start {
            0 => false,
            1 => last_entry >> (nimber ^ option.nimber) & 1 == 0,
            _ => true,
        }
    }

    /// Puts the hardest of an option's components last, and guesses what testing it would cost.
    fn appraise(&mut self, option: &mut Pending) {
        let components = &mut self.stack[option.start..option.end];
        components.sort_by_key(|component| component.position.work());
        let cost = |component: &Component<P>| (component.position.work().min(1000) as u64).pow(4);
        option.cost = components.iter().map(cost).sum::<u64>() / u64::from(1 + option.excluded);
    }
}
