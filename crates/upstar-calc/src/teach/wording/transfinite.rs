//! Words for the steps about infinite stacks and heaps.

use std::collections::BTreeSet;

use upstar::Worth;
use upstar::explain::{Reason, Stage};
use upstar::internal::excerpt;
use upstar::number::{Ordinal, Surreal};

use super::Said;
use super::numbers::xor_sign;
use crate::Value;
use crate::document::page::Table;
use crate::document::phrase::{Phrase, code, math, say, series};

impl From<&Worth> for Phrase {
    fn from(worth: &Worth) -> Phrase {
        (&Value::from(worth.clone())).into()
    }
}

impl From<&Ordinal> for Phrase {
    fn from(ordinal: &Ordinal) -> Phrase {
        (&Value::from(ordinal.clone())).into()
    }
}

pub(super) fn word(reason: &Reason) -> Said {
    match reason {
        Reason::Runs { stack, stages, all, value } => runs(stack, stages, *all, value),
        Reason::Xor { heaps, sum } => xor(heaps, sum),
    }
}

fn runs(stack: &str, stages: &[Stage], all: bool, value: &Surreal) -> Said {
    let text = say![
        "In ",
        code(excerpt(stack)),
        " each checker leads to the simplest number that is still open: a greater one if it is Left's, and a \
         smaller one if it is Right's. Run by run",
        if all { "" } else { ", of which these are the lowest" },
        ", that comes to ",
        value,
        "."
    ];
    let row = |stage: &Stage| [code(excerpt(&stage.signs)), (&stage.length).into(), (&stage.value).into()];
    Said::new("sign-rule", text).with(["run", "checkers", "value so far"], stages.iter().map(row))
}

fn xor(heaps: &[Ordinal], sum: &Ordinal) -> Said {
    /// A table of more powers than this is too wide to read.
    const WIDEST: usize = 8;
    let operand = |heap: &Ordinal| match heap.terms().nth(1) {
        Some(_) => say![math("("), heap, math(")")],
        None => heap.into(),
    };
    let worked = match heaps {
        [_] => sum.into(),
        _ => say![series(heaps.iter().map(operand), xor_sign(), 12), math(" = "), sum],
    };
    let total = say![
        "For each power of ",
        &Surreal::omega(),
        ", add the heaps' coefficients in binary without carrying (XOR): ",
        worked,
        ", so the value is ",
        &Worth::nimber(sum.clone()),
        "."
    ];
    let reducible =
        heaps.iter().map(|heap| (heap, Ordinal::nim_sum([heap, sum]))).filter(|(heap, to)| to < heap);
    let reductions =
        reducible.map(|(heap, to)| say![operand(heap), xor_sign(), operand(sum), math(" = "), &to]);
    let advice = match sum.is_zero() {
        true => say![" Every column comes to 0, and any move spoils that."],
        false => say![
            " To bring every column to 0, reduce a heap that adding the sum makes smaller: ",
            series(reductions, ", or ".into(), 6),
            "."
        ],
    };
    let exponents: BTreeSet<Ordinal> = heaps.iter().flat_map(Ordinal::terms).map(|term| term.0).collect();
    let row = |name: Phrase, heap: &Ordinal| -> Vec<Phrase> {
        let coefficient =
            |exponent: &Ordinal| heap.terms().find(|term| term.0 == *exponent).unwrap_or_default().1;
        [name, heap.into()]
            .into_iter()
            .chain(exponents.iter().rev().map(|it| (&coefficient(it)).into()))
            .collect()
    };
    let mut table = Table::default();
    if exponents.len() <= WIDEST {
        let powers = exponents.iter().rev().map(|exponent| (&exponent.power(1u8)).into());
        let rows = heaps.iter().enumerate().map(|(index, heap)| row((index + 1).into(), heap));
        let heading = ["heap".into(), "size".into()].into_iter().chain(powers).collect();
        table = Table::new(heading, rows.chain([row("XOR".into(), sum)]));
        table.is_numeric = true;
    }
    Said { rule: "xor", text: say![total, advice], table }
}
