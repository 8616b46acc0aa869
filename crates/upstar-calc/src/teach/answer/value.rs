//! A value as a student writes it: with working before it, in words, or with a decimal comma.

use upstar::internal::syntax::{Expr, Statements};

use super::{after_any, pieces, squeezed, tidied};
use crate::{Calculator, Error, ErrorKind, Result, Value};

/// An answer that has been read.
pub(in crate::teach) struct Given {
    /// The expression that it comes to.
    pub text: String,
    pub value: Value,
    /// On spellings in it that are easily misread.
    pub notes: Vec<String>,
}

impl Given {
    /// One statement, exactly as the calculator reads it.
    pub fn as_typed(text: &str) -> Result<Given> {
        if let Some(second) = Statements::new(text).nth(1) {
            let error = Error::new(ErrorKind::Syntax, "this is more than one answer");
            return Err(error.or_at(&second).in_source(text));
        }
        let mut student = Calculator::new();
        let value = student.with_last(text, Calculator::eval)?;
        Ok(Given { text: text.to_owned(), value, notes: student.take_notes() })
    }

    /// The game that an answer ends in.
    pub fn game(answer: &str) -> Result<Given> {
        let claim = conclusion(answer)?;
        let read = |text: &str| {
            let given = Given::as_typed(text)?;
            let value = Some(given.value.clone()).filter(Value::is_game).or_else(|| given.value.spelled());
            let value = value.ok_or_else(|| given.value.is_not("a value, such as 3/4, *2 or {1|0}"))?;
            Ok(Given { value, ..given })
        };
        read(&claim).or_else(|error: Error| read(&respelled(&claim)).map_err(|_| error))
    }

    /// Looks at how it is written.
    pub fn examine<T>(&self, look: impl FnOnce(&mut Calculator, &Expr, &str) -> Result<T>) -> Result<T> {
        let start = Statements::new(&self.text).next().map_or(0, |span| span.start);
        Calculator::new().with_last(&self.text, |student, expr| look(student, expr, &self.text[start..]))
    }
}

/// What stands after the last `=` of some working.
pub(in crate::teach) fn conclusion(answer: &str) -> Result<String> {
    let text = tidied(answer);
    let text = after_any(
        &text,
        &["the value is ", "its value is ", "value is ", "value:", "it is worth ", "it is ", "g is "],
    );
    if ["==", "<=", ">=", "!=", ":="].iter().any(|sign| text.contains(sign)) {
        return Ok(text.to_owned());
    }
    let steps = pieces(text, &["="]);
    if steps.len() > 1 && text.to_lowercase().contains(" or ") {
        return Err(Error::new(ErrorKind::Syntax, "this is more than one answer"));
    }
    Ok(steps.into_iter().rfind(|step| *step != "G").unwrap_or(text).to_owned())
}

/// The two sides of the comma in `-0,5`.
fn around_comma(text: &str) -> Option<(&str, &str)> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(',')
        .filter(|(whole, part)| is_digits(whole.trim_start_matches(['-', '+'])) && is_digits(part))
}

/// An answer in the calculator's own spelling, where it is in another.
fn respelled(text: &str) -> String {
    const NUMBERS: [&str; 11] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    const SIGNS: [[&str; 2]; 7] = [
        ["star", "*"],
        ["nimber", "*"],
        ["minus", "-"],
        ["negative", "-"],
        ["plus", "+"],
        ["upstar", "^*"],
        ["downstar", "v*"],
    ];
    if let Some((whole, part)) = around_comma(text) {
        return format!("{whole}.{part}");
    }
    let text = text.to_lowercase().replace("plus or minus", "+-").replace("+/-", "+-").replace('∗', "*");
    let letters = Vec::from_iter(text.chars());
    let sign = |run: &[char]| {
        let word = String::from_iter(run);
        let number = NUMBERS.iter().position(|it| *it == word).map(|number| number.to_string());
        number.or_else(|| SIGNS.iter().find(|it| it[0] == word).map(|it| it[1].to_owned())).unwrap_or(word)
    };
    let signs: String = letters.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic()).map(sign).collect();
    // With no space around it, a star is a nimber and never a product.
    Vec::from_iter(signs.split('*').map(str::trim)).join("*").replace("up*", "^*").replace("down*", "v*")
}

/// What else an answer that was read may have meant: `1,000` a thousand, and `1 * 2` a number and a nimber.
pub(in crate::teach) fn other_meaning(answer: &str) -> Option<Given> {
    let text = conclusion(answer).ok()?;
    let other = match around_comma(&text) {
        Some((whole, part)) => (part.len() == 3 && !whole.ends_with('0')).then(|| [whole, part].concat())?,
        None => (text.contains(" * ") || text.contains("* ")).then(|| respelled(&text))?,
    };
    Given::game(&other).ok().filter(|_| other != text || squeezed(&text) != text)
}

/// A fraction that is not dyadic, in an answer that is otherwise only numbers and nimbers.
pub(in crate::teach) fn non_dyadic(answer: &str) -> Option<Value> {
    let text = respelled(&conclusion(answer).ok()?);
    let terms = text.split(['*', '+', '-']).map(str::trim).filter(|term| !term.is_empty());
    let number =
        |term: &str| Given::as_typed(term).ok().filter(|it| it.value.is_game())?.value.to_rational().ok();
    let numbers = terms.map(number).collect::<Option<Vec<_>>>()?;
    numbers.into_iter().map(Value::from).find(|number| number.to_game().is_err())
}
