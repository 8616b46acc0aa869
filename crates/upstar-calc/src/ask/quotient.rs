//! The misère quotient of a heap game.

use serde::{Deserialize, Serialize};
use upstar::heaps::Rule;
use upstar::internal::misere::Builder;

use super::heaps::HeapGame;
use super::{Context, Job, Question};
use crate::document::Page;
use crate::document::page::Table;
use crate::document::phrase::{Phrase, math, say, series, symbol};
use crate::{Error, Result};

/// Past the proof of a period, the pretending function is listed up to this heap at most.
const LISTED: usize = 100_000;

/// What is the misère quotient of a heap game?
#[derive(Clone, Deserialize)]
pub struct Quotient {
    /// The game, as [`Heaps`](super::heaps::Heaps) takes it.
    pub rule: String,
    /// The last heap. With none, it goes on until a period is proved.
    pub to: Option<usize>,
}

/// The search for a quotient. It outlives a limit, so that the last one finished can be shown.
pub struct Quotients {
    rule: Rule,
    last: Option<usize>,
    builder: Builder,
}

impl Question for Quotient {
    type Answer = Quotients;

    fn answer(&self, context: &mut Context) -> Result<Quotients> {
        let rule = HeapGame::read(&self.rule, context.calculator)?.impartial()?;
        Ok(Quotients { builder: Builder::new(rule.clone()), rule, last: self.to })
    }
}

impl Job for Quotients {
    type Answer = Presentation;

    fn run(&mut self, _: &mut Context) -> Result<()> {
        self.builder.extend(self.last, u64::MAX);
        Ok(())
    }

    /// The answer is the last quotient that was finished.
    fn finish(&mut self, stopped: Option<Error>, _: &mut Context) -> Result<Presentation> {
        let quotient = self.builder.finished();
        let (computed, period) = (quotient.computed(), quotient.period());
        let heaps = period.and(self.last).map_or(computed, |last| computed.max(last.min(LISTED) + 1));
        let p_portion = quotient.p_portion();
        Ok(Presentation {
            rule: self.rule.to_string(),
            heaps,
            order: quotient.order(),
            p_size: p_portion.len(),
            generators: quotient.generators(),
            relations: quotient.relations(),
            p_portion,
            pretending: (0..heaps).filter_map(|heap| quotient.pretending(heap)).collect(),
            period: period.map(|period| period.length),
            preperiod: period.map(|period| period.preperiod),
            computed,
            stopped: stopped.map(|error| error.to_string()),
        })
    }
}

/// A misère quotient in words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presentation {
    /// The game.
    pub rule: String,
    /// How many heaps are listed, heap 0 included.
    pub heaps: usize,
    /// How many elements it has.
    pub order: usize,
    /// How many of them are P.
    pub p_size: usize,
    /// The names of its generators.
    pub generators: Vec<String>,
    /// Pairs of equal words.
    pub relations: Vec<[String; 2]>,
    /// The elements that are P.
    pub p_portion: Vec<String>,
    /// The element of each heap, from heap 0.
    pub pretending: Vec<String>,
    /// The least period of those, if it is proved.
    pub period: Option<usize>,
    /// The first heap from which it holds.
    pub preperiod: Option<usize>,
    /// What stopped the search for a later one, if anything did.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub stopped: Option<String>,
    #[serde(skip)]
    computed: usize,
}

/// A word in the generators, such as `b2c`, whose numbers are powers.
fn element(word: &str) -> Phrase {
    let runs = word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let raised = |(index, run): (usize, &[u8])| match String::from_utf8_lossy(run) {
        power if index > 0 && run[0].is_ascii_digit() => format!("^{{{power}}}"),
        letters => letters.into_owned(),
    };
    symbol(word, word, &runs.enumerate().map(raised).collect::<String>())
}

impl Presentation {
    /// How many heaps a row of the pretending function has. A short period shows in the columns.
    pub fn columns(&self) -> usize {
        const USUAL: usize = 10;
        match self.period {
            Some(period @ ..=15) => period * (USUAL / period).max(1),
            _ => USUAL,
        }
    }

    /// All of it, laid out for a document.
    pub fn page(&self) -> Page {
        let mut page = Page::default();
        let words = |words: &[String]| Vec::from_iter(words.iter().map(|word| element(word)));
        let relations =
            self.relations.iter().map(|[left, right]| say![element(left), math("="), element(right)]);
        for (title, items) in [
            ("Generators: ", words(&self.generators)),
            ("Relations: ", relations.collect()),
            ("P-portion: ", words(&self.p_portion)),
        ] {
            let items = if items.is_empty() { say!["none"] } else { series(items, ", ".into(), usize::MAX) };
            page.push(0, say![title, items, "."], Table::default());
        }
        let columns = self.columns().min(self.heaps).max(1);
        let row = |(index, heaps): (usize, &[String])| {
            let cells = words(heaps).into_iter().chain(std::iter::repeat(say![])).take(columns);
            [Phrase::from(index * columns)].into_iter().chain(cells).collect()
        };
        let heading = [say!["heap"]].into_iter().chain((0..columns).map(Phrase::from)).collect();
        page.push(
            0,
            say!["Heaps:"],
            Table::new(heading, self.pretending.chunks(columns).enumerate().map(row)),
        );
        page.push(0, self.summary().into(), Table::default());
        page
    }

    /// Its order and its period, in words.
    pub fn summary(&self) -> String {
        let Presentation { rule, order, p_size, .. } = self;
        let last = self.computed - 1;
        let (heaps, period) = match self.period.zip(self.preperiod) {
            Some((length, from)) => (
                "all heaps".into(),
                format!("Period {length} from heap {from}, proved by the heaps up to {last}"),
            ),
            None => (format!("heaps 0 to {last}"), "No period is proved".into()),
        };
        format!("{rule}, {heaps}: the misère quotient has order {order}, with {p_size} in P.\n{period}.")
    }
}
