//! Functions of lists and strings.

use upstar::internal::{Kind, Parameter, poll, reserve};

use super::{Builtin, Gives, builtin, measures};
use crate::language::call::Call;
use crate::language::sequence;
use crate::{Calculator, Result, Value};

const ITEMS: Parameter = Parameter::new("items", Kind::List);
const N: Parameter = Parameter::new("n", Kind::Size);

#[rustfmt::skip]
pub(super) const LISTS: &[Builtin] = &[
    builtin("Length", &[ITEMS], "How many items a list has, or how many letters a string has.",
        "Length(3..7)", length).giving(Gives::Whole),
    builtin("Size", &[ITEMS], "How many vertices a graph has, or a position on one. Of anything else it is the Length.",
        "Size(StarGraph(3))", size).giving(Gives::Whole),
    builtin("Repeat", &[ITEMS, N], "A string or a list, n times over.",
        "Repeat(\"tf\", 3)", |c| c[1].size().and_then(|n| c[0].get(|items| sequence::repeated(items, n)))).keeping_forms(),
    builtin("Period", &[ITEMS], "The preperiod, period and saltus of the longest tail that repeats at least three times, if that covers half the list. It is an observation, and proves nothing.",
        "Period([9, 1, 2, 4, 5, 7, 8, 10, 11])", |c| c[0].get(|list| sequence::period(&list.to_list()?))).giving(Gives::Whole),
    builtin("NimValueSequence", &[Parameter::new("ruleset", Kind::Ruleset), N], "The nim values of the heaps from 1 to n.",
        "NimValueSequence(Kayles, 7)", nim_values).giving(Gives::Whole),
];

fn length(call: &Call) -> Result<Value> {
    call[0].get(sequence::length).map(Value::count)
}

fn size(call: &Call) -> Result<Value> {
    call[0].get(measures::vertex_count)?.map_or_else(|| length(call), |count| Ok(Value::count(count)))
}

fn nim_values(call: &Call) -> Result<Value> {
    let variant = call[0].get(|ruleset| match ruleset {
        Value::Text(text) => Calculator::new().variant(text).map_err(|error| error.inside(String::new)),
        _ => ruleset.to_variant(),
    })?;
    let last = call[1].size()?;
    call[0].get(|_| variant.with_heap(0))?;
    reserve(last, 8 * size_of::<Value>());
    let nim_value = |heap: usize| {
        poll();
        let position = variant.with_heap(heap)?;
        let not_one = || position.is_not(&format!("a nimber for the heap of {heap}"));
        position.to_form()?.nim_value().map(Value::from).ok_or_else(not_one)
    };
    (1..=last).map(nim_value).collect::<Result<_>>().map(Value::List)
}
