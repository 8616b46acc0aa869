//! The heap games.

use upstar::heaps::Rule;
use upstar::rules::{Heaps, PartizanSubtraction, Wythoff};

use super::rulesets::position;
use super::{Builtin, builtin};
use crate::call::{Argument, Call};
use crate::{Error, Result, Value};

#[rustfmt::skip]
pub(super) const HEAP_GAMES: &[Builtin] = &[
    builtin("Kayles", "row, ...", "Knock down one pin of a row, or two that are neighbours. That may part the row in \
        two. Its octal code is 0.77.",
        "Kayles(11)", |c| heaps(Rule::kayles(), c.items())),
    builtin("DawsonsKayles", "row, ...", "Knock down two pins of a row that are neighbours. That may part the row in \
        two. Its octal code is 0.07.",
        "DawsonsKayles(14)", |c| heaps(Rule::dawsons_kayles(), c.items())),
    builtin("GrundysGame", "heap, ...", "Split one heap into two of different sizes.",
        "GrundysGame(13)", |c| heaps(Rule::grundys_game(), c.items())),
    builtin("Octal", "\"code\", heap", "Take counters from a heap as the octal code allows. Digit k after the point says \
        what taking k counters may leave: it adds up 1 for nothing, 2 for one heap and 4 for two. A 4 before the point \
        lets a heap be split without taking any. Several heaps go in a list.",
        "Octal(\"0.137\", 9)", |c| heaps(c[0].read(Rule::octal)?, c[1].items())).curried(),
    builtin("Subtraction", "[amounts], heap", "Take from a heap one of the amounts in the list. Several heaps go in a \
        list.",
        "Subtraction([1, 3, 4], 12)", |c| heaps(Rule::subtraction(amounts(&c[0])?)?, c[1].items())).curried(),
    builtin("Wythoff", "heap, heap", "Take any number of counters from one heap, or the same number from both.",
        "Wythoff(7, 13)", |c| position(Wythoff::new(c[0].natural()?, c[1].natural()?))),
    builtin("PartizanSubtraction", "[Left's], [Right's], heap", "Take from the heap one of the amounts in your own list.",
        "PartizanSubtraction([1, 3], [2, 3], 5)", partizan).curried(),
];

fn heaps(rule: Rule, sizes: Vec<Argument>) -> Result<Value> {
    position(Heaps::new(rule, sizes.iter().map(Argument::natural).collect::<Result<Vec<_>>>()?))
}

fn amounts(set: &Argument) -> Result<Vec<usize>> {
    let amount = |item: &Argument| {
        let amount = item.size()?;
        // Checked alone, so that an error points at it.
        item.get(|_| Rule::subtraction([amount]).map(|_| amount).map_err(Error::from))
    };
    set.items().iter().map(amount).collect()
}

fn partizan(call: &Call) -> Result<Value> {
    position(PartizanSubtraction::new(amounts(&call[0])?, amounts(&call[1])?, call[2].natural()?)?)
}
