//! Strings and lists: joining them, repeating them, and looking for a period.

use upstar::Game;
use upstar::internal::syntax::Relation;
use upstar::internal::{poll, reserve, spend};

use crate::formats::text::MAX_INPUT;
use crate::language::arithmetic::relate;
use crate::{Error, ErrorKind, Result, Value};

/// A tail counts as periodic once its period is there so many times.
const REPEATS: usize = 3;

/// Makes room for a string, which is copied once, into its value.
fn make_room(bytes: usize) -> Result<()> {
    if bytes > MAX_INPUT {
        return Err(Error::new(ErrorKind::Limit, format!("a string has at most {} MiB", MAX_INPUT >> 20)));
    }
    reserve(bytes, 2);
    spend(bytes / 256);
    Ok(())
}

fn list_of<'a>(count: usize, items: impl Iterator<Item = &'a Value>) -> Value {
    reserve(count, 2 * size_of::<Value>());
    Value::List(items.take(count).inspect(|_| poll()).cloned().collect())
}

/// One after the other, if both are strings or both are lists.
pub(crate) fn joined(a: &Value, b: &Value) -> Option<Result<Value>> {
    match (a, b) {
        (Value::Text(a), Value::Text(b)) => {
            Some(make_room(a.len() + b.len()).map(|()| [&**a, b].concat().into()))
        }
        (Value::List(a), Value::List(b)) => Some(Ok(list_of(a.len() + b.len(), a.iter().chain(b.iter())))),
        _ => None,
    }
}

pub(crate) fn repeated(value: &Value, times: usize) -> Result<Value> {
    match value {
        Value::Text(text) => make_room(text.len().saturating_mul(times)).map(|()| text.repeat(times).into()),
        Value::List(items) => Ok(list_of(items.len().saturating_mul(times), items.iter().cycle())),
        _ => Err(value.is_not("a string or a list")),
    }
}

pub(crate) fn length(value: &Value) -> Result<usize> {
    match value {
        Value::Text(text) => Ok(text.chars().count()),
        _ => value.to_list().map(|list| list.len()).map_err(|_| value.is_not("a list or a string")),
    }
}

/// The preperiod, the period and the saltus of the longest tail that repeats.
pub(crate) fn period(items: &[Value]) -> Result<Value> {
    let are_games = items.iter().all(Value::is_game);
    let gain = |from: &Value, to: &Value| Value::written(to.as_written()? - from.as_written()?);
    // Games gain a constant amount in each period just when their differences repeat.
    let found = if are_games {
        reserve(items.len(), 4 * size_of::<Value>());
        let gains = items.windows(2).map(|pair| gain(&pair[0], &pair[1])?.canonical());
        longest_tail(&gains.collect::<Result<Vec<_>>>()?, 1)?
    } else {
        longest_tail(items, 0)?
    };
    // Any list may end in a few items that happen to repeat.
    let (start, period) = found.filter(|&(start, _)| 2 * start <= items.len()).ok_or_else(|| {
        Error::invalid(format!(
            "no tail of these {} items repeats three times and covers half of them; try a longer list",
            items.len()
        ))
    })?;
    let saltus =
        if are_games { gain(&items[start], &items[start + period])?.canonical()? } else { Game::ZERO.into() };
    Ok(vec![Value::count(start), Value::count(period), saltus].into())
}

fn is_same(a: &Value, b: &Value) -> Result<bool> {
    match (a.as_short(), b.as_short()) {
        (Some(a), Some(b)) => Ok(a.value() == b.value()),
        _ => relate(Relation::Equal, a, b),
    }
}

/// Where that tail starts and its least period, if it counts as `extra` items longer than it is.
fn longest_tail(items: &[Value], extra: usize) -> Result<Option<(usize, usize)>> {
    let (count, from_end) = (items.len(), |index: usize| &items[items.len() - 1 - index]);
    // The Z algorithm, from the end: for each shift, how many items equal those so far before them.
    let (mut matched, mut window, mut best) = (vec![0], 0..0, None::<(usize, usize)>);
    for shift in 1..=(count + extra) / REPEATS {
        let mut length =
            if shift < window.end { (window.end - shift).min(matched[shift - window.start]) } else { 0 };
        while shift + length < count && is_same(from_end(length), from_end(shift + length))? {
            poll();
            length += 1;
        }
        matched.push(length);
        if shift + length > window.end {
            window = shift..shift + length;
        }
        let start = count - shift - length;
        if shift + length + extra >= REPEATS * shift && best.is_none_or(|best| start < best.0) {
            best = Some((start, shift));
        }
    }
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_period_is_that_of_the_definition() {
        let mut rng = fastrand::Rng::with_seed(14);
        for _ in 0..2000 {
            let (count, slope) = (rng.usize(..16), rng.i64(0..2));
            let items = Vec::from_iter((0..count).map(|n| slope * n as i64 + i64::from(rng.u8(..4) == 0)));
            let mut tails =
                (0..=count / 2).flat_map(|start| (1..=(count - start) / 3).map(move |p| (start, p)));
            let saltus = |start: usize, p: usize| items[start + p] - items[start];
            let wanted =
                tails.find(|&(start, p)| (start..count - p).all(|n| saltus(n, p) == saltus(start, p)));
            let found = period(&Vec::from_iter(items.iter().map(|&n| Game::from(n).into())));
            let wanted = wanted.map(|(start, p)| format!("[{start}, {p}, {}]", saltus(start, p)));
            assert_eq!(found.ok().map(|it| it.to_string()), wanted, "{items:?}");
        }
    }
}
