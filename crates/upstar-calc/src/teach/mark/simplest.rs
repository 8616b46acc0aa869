//! Whether a right answer is in its simplest form. That is a matter of how it is written.

use upstar::explain::Step;
use upstar::internal::explain::{Claim, Tools, cheap};
use upstar::internal::syntax::{Expr, Kind, Operator};
use upstar::internal::{descend, excerpt};
use upstar::{Format, Game, Player};

use crate::document::phrase::{Phrase, code, say};
use crate::{Calculator, Result, Value};

/// The first step that is left undone in an expression, which was read from `source`.
pub(in crate::teach) fn undone(
    calculator: &mut Calculator,
    expr: &Expr,
    source: &str,
) -> Result<Option<Phrase>> {
    let text = source.get(expr.span.clone()).unwrap_or(source);
    let (value, typed) = (calculator.eval(expr)?, code(excerpt(text)));
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    let is_printed =
        |format| value.abbreviated(format, text.len() + 64).is_ok_and(|it| squeezed(&it) == squeezed(text));
    if [Format::Text, Format::Unicode, Format::Latex].into_iter().any(is_printed) {
        return Ok(None);
    }
    let mut inside = |parts: &mut dyn Iterator<Item = &Expr>| {
        parts.filter_map(|part| descend(|| undone(calculator, part, source)).transpose()).next().transpose()
    };
    Ok(match &expr.kind {
        Kind::Literal(_) if is_unreduced(text) => {
            Some(say!["The fraction in ", typed, " is not in lowest terms."])
        }
        Kind::Literal(_) | Kind::Name(_) => None,
        Kind::Assign(_, named) => inside(&mut [&**named].into_iter())?,
        Kind::Tuple(items) => inside(&mut items.iter())?,
        Kind::Negative(inner) if matches!(inner.kind, Kind::Literal(_) | Kind::Name(_)) => {
            inside(&mut [&**inner].into_iter())?
        }
        Kind::Options(options) => {
            inside(&mut options.left.iter().chain(&options.right))?.or_else(|| in_braces(&value))
        }
        Kind::Set(options) | Kind::Switch(options) => {
            inside(&mut options.iter())?.or_else(|| in_braces(&value))
        }
        Kind::Chain(first, rest)
            if rest.iter().all(|it| matches!(it.0, Operator::Add | Operator::Subtract)) =>
        {
            let terms = Vec::from_iter([&**first].into_iter().chain(rest.iter().map(|it| &it.1)));
            match inside(&mut terms.iter().copied())? {
                None if !run_together(calculator, &terms)? => {
                    Some(say!["The sum ", typed, " is still to be added up."])
                }
                inner => inner,
            }
        }
        _ => Some(say![typed, " is still to be worked out."]),
    })
}

/// Whether a literal's fraction has even numbers above and below, or 1 below.
fn is_unreduced(text: &str) -> bool {
    let Some((above, below)) = text.split_once('/').or_else(|| text.split_once("}{")) else { return false };
    let digits = |text: &str| {
        text.chars().skip_while(|it| !it.is_ascii_digit()).take_while(char::is_ascii_digit).collect()
    };
    let [above, below]: [String; 2] = [above, below].map(digits);
    let fraction = format!("{above}/{below}");
    Calculator::new().evaluate(&fraction).is_ok_and(|reduced| reduced.to_string() != fraction)
}

/// Whether the terms are at most a number, a nimber and some ups or a tiny; or a number and a switch.
fn run_together(calculator: &mut Calculator, terms: &[&Expr]) -> Result<bool> {
    let mut taken = [false; 3];
    for term in terms {
        let Ok(value) = calculator.eval(term)?.to_game() else { continue };
        let places: &[usize] = match &term.kind {
            _ if value == Game::ZERO => return Ok(false),
            _ if value.is_number() => &[0],
            _ if value.to_nimber().is_some() => &[1],
            Kind::Switch(_) => &[1, 2],
            Kind::Literal(literal) if literal.number.is_zero() && literal.nimber.is_zero() => &[2],
            Kind::Literal(literal) if literal.number.is_zero() => &[1, 2],
            Kind::Name(_) | Kind::Call(..) => &[2],
            _ => return Ok(false),
        };
        if places.iter().any(|&place| std::mem::replace(&mut taken[place], true)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The first step of simplifying a game in braces whose options are in their simplest forms.
fn in_braces(game: &Value) -> Option<Phrase> {
    let form = game.to_form().ok()?;
    let is_canonical = |player: Player| {
        let (options, wanted) =
            (Vec::from_iter(form.moves(player).map(|it| it.after().value())), form.value().options(player));
        options.len() == wanted.len() && wanted.iter().all(|option| options.contains(option))
    };
    if !form.value().is_number() && Player::BOTH.into_iter().all(is_canonical) {
        return None;
    }
    let step = |step: &Step| {
        Some(match step {
            Step::Domination { player, options, by, .. } => {
                say![*player, "'s option ", options[0], " is dominated by ", by, ", and can be deleted."]
            }
            Step::Reversal { player, option, through, .. } => {
                say![
                    *player,
                    "'s option ",
                    option,
                    " is reversible through ",
                    through,
                    ", and the reversal is not made."
                ]
            }
            Step::Simplicity { .. } => say!["The simplicity rule is still to be applied."],
            Step::Mex { .. } => say!["The mex rule is still to be applied."],
            Step::Options { choices, .. } => {
                say!["The option ", choices.iter().find(|choice| choice.count > 1)?.value, " is there twice."]
            }
            _ => return None,
        })
    };
    let steps =
        Claim::Value(form.clone()).steps(Tools::Basic, &mut cheap()).ok().flatten().unwrap_or_default();
    steps.iter().find_map(step).or_else(|| Some(say!["It has options that are dominated or reversible."]))
}
