//! Which of a built-in's signatures a call means, by the number, the names and the kinds of its arguments.

use upstar::internal::{Kind, Parameter, excerpt};

use super::{Builtin, plain};
use crate::language::call::Argument;
use crate::{Error, Result, Value};

type Signature = &'static [Parameter];

/// What a call comes to, once its arguments are in order.
pub(super) enum Fit {
    /// They are all that this signature takes.
    Whole(Signature),
    /// They are the first that it takes, and the rest come in another call.
    Leading(Signature),
}

/// Whether a value is of the right sort. One that is may still be refused when it is converted.
fn suits(parameter: &Parameter, value: &Value) -> bool {
    let is_number = value.is_game();
    match parameter.kind {
        _ if parameter.repeats => true,
        Kind::Text | Kind::Graph | Kind::Path => matches!(value, Value::Text(_)),
        Kind::Code => is_number || matches!(value, Value::Text(_)),
        Kind::Game | Kind::Number | Kind::Natural | Kind::Ordinal | Kind::Size | Kind::Count => {
            !matches!(value, Value::List(_) | Value::Bool(_)) && (is_number || parameter.kind == Kind::Game)
        }
        Kind::Switch => is_number || matches!(value, Value::Bool(_)),
        Kind::Amounts | Kind::Heaps => is_number || matches!(value, Value::List(_)),
        Kind::Lengths => matches!(value, Value::List(_)),
        _ => true,
    }
}

fn all_suit<'a>(signature: Signature, values: impl IntoIterator<Item = &'a Value>) -> bool {
    signature.iter().zip(values).all(|(parameter, value)| suits(parameter, value))
}

fn takes(signature: Signature, count: usize) -> bool {
    signature.len() == count || signature.first().is_some_and(|parameter| parameter.repeats)
}

/// Whether a second call could finish it. Rows and columns stay together.
fn goes_on(signature: Signature, count: usize) -> bool {
    count < signature.len() && !(count > 0 && signature[count - 1..].starts_with(Parameter::SIZES))
}

/// What is written before `=>` for it.
pub(crate) fn label(parameter: &Parameter) -> &'static str {
    parameter.name.trim_end_matches("'s")
}

/// The place of each argument. Named ones take theirs, and the others fill the gaps in order.
pub(crate) fn places<'a>(
    labels: impl Iterator<Item = &'a str> + Clone,
    arguments: &[Argument],
) -> Option<Vec<usize>> {
    let mut free: Vec<(usize, &str)> = labels.enumerate().collect();
    let mut places = vec![0; arguments.len()];
    let (named, others): (Vec<_>, Vec<_>) =
        places.iter_mut().zip(arguments).partition(|(_, argument)| argument.name.is_some());
    for (place, argument) in named.into_iter().chain(others) {
        let exact = free.iter().position(|(_, label)| argument.name.is_none_or(|name| name == *label));
        let alike =
            || free.iter().position(|(_, label)| argument.name.is_some_and(|it| plain(it).eq(plain(label))));
        let index = exact.or_else(alike)?;
        *place = free.remove(index).0;
    }
    Some(places)
}

pub(crate) fn in_order<'a>(places: &[usize], arguments: &[Argument<'a>]) -> Vec<Argument<'a>> {
    let mut placed: Vec<_> = places.iter().zip(arguments).collect();
    placed.sort_by_key(|entry| entry.0);
    placed.into_iter().map(|entry| entry.1.clone()).collect()
}

/// Why named arguments fit none of the parameters that have these labels.
pub(crate) fn misnamed(function: &str, usage: &str, labels: &[&str], arguments: &[Argument]) -> Error {
    let names = arguments.iter().filter_map(|argument| Some((argument.name?, argument)));
    for (index, (name, argument)) in names.clone().enumerate() {
        let is_same = |other: &str| plain(other).eq(plain(name));
        let fault = if !labels.iter().any(|label| is_same(label)) {
            format!("{function} has no parameter {}", excerpt(name))
        } else if names.clone().take(index).any(|(earlier, _)| is_same(earlier)) {
            format!("{name} is given twice")
        } else {
            continue;
        };
        let error = Error::invalid(format!("{fault}; write {usage}"));
        return argument.expr.iter().fold(error, |error, expr| error.or_at(&expr.span));
    }
    Error::invalid(format!("{function} does not take these arguments together; write {usage}"))
}

impl Builtin {
    fn is_curried(&self) -> bool {
        self.ruleset().is_some_and(|ruleset| ruleset.curried)
    }

    /// The signatures that these can be the first arguments of.
    pub(crate) fn led_by<'a>(&'a self, values: &'a [Value]) -> impl Iterator<Item = Signature> + 'a {
        self.signatures().iter().copied().filter(move |it| goes_on(it, values.len()) && all_suit(it, values))
    }

    /// The name that the last of these leading arguments needs, lest they be read as a whole position.
    pub(crate) fn last_label(&self, values: &[Value]) -> Option<&'static str> {
        let last = &self.led_by(values).next()?[values.len().checked_sub(1)?];
        self.signatures().iter().any(|signature| takes(signature, values.len())).then(|| label(last))
    }

    /// Picks the signature, and puts the arguments in its order.
    pub(super) fn fit(&self, arguments: &mut Vec<Argument>) -> Result<Fit> {
        if arguments.iter().any(|argument| argument.name.is_some()) {
            return self.fit_names(arguments);
        }
        let count = arguments.len();
        let signatures = || self.signatures().iter().copied();
        let suited = |signature: &Signature| all_suit(signature, arguments.iter().map(|it| &it.value));
        let mut whole = signatures().filter(|signature| takes(signature, count));
        let mut leading = signatures().filter(|it| self.is_curried() && count > 0 && goes_on(it, count));
        if let Some(signature) = whole.clone().find(suited) {
            return Ok(Fit::Whole(signature));
        }
        if let Some(signature) = leading.clone().find(suited) {
            return Ok(Fit::Leading(signature));
        }
        // CGSuite gives two sizes as one pair.
        if let Some(last @ Argument { value: Value::List(pair), .. }) = arguments.last()
            && !last.is_set()
            && pair.len() == 2
            && (count == 1 || self.ruleset().is_some())
            && !signatures().flatten().any(|parameter| parameter.kind == Kind::List)
            && let Some(signature) = signatures().find(|signature| signature.len() == count + 1)
            && !matches!(signature[count - 1].kind, Kind::Amounts | Kind::Squares)
        {
            let pair = arguments.pop().expect("it was just seen").items();
            arguments.extend(pair);
            return Ok(Fit::Whole(signature));
        }
        let is_half_a_size =
            |it: Signature| it.len() == count + 1 && it.ends_with(Parameter::SIZES) && suited(&it);
        // A signature that is only of the right length says what is wrong with an argument.
        match (whole.next(), leading.next()) {
            (Some(_), _) if signatures().any(is_half_a_size) => {
                Err(Error::invalid("this needs two sizes: rows, then columns"))
            }
            (Some(signature), _) => Ok(Fit::Whole(signature)),
            (_, Some(signature)) => Ok(Fit::Leading(signature)),
            _ => Err(wrong_count(self.name, &self.usage(), count)),
        }
    }

    fn fit_names(&self, arguments: &mut Vec<Argument>) -> Result<Fit> {
        let count = arguments.len();
        let fits = self.signatures().iter().filter_map(|&signature| {
            let is_whole = signature.len() == count;
            let labels = signature.get(..count)?.iter().map(label);
            let ordered = in_order(&places(labels, arguments)?, arguments);
            (is_whole || (self.is_curried() && goes_on(signature, count))).then(|| {
                let suited = all_suit(signature, ordered.iter().map(|argument| &argument.value));
                ((!suited, !is_whole), signature, ordered)
            })
        });
        let Some((_, signature, ordered)) = fits.min_by_key(|fit| fit.0) else {
            let labels = Vec::from_iter(self.signatures().iter().copied().flatten().map(label));
            return Err(misnamed(self.name, &self.usage(), &labels, arguments));
        };
        *arguments = ordered;
        Ok(if signature.len() == count { Fit::Whole(signature) } else { Fit::Leading(signature) })
    }
}

pub(crate) fn wrong_count(function: &str, usage: &str, count: usize) -> Error {
    let plural = if count == 1 { "" } else { "s" };
    Error::invalid(format!("{function} does not take {count} argument{plural}; write {usage}"))
}
