//! Words for the rules about numbers and nimbers.

use upstar::number::{Dyadic, Natural, SignExpansion, Surreal};
use upstar::{ByPlayer, Game, Player};

use super::{Said, sum};
use crate::document::page::Table;
use crate::document::phrase::{Phrase, code, joined, math, say, series, symbol};

pub(super) fn xor_sign() -> Phrase {
    symbol(" xor ", " ⊕ ", "\\oplus")
}

/// `a xor b = sum`.
pub(crate) fn xor_worked(heaps: &[Natural], sum: &Natural) -> Phrase {
    if heaps.len() > 1 { say![series(heaps, xor_sign(), 12), math(" = "), sum] } else { sum.into() }
}

/// The value of Nim heaps, with nothing on how to play them.
pub(crate) fn nim_sum(heaps: &[Natural], sum: &Natural) -> Said {
    let value = Game::nimber(sum.clone());
    if let [heap] = heaps {
        return Said::new("xor", say!["A single Nim heap of size ", heap, " is worth ", value, "."]);
    }
    let rule = "Add the heaps in binary without carrying (XOR): ";
    let text = say![rule, xor_worked(heaps, sum), ", so the value is ", value, "."];
    Said { rule: "xor", text, table: xor_table("heap", heaps, sum) }
}

/// The value of Nim heaps, and which of them to reduce.
pub(super) fn xor(heaps: &[Natural], sum: &Natural) -> Said {
    let reducible = heaps.iter().map(|heap| (heap, heap ^ sum)).filter(|(heap, to)| to < heap);
    let reductions = reducible.map(|(heap, to)| say![heap, xor_sign(), sum, math(" = "), &to]);
    let advice = match () {
        () if heaps.len() < 2 => say![],
        () if sum.is_zero() => say![" Every column has an even number of ones, and any move spoils that."],
        () => say![
            " To leave a nim-sum of 0, find a heap that gets smaller when the sum is added to it, and reduce it to that size: ",
            series(reductions, ", or ".into(), 6),
            "."
        ],
    };
    let said = nim_sum(heaps, sum);
    Said { text: say![said.text, advice], ..said }
}

/// The heaps and their sum in binary. The rows are numbered under this `heading`.
pub(super) fn xor_table(heading: &str, heaps: &[Natural], sum: &Natural) -> Table {
    /// A table of more bits than this is too wide to read.
    const WIDEST: usize = 128;
    let width = heaps.iter().max().map_or(0, |largest| format!("{largest:b}").len());
    let row = |name: Phrase, heap: &Natural| {
        vec![name, heap.into(), code(format!("{:0>width$}", format!("{heap:b}")))]
    };
    let rows = heaps.iter().enumerate().map(|(index, heap)| row((index + 1).into(), heap));
    let mut table = Table::default();
    if (1..=WIDEST).contains(&width) {
        table = Table::new(
            [heading, "size", "binary"].map(Phrase::from).into(),
            rows.chain([row("XOR".into(), sum)]),
        );
        table.is_numeric = true;
    }
    table
}

pub(super) fn mex(options: &[Natural], mex: &Natural) -> Said {
    let values = match options {
        [only] => say!["The only option has nim value ", only],
        _ => say!["The options have nim values ", joined(options, "and")],
    };
    let least = say![values, ". The mex is the least natural number that is missing, which is ", mex];
    Said::new("mex", say![least, ", so the value is ", Game::nimber(mex.clone()), "."])
}

pub(super) fn simplicity(best: &ByPlayer<Option<Dyadic>>, value: &Dyadic) -> Said {
    let side = |player: Player| match &best[player] {
        Some(best) => say![player, "'s best option is ", best],
        None => say![player, " has no option"],
    };
    let options = match (&best.left, &best.right) {
        (Some(left), Some(right)) => say!["Left's best option is ", left, " and Right's is ", right],
        (None, None) => say!["Neither player has an option"],
        _ => say![side(Player::Left), " and ", side(Player::Right)],
    };
    let rule = simplest(best.clone().map(|end| end.as_ref().map(Phrase::from)), value);
    Said::new("simplicity", say![options, ". The value is the ", rule])
}

/// The rest of a sentence that asks for "the simplest number" between two ends.
pub(super) fn simplest(ends: ByPlayer<Option<Phrase>>, value: &Dyadic) -> Phrase {
    let interval = match (ends.left, ends.right) {
        (Some(low), Some(high)) => say!["strictly between ", low, " and ", high],
        (Some(low), None) => say!["above ", low],
        (None, Some(high)) => say!["below ", high],
        (None, None) => say!["of all"],
    };
    let only = |coarse: Phrase, fine: Phrase| {
        say!["no ", coarse, " lies between them, and ", value, " is the only ", fine, " that does"]
    };
    let multiple = |exponent| say!["multiple of ", &Dyadic::new(1, exponent)];
    let why = match value.exponent() {
        0 if *value == Dyadic::ZERO => say!["no number is simpler than 0"],
        0 => say!["of the integers that fit, it is the nearest to 0"],
        1 => only("integer".into(), "half".into()),
        exponent => only(multiple(exponent - 1), multiple(exponent)),
    };
    say!["simplest number ", interval, ", which is ", value, ": ", why, "."]
}

pub(super) fn not_a_number(best: &ByPlayer<Dyadic>) -> Said {
    let why = say!["Left's best option ", &best.left, " is not less than Right's best option ", &best.right];
    Said::new(
        "not-a-number",
        say!["The simplicity rule does not apply: ", why, ", so the game is not a number."],
    )
}

/// The rule, and the `terms` that it gives; with dots if there are `more`.
pub(super) fn sign_terms(piece: &str, terms: &[Dyadic], more: bool) -> Phrase {
    let rule = match terms.iter().all(Dyadic::is_integer) && !more {
        true => say!["each ", piece, " is one free move"],
        false => say![
            "each ",
            piece,
            " counts 1 until the colour changes, and from there half as much as the one below"
        ],
    };
    say![rule, ": ", sum(terms), if more { say![" and so on"] } else { say![] }]
}

/// What stands between the terms and their sum.
pub(super) fn equals(more: bool) -> Phrase {
    if more { say![", which comes to "] } else { math(" = ") }
}

pub(super) fn sign_rule(stack: &SignExpansion, terms: &[Dyadic], value: &Surreal) -> Said {
    if terms.is_empty() {
        return Said::new("sign-rule", say!["An empty stack is worth ", value, "."]);
    }
    let more = stack.signs().nth(terms.len()).is_some();
    let name = code(upstar::internal::excerpt(&stack.to_string()));
    let worked = say!["In the stack ", name, ", ", sign_terms("checker", terms, more)];
    let [infinite, limit, infinitesimal] = value.coefficients().unwrap_or_default();
    let end = match () {
        _ if stack.is_finite() => say![equals(more), value],
        _ if !infinite.is_zero() => {
            say![". The colour never changes, so it lies beyond every integer: it is ", value]
        }
        _ if infinitesimal.is_zero() => {
            say![". The repeating group makes a geometric series, whose sum is ", value]
        }
        _ => say![
            ". The sums approach ",
            &Surreal::from(limit.clone()),
            " from one side only, so the value stops just short of that, at ",
            value
        ],
    };
    Said::new("sign-rule", say![worked, end, "."])
}
