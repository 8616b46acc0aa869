//! A variable and the values that it takes.

use upstar::Format;
use upstar::internal::poll;
use upstar::number::{Rational, Surreal};

use super::cells::{MOST_CELLS, too_large};
use crate::document::Layout;
use crate::{Calculator, Error, Result, Value};

/// A variable and its values, of which there is at least one.
#[derive(Clone, Debug)]
pub(super) struct Range {
    pub(super) name: String,
    pub(super) items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub value: Value,
    pub text: String,
    /// Whether its text is an expression, which is not set as mathematics.
    is_written: bool,
}

impl Item {
    /// A position is named as it was written, since two that differ may have one value.
    fn new(value: Value, format: Format) -> Item {
        let is_written = matches!(&value, Value::Game(form) if form.holds_position());
        let text = if is_written { value.expression(usize::MAX) } else { value.format(format) };
        Item { value, text, is_written }
    }

    /// The cell that names its row or its column.
    pub fn heading(&self, layout: Layout) -> String {
        if self.is_written { layout.words(&self.text) } else { layout.value(&self.text) }
    }
}

impl Range {
    /// Reads `n=1..8` (both ends included), `t=0..2 by 1/4`, `g=0,*,^` or `n=` and any list.
    ///
    /// The values are headings too, written in `format`.
    pub fn read(source: &str, calculator: &Calculator, format: Format) -> Result<Range> {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let Some((name, values)) = source.split_once('=').filter(|(name, _)| is_name(name.trim())) else {
            let message = "a range is a name and its values, such as n=1..8, t=0..2 by 1/4 or g=0,*,^";
            return Err(Error::invalid(message).or_at(&(0..source.len())));
        };
        let mut calculator = calculator.clone();
        if calculator.clone().evaluate(&format!("{name} := 0")).is_err() {
            return Err(Error::invalid(format!("{} cannot be a variable; try n or m", name.trim()))
                .or_at(&(0..name.len())));
        }
        let start = name.len() + 1;
        let place = start..source.len();
        let values = match values.find("..").filter(|&dots| is_outermost(&values[..dots])) {
            Some(dots) => steps(values, dots, &mut calculator).map_err(|error| error.shifted(start)),
            // The bracket takes the place of the `=`.
            None => calculator
                .evaluate(&format!("[{values}]"))
                .map(opened)
                .map_err(|error| error.shifted(start - 1)),
        };
        let values = values.map_err(|error| error.or_at(&place))?;
        if values.is_empty() {
            let message = "this range is empty; to count down, add a step such as `by -1`";
            return Err(Error::invalid(message).or_at(&place));
        }
        let items = values.into_iter().inspect(|_| poll()).map(|value| Item::new(value, format)).collect();
        Ok(Range { name: name.trim().to_owned(), items })
    }
}

/// Whether what follows this text is outside all strings and brackets.
fn is_outermost(before: &str) -> bool {
    !before.contains(['"', '“']) && !upstar::internal::syntax::is_unfinished(before)
}

/// The items of a list, or of the list that is its only item.
fn opened(list: Value) -> Vec<Value> {
    match &list {
        Value::List(items) => match &items[..] {
            [Value::List(inner)] => inner.to_vec(),
            items => items.to_vec(),
        },
        _ => vec![list],
    }
}

/// The numbers of `FIRST..LAST by STEP`, whose dots are at `dots`.
fn steps(text: &str, dots: usize, calculator: &mut Calculator) -> Result<Vec<Value>> {
    let mut number = |span: std::ops::Range<usize>| {
        let number = calculator.evaluate(&text[span.clone()]).and_then(|value| value.to_rational());
        number.map_err(|error| error.shifted(span.start).or_at(&span))
    };
    let after_dots = dots + if text[dots..].starts_with("..=") { 3 } else { 2 };
    let by = text[after_dots..].find(" by ").map(|by| after_dots + by);
    let (first, last) = (number(0..dots)?, number(after_dots..by.unwrap_or(text.len()))?);
    let step = by.map_or(Ok(Rational::ONE), |by| number(by + " by ".len()..text.len()))?;
    if step.is_zero() {
        return Err(Error::invalid("the step of a range cannot be 0"));
    }
    // Unlike a `Rational`'s, the arithmetic of a `Surreal` keeps to the budget.
    let [first, last, step] = [first, last, step].map(Surreal::from);
    let steps = (&last - &first).checked_div(&step)?;
    let count = (steps.to_rational().expect("they are all rational").floor() + 1u8).max(0.into());
    let count = usize::try_from(count).ok().filter(|&count| count <= MOST_CELLS).ok_or_else(too_large)?;
    let numbers = std::iter::successors(Some(first), |number| Some(number + &step));
    Ok(numbers.take(count).inspect(|_| poll()).map(Value::from).collect())
}
