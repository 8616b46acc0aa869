//! Notes on spellings that mean one thing here and another in common use. They never change a result.

use upstar::internal::syntax::{Expr, Kind, Literal, Ups};
use upstar::internal::{excerpt, poll};

use crate::language::builtin;

/// More notes than anyone reads at once.
const MOST: usize = 8;

/// Adds to `notes` those on a statement, which was read from `source`.
pub(crate) fn look_over(statement: &Expr, source: &str, notes: &mut Vec<String>) {
    let text = |expr: &Expr| source.get(expr.span.clone()).unwrap_or_default().trim();
    let whole = if let Kind::Assign(_, value) = &statement.kind { value } else { statement };
    let mut add =
        |note: Option<String>| notes.extend(note.filter(|it| notes.len() < MOST && !notes.contains(it)));
    if let Kind::Literal(literal) = &whole.kind {
        add(star_or_times(literal, text(whole)));
    }
    let mut pending = vec![whole];
    while let Some(expr) = pending.pop() {
        poll();
        match &expr.kind {
            Kind::Options(options) => add(inner_braces([&options.left, &options.right], &text)),
            Kind::Chain(first, rest) => {
                let before = [&**first].into_iter().chain(rest.iter().map(|it| &it.1));
                before.zip(rest).for_each(|(before, (_, after))| add(plus_minus(before, after, source)));
            }
            _ => {}
        }
        let start = pending.len();
        each_child(expr, &mut |child| pending.push(child));
        pending[start..].reverse();
    }
}

fn each_child<'a>(expr: &'a Expr, visit: &mut dyn FnMut(&'a Expr)) {
    match &expr.kind {
        Kind::Options(options) => options.left.iter().chain(&options.right).for_each(visit),
        Kind::Set(items) | Kind::List(items) | Kind::Tuple(items) | Kind::Switch(items) => {
            items.iter().for_each(visit)
        }
        Kind::Call(first, rest) => [&**first].into_iter().chain(rest).for_each(visit),
        Kind::Chain(first, rest) => [&**first].into_iter().chain(rest.iter().map(|it| &it.1)).for_each(visit),
        Kind::If(parts) => parts.iter().for_each(visit),
        Kind::Comprehension(list) => visit(&list.item),
        Kind::Named(_, inner) | Kind::Member(inner, _) | Kind::Index(inner, _) => visit(inner),
        Kind::Negative(inner) | Kind::Not(inner) => visit(inner),
        _ => {}
    }
}

/// `3*5`.
fn star_or_times(literal: &Literal, text: &str) -> Option<String> {
    let (number, nimber) = text.split_once('*')?;
    let is_digits = !nimber.is_empty() && nimber.bytes().all(|byte| byte.is_ascii_digit());
    let (number, nimber) = (excerpt(number), excerpt(nimber));
    (is_digits && !number.is_empty() && literal.ups == Ups::None).then(|| {
        format!("{number}*{nimber} is the number {number} plus the nimber *{nimber}; for a product, write {number} * {nimber}")
    })
}

/// `{{0}|{1}}`.
fn inner_braces<'a>(sides: [&Vec<Expr>; 2], text: &dyn Fn(&Expr) -> &'a str) -> Option<String> {
    let members = |options: &Vec<Expr>| {
        let sets =
            options.iter().map(|it| if let Kind::Set(members) = &it.kind { Some(members) } else { None });
        let members = sets.collect::<Option<Vec<_>>>()?.into_iter().flatten();
        Some(Vec::from_iter(members.take(MOST).map(|member| excerpt(text(member)))).join(","))
    };
    let (left, right) = (members(sides[0])?, members(sides[1])?);
    sides.iter().any(|side| !side.is_empty()).then(|| {
        format!("inner braces are impartial games, not sets; for sets of options, write {{{left}|{right}}}")
    })
}

/// `u+-u`.
fn plus_minus(mut before: &Expr, after: &Expr, source: &str) -> Option<String> {
    let Kind::Switch(_) = after.kind else { return None };
    let name = loop {
        match &before.kind {
            Kind::Name(name) => break name,
            Kind::Negative(inner) => before = inner,
            Kind::Chain(_, rest) => before = &rest.last()?.1,
            _ => return None,
        }
    };
    let is_straight = source.get(before.span.end..after.span.start)?.trim_end() == "+-";
    let (name, operand) = (excerpt(name), excerpt(source.get(after.span.clone())?));
    (is_straight && !builtin::is_reserved(&name)).then(|| {
        format!("{name}+-{operand} is {name} plus the switch +-{operand}; to add a negative, write {name} + (-{operand})")
    })
}
