//! Notes on a spelling that means one thing in this field and another in common use. They never change a result.

use upstar::internal::syntax::{Expr, Kind, Literal, Ups};
use upstar::internal::{excerpt, poll};

/// More notes than anyone reads at once.
const MOST: usize = 8;

/// Adds to `notes` those on a statement, which was read from `source`.
pub(crate) fn look_over(statement: &Expr, source: &str, notes: &mut Vec<String>) {
    let mut pending = vec![statement];
    while let Some(expr) = pending.pop().filter(|_| notes.len() < MOST) {
        poll();
        let start = pending.len();
        match &expr.kind {
            Kind::Literal(literal) => {
                let note = star_or_times(literal, source.get(expr.span.clone()).unwrap_or_default().trim());
                notes.extend(note.filter(|note| !notes.contains(note)));
            }
            Kind::Tuple(items) => pending.extend(items),
            Kind::Call(_, arguments) => pending.extend(arguments),
            Kind::Chain(first, rest) => {
                pending.extend([&**first].into_iter().chain(rest.iter().map(|it| &it.1)))
            }
            Kind::If(parts) => pending.extend(parts.iter()),
            Kind::Range(range) => pending.extend([&range.first, &range.last]),
            Kind::Comprehension(list) => {
                pending.extend([&list.item].into_iter().chain(list.loops.iter().map(|it| &it.over)))
            }
            Kind::Define(definition) => pending.push(&definition.body),
            Kind::Assign(_, inner)
            | Kind::Named(_, inner)
            | Kind::Member(inner, _)
            | Kind::Index(_, inner) => pending.push(inner),
            Kind::Negative(inner) | Kind::Not(inner) => pending.push(inner),
            // What upstar itself prints has such literals in braces, switches and lists.
            _ => {}
        }
        pending[start..].reverse();
    }
}

/// The note on `3*5`.
fn star_or_times(literal: &Literal, text: &str) -> Option<String> {
    let (number, nimber) = text.split_once('*')?;
    let is_digits = !nimber.is_empty() && nimber.bytes().all(|byte| byte.is_ascii_digit());
    let (number, nimber) = (excerpt(number), excerpt(nimber));
    (is_digits && !number.is_empty() && literal.ups == Ups::None).then(|| {
        format!("{number}*{nimber} is the number {number} plus the nimber *{nimber}; for a product, write {number} * {nimber}")
    })
}
