//! A form as an expression that reads back as the same game.

use std::fmt;

use super::{BraceOption, Form, Loop, LoopyBraces, Shape};
use crate::loopy_value::LoopyGame;
use crate::notation::{Format, LABELS, abbreviate};
use crate::{Player, budget};

/// More bytes than a code or a subtraction set takes.
const LONG_ARGUMENT: usize = 20;

struct Writer {
    text: String,
    /// Writing stops once the text is longer than this.
    most: usize,
    /// Inside `Impartial` or a compound every move counts, even a dominated one.
    is_exact: bool,
    /// Whether the long arguments before a picture are left out.
    abridges: bool,
}

impl Writer {
    /// Writes a form in parentheses if it would not hold together after a sign or beside a `:`.
    fn operand(&mut self, form: &Form) {
        let start = self.text.len();
        self.form(form);
        let text = &self.text[start..];
        let loose = match form.shape() {
            Shape::Options(_) | Shape::Impartial(_) | Shape::Compound(..) => false,
            Shape::Value(_) => !text.starts_with('{') && text.contains(['+', '-']),
            Shape::Loop(Loop::Braces(..)) => false,
            Shape::Loop(_) => text.contains(['+', '-', '&', '*']),
            Shape::Position(position) => position.compound(),
            _ => true,
        };
        if loose {
            self.text.insert(start, '(');
            self.text.push(')');
        }
    }

    fn after(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    /// `path` has the positions whose braces are open, and whether each needs its label.
    fn braces(&mut self, braces: &LoopyBraces, position: usize, path: &mut Vec<(usize, bool)>) {
        let label =
            |depth: usize| LABELS.get(depth..=depth).map_or_else(|| format!("a{depth}"), str::to_owned);
        let start = self.text.len();
        budget::spend(path.len() / 8);
        path.push((position, false));
        for (opening, player) in [("{", Player::Left), ("|", Player::Right)] {
            self.after(opening);
            for (index, entry) in braces.positions[position][player].iter().enumerate() {
                match (entry, self.after(if index == 0 { "" } else { "," }).text.len()) {
                    (_, length) if length > self.most => break,
                    (BraceOption::Out(form), _) => self.form(form),
                    (&BraceOption::Inner(option), _) if option == position => self.text += "pass",
                    (&BraceOption::Inner(option), _) => match path.iter().position(|it| it.0 == option) {
                        Some(depth) => {
                            path[depth].1 = true;
                            self.text += &label(depth);
                        }
                        None => budget::descend(|| self.braces(braces, option, path)),
                    },
                }
            }
        }
        self.after("}");
        if path.pop().is_some_and(|it| it.1) {
            self.text.insert_str(start, &label(path.len()));
        }
    }

    fn form(&mut self, form: &Form) {
        if self.text.len() > self.most {
            return;
        }
        budget::descend(|| match form.shape() {
            Shape::Value(value) => {
                let text = abbreviate(*value, Format::Text, self.most.saturating_add(4))
                    .unwrap_or_else(|start| start);
                // `1+^3` reads back as a sum, which has more moves than the canonical form.
                if self.is_exact && (text.contains("+^") || text.contains("+v")) {
                    self.text += &format!("CanonicalForm({text})");
                } else {
                    self.text += &text;
                }
            }
            &Shape::Loop(Loop::Value(sides)) => {
                self.text += &LoopyGame { sides }.start_of(Format::Text, self.most)
            }
            Shape::Loop(Loop::Braces(braces, position)) => self.braces(braces, *position, &mut Vec::new()),
            Shape::Number(number) => self.text += &number.written(Format::Text, self.most),
            Shape::Multiple(count, form) => self.after(&format!("{count} * ")).operand(form),
            Shape::Position(position) => {
                let [before, _] = if self.abridges { position.arguments() } else { Default::default() };
                let long = before.iter().filter(|argument| argument.len() > LONG_ARGUMENT);
                self.text += &long.fold(position.to_string(), |text, it| text.replacen(it, "...", 1));
            }
            Shape::Negative(form) => self.after("-").operand(form),
            Shape::Impartial(form) => {
                let outside = std::mem::replace(&mut self.is_exact, true);
                self.after("Impartial(").form(form);
                self.is_exact = outside;
                self.text.push(')');
            }
            Shape::Compound(how, [first, second]) => {
                let outside = std::mem::replace(&mut self.is_exact, true);
                self.after(&format!("{how:?}(")).form(first);
                self.after(", ").form(second);
                self.is_exact = outside;
                self.text.push(')');
            }
            Shape::Ordinal([base, branch]) => {
                self.operand(base);
                self.after(" : ").operand(branch);
            }
            Shape::Sum(terms) => {
                for (index, term) in terms.iter().enumerate() {
                    match term.shape() {
                        _ if self.text.len() > self.most => break,
                        _ if index == 0 => self.form(term),
                        Shape::Negative(inner) => self.after(" - ").operand(inner),
                        _ => self.after(" + ").form(term),
                    }
                }
            }
            Shape::Options(options) => {
                for (opening, player) in [('{', Player::Left), ('|', Player::Right)] {
                    self.text.push(opening);
                    options[player].iter().enumerate().for_each(|(index, option)| {
                        self.after(if index == 0 { "" } else { "," }).form(option)
                    });
                }
                self.text.push('}');
            }
        });
    }
}

impl Form {
    /// What its expression has before its picture and after it, if it is one position or the negative of one.
    pub(crate) fn frame(&self) -> Option<[String; 2]> {
        let (sign, position) = match self.shape() {
            Shape::Negative(form) => ("-", form.shape()),
            shape => ("", shape),
        };
        let Shape::Position(position) = position else { return None };
        let (name, [before, after]) = (position.descriptor()?.name, position.arguments());
        let before: String = before.iter().map(|argument| format!("{argument}, ")).collect();
        let after: String = after.iter().map(|argument| format!(", {argument}")).collect();
        (!position.compound()).then(|| [format!("{sign}{name}({before}"), format!("{after})")])
    }

    /// The form written as mathematics, if it is made of values by sums, negatives and braces, in at most `most` bytes.
    pub(crate) fn formula(&self, format: Format, most: usize) -> Option<String> {
        let inner = |form: &Form| budget::descend(|| form.formula(format, most.checked_sub(1)?));
        let operand = |form: &Form| {
            let text = inner(form)?;
            let is_loose = matches!(form.shape(), Shape::Sum(_)) || form.brief(1).starts_with(['+', '-']);
            Some(if is_loose { format!("({text})") } else { text })
        };
        let minus = if format == Format::Unicode { "−" } else { "-" };
        let text = match self.shape() {
            Shape::Value(value) => abbreviate(*value, format, most).ok()?,
            Shape::Negative(form) => format!("{minus}{}", operand(form)?),
            Shape::Sum(terms) => {
                let term = |(index, term): (usize, &Form)| match term.shape() {
                    _ if index == 0 => inner(term),
                    Shape::Negative(form) => Some(format!(" {minus} {}", operand(form)?)),
                    Shape::Value(value) if value.is_number() && *value < crate::Game::ZERO => {
                        Some(format!(" {minus} {}", inner(&-term.clone())?))
                    }
                    _ => Some(format!(" + {}", operand(term)?)),
                };
                terms.iter().take(most).enumerate().map(term).collect::<Option<String>>()?
            }
            Shape::Options(options) => {
                let side = |it: Player| options[it].iter().take(most).map(inner).collect::<Option<Vec<_>>>();
                let (left, right) = (side(Player::Left)?.join(", "), side(Player::Right)?.join(", "));
                match format {
                    Format::Latex => format!("\\{{{left} \\mid {right}\\}}"),
                    _ => format!("{{{left} | {right}}}"),
                }
            }
            _ => return None,
        };
        (text.len() <= most).then_some(text)
    }

    /// Its expression, cut off with `...` if it is longer than `most` bytes.
    pub fn brief(&self, most: usize) -> String {
        self.written(most, false, false)
    }

    /// An expression that reads back with the very same game tree, and not only with the same value. It is cut off
    /// after `most` bytes.
    pub(crate) fn exactly(&self, most: usize) -> String {
        self.written(most, false, true)
    }

    /// A brief expression for a reader who knows the rules, which are left out where they would crowd out a board.
    pub(crate) fn abridged(&self, most: usize) -> String {
        self.written(most, true, false)
    }

    fn written(&self, most: usize, abridges: bool, is_exact: bool) -> String {
        let mut writer = Writer { text: String::new(), most, is_exact, abridges };
        writer.form(self);
        let Writer { text, .. } = writer;
        if text.len() > most { format!("{}...", &text[..text.floor_char_boundary(most)]) } else { text }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.brief(usize::MAX))
    }
}
