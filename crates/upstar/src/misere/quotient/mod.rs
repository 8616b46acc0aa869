//! The misère quotient of a heap game: its sums, where two are one element if no third tells them apart.
//!
//! A sum is known by the set of all that make a P-position with it. So the elements are the sets that adding heaps
//! makes of the set of P-positions.

mod induction;
mod sets;
mod words;

use std::sync::Arc;

use dashu_base::BitTest;
use foldhash::HashMap;

use self::induction::Induction;
use self::sets::{Set, Sets};
use crate::budget::{self, cache::cache};
use crate::heaps::{Period, Rule};
use crate::number::Natural;

/// An element, by its place. The first is 1.
pub(super) type Element = usize;

/// How many of each generator.
type Word = Vec<usize>;

/// The misère quotient of all sums of the first heaps of a game, or of all its heaps if it has a period.
///
/// It is a commutative monoid. An element is a word such as `1` or `ab2`, in generators that are named in the order
/// of their heaps.
#[derive(Clone, Debug)]
pub struct Quotient {
    /// The least word of each element, where a later generator outweighs any number of earlier ones.
    words: Vec<Word>,
    /// For each generator, its product with each element.
    products: Vec<Vec<Element>>,
    is_p: Vec<bool>,
    /// The element of each heap, from heap 0.
    heaps: Vec<Element>,
    period: Option<Period>,
}

impl Quotient {
    /// The quotient of the heaps up to `last`, or of the whole game if a period is proved first. It may be infinite, and
    /// then only a [`Budget`](crate::Budget) ends the work.
    pub fn of(rule: &Rule, last: Option<usize>) -> Quotient {
        let mut builder = Builder::new(rule.clone());
        builder.extend(last, u64::MAX);
        Arc::unwrap_or_clone(builder.finished)
    }

    /// How many elements it has.
    pub fn order(&self) -> usize {
        self.words.len()
    }

    /// How many heaps were worked out, heap 0 included.
    pub fn computed(&self) -> usize {
        self.heaps.len()
    }

    /// The proved period of the heaps' elements.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    pub(super) fn covers(&self, heap: &Natural) -> bool {
        self.element(heap).is_some()
    }

    pub(super) fn element(&self, heap: &Natural) -> Option<Element> {
        usize::try_from(heap).ok().and_then(|heap| self.heaps.get(heap).copied()).or_else(|| {
            let Period { length, preperiod, .. } = self.period?;
            Some(self.heaps[preperiod + (heap - preperiod) % length])
        })
    }

    pub(super) fn is_p(&self, element: Element) -> bool {
        self.is_p[element]
    }

    fn product(&self, a: Element, b: Element) -> Element {
        let factors = self.products.iter().zip(&self.words[b]);
        factors.fold(a, |element, (times, &count)| (0..count).fold(element, |element, _| times[element]))
    }

    /// The element of so many copies of each heap, all of which it covers.
    pub(super) fn of_sum(&self, heaps: &[(Natural, Natural)]) -> Element {
        heaps.iter().fold(0, |all, (count, heap)| {
            budget::spend(1 + count.bit_len() / 16);
            let unit = self.element(heap).expect("the quotient reaches every heap");
            let power = (0..count.bit_len()).rev().fold(0, |power, bit| {
                self.product(self.product(power, power), if count.bit(bit) { unit } else { 0 })
            });
            self.product(all, power)
        })
    }
}

cache! {
    /// The furthest quotient that has decided a sum, for each rule.
    static KEPT: HashMap<Rule, Arc<Quotient>>;
}

/// The quotients of a game, one heap after another. A limit that stops it leaves the last one finished.
pub struct Builder {
    rule: Rule,
    induction: Induction,
    finished: Arc<Quotient>,
}

impl Builder {
    /// Starts on the quotient of a game, at heap 0.
    pub fn new(rule: Rule) -> Builder {
        let words = vec![Word::new()];
        let trivial =
            Quotient { words, products: Vec::new(), is_p: vec![false], heaps: vec![0], period: None };
        Builder { rule, induction: Induction::new(), finished: Arc::new(trivial) }
    }

    /// The last quotient that was finished.
    pub fn finished(&self) -> &Quotient {
        &self.finished
    }

    /// Goes on to the `last` heap or to a proof of a period, unless about `steps` more do not get there.
    pub fn extend(&mut self, last: Option<usize>, steps: u64) {
        let most = self.induction.sets.work.saturating_add(steps);
        while self.finished.period.is_none() && last.is_none_or(|last| self.finished.computed() <= last) {
            if self.induction.top() < self.finished.computed() {
                let heap = Natural::from(self.finished.computed());
                let small = |left: &Natural| usize::try_from(left).expect("it is less than the heap");
                let options = self.rule.successors(&heap, usize::MAX).inspect(|_| budget::poll());
                self.induction.add_heap(options.map(|leaves| leaves.iter().map(small).collect()).collect());
            }
            let Some(p_positions) = self.induction.p_positions(most) else { return };
            self.finished = Arc::new(self.quotient(p_positions));
        }
    }

    /// A quotient that covers `heap`, if one is known or so many more steps find it.
    pub(super) fn reaching(&mut self, heap: &Natural, steps: u64) -> Option<Arc<Quotient>> {
        if let Some(kept) = KEPT.with(|kept| kept.get(&self.rule).cloned()).filter(|kept| kept.covers(heap)) {
            return Some(kept);
        }
        self.extend(heap.try_into().ok(), steps);
        let found = Some(self.finished.clone()).filter(|found| found.covers(heap))?;
        KEPT.with(|kept| kept.insert(self.rule.clone(), found.clone()));
        Some(found)
    }

    fn quotient(&mut self, p_positions: Set) -> Quotient {
        let (top, sets) = (self.induction.top(), &mut self.induction.sets);
        let own: Vec<Set> = (0..=top).map(|heap| sets.beside(top, p_positions, heap)).collect();
        let mut span = Span::of(sets, top, p_positions, &[]);
        for (heap, own) in own.iter().enumerate() {
            if !span.places.contains_key(own) {
                span.add(sets, top, heap);
            }
        }
        // A heap may turn out to be a product of later ones.
        for heap in span.generators.clone().into_iter().rev().skip(1) {
            let others: Vec<usize> = span.generators.iter().copied().filter(|&other| other != heap).collect();
            span = Some(Span::of(sets, top, p_positions, &others))
                .filter(|it| it.places.contains_key(&own[heap]))
                .unwrap_or(span);
        }
        let Span { generators, elements, words, places } = span;
        let heaps: Vec<Element> = own.iter().map(|own| places[own]).collect();
        sets.spend(elements.len() * generators.len() + top);
        let times =
            |&heap: &usize| elements.iter().map(|&set| places[&sets.beside(top, set, heap)]).collect();
        let products = generators.iter().map(times).collect();
        let is_p = elements.iter().map(|&set| sets.has_empty_sum(top, set)).collect();
        // Heaps whose options have the same elements have the same element, as they would have the same nim value.
        let narrow = heaps.iter().map(|&element| element.try_into().ok()).collect::<Option<Vec<_>>>();
        let period = narrow.and_then(|values| Period::prove(&self.rule, &values));
        Quotient { words, products, is_p, heaps, period }
    }
}

/// The products of some heaps, in the order of their words.
struct Span {
    generators: Vec<usize>,
    elements: Vec<Set>,
    words: Vec<Word>,
    places: HashMap<Set, Element>,
}

impl Span {
    fn of(sets: &mut Sets, top: usize, one: Set, heaps: &[usize]) -> Span {
        let places = [(one, 0)].into_iter().collect();
        let mut span = Span { generators: Vec::new(), elements: vec![one], words: vec![Word::new()], places };
        heaps.iter().for_each(|&heap| span.add(sets, top, heap));
        span
    }

    fn add(&mut self, sets: &mut Sets, top: usize, heap: usize) {
        let (last, mut next) = (self.generators.len(), 0);
        self.generators.push(heap);
        self.words.iter_mut().for_each(|word| word.push(0));
        while let Some(&element) = self.elements.get(next) {
            sets.spend(1);
            self.places.entry(sets.beside(top, element, heap)).or_insert_with_key(|&product| {
                self.words.push(self.words[next].clone());
                self.words[self.elements.len()][last] += 1;
                self.elements.push(product);
                self.elements.len() - 1
            });
            next += 1;
        }
    }
}
