//! A game as a list of nodes, for pickles. Shared subpositions are written once.
//!
//! A node is a kind, a text and two lists of earlier nodes. The positions of Python's rulesets are
//! pickled by Python, in a list beside the nodes.
//!
//! | Kind | Stands for |
//! |---|---|
//! | `leaf` | the value that the text spells |
//! | `value` | the canonical form with those Left and Right options |
//! | `braces` | the game with those options, as written |
//! | `sum` | the sum of the first list; sums and small multiples inside a sum are opened |
//! | `expression` | the text, in which `p0`, `p1`, ... are the nodes of the first list |
//! | `python` | the Python position whose number is the first list's only item |

use std::collections::HashMap;

use upstar::internal::{FormExt, abbreviate, descend, poll};
use upstar::{Form, Format, Game, Player};

use crate::{Calculator, Error, Result, Value};

/// An expression longer than this may hold a value whose text is exponentially long.
const LONG: usize = 4096;

/// A kind, a text and two lists of earlier nodes.
pub type Node = (String, String, Vec<usize>, Vec<usize>);

type Write<'a> = &'a dyn Fn() -> String;

/// How to tell the positions that are not the calculator's.
#[derive(Clone, Copy)]
pub struct Foreign {
    /// Whether a form is one.
    pub is_one: fn(&Form) -> bool,
    /// Writes a text in which each prints as a [`variable`], and gives those positions in order.
    pub as_variables: fn(Write) -> (String, Vec<Form>),
}

/// The name of a node in an expression.
pub fn variable(index: usize) -> String {
    format!("p{index}")
}

struct Writer {
    foreign: Foreign,
    nodes: Vec<Node>,
    customs: Vec<Form>,
    values: HashMap<Game, usize>,
    forms: HashMap<Form, usize>,
}

/// Whether it is a number, ups and a nimber, whose options may be too many or too deep to list.
fn is_leaf(game: Game) -> bool {
    game.is_numberish() && {
        let rest = game - Game::from(game.stop(Player::Left));
        let start = abbreviate(rest, Format::Text, 16).unwrap_or_else(|start| start);
        start.chars().all(|letter| "^v*".contains(letter) || letter.is_ascii_digit())
    }
}

impl Writer {
    fn push(&mut self, kind: &str, text: String, [first, second]: [Vec<usize>; 2]) -> usize {
        self.nodes.push((kind.to_owned(), text, first, second));
        self.nodes.len() - 1
    }

    fn value(&mut self, game: Game) -> usize {
        if let Some(&index) = self.values.get(&game) {
            return index;
        }
        let index = descend(|| {
            if is_leaf(game) {
                return self.push("leaf", game.to_string(), Default::default());
            }
            let options =
                Player::BOTH.map(|player| game.options(player).iter().map(|&g| self.value(g)).collect());
            self.push("value", String::new(), options)
        });
        *self.values.entry(game).or_insert(index)
    }

    fn form(&mut self, form: &Form) -> usize {
        if let Some(&index) = self.forms.get(form) {
            return index;
        }
        let index = descend(|| match &form.terms()[..] {
            _ if let Some((count, unit)) = form.as_multiple() => {
                let unit = self.form(unit);
                self.push("expression", format!("{count} * {}", variable(0)), [vec![unit], Vec::new()])
            }
            [term] => self.term(term),
            terms => {
                let terms = terms.iter().map(|term| self.form(term)).collect();
                self.push("sum", String::new(), [terms, Vec::new()])
            }
        });
        *self.forms.entry(form.clone()).or_insert(index)
    }

    fn term(&mut self, term: &Form) -> usize {
        if (self.foreign.is_one)(term) {
            self.customs.push(term.clone());
            return self.push("python", String::new(), [vec![self.customs.len() - 1], Vec::new()]);
        }
        let most = if term.diagram().is_some() || !term.is_short() { usize::MAX } else { LONG };
        let (text, named) = (self.foreign.as_variables)(&|| term.brief(most));
        let is_long = text.len() > most;
        // Only a text with no position in it can be a value's, and then finding out is cheap.
        if named.is_empty()
            && term.is_short()
            && (is_long || !text.contains('('))
            && *term == Form::from(term.value())
        {
            self.value(term.value())
        } else if is_long {
            let options =
                Player::BOTH.map(|player| term.moves(player).map(|step| self.form(step.after())).collect());
            self.push("braces", String::new(), options)
        } else {
            let named = named.iter().map(|form| self.form(form)).collect();
            self.push("expression", text, [named, Vec::new()])
        }
    }
}

/// The nodes of a game or of its value, itself last, and the foreign positions that they refer to.
pub fn dump(game: &Value, is_value: bool, foreign: Foreign) -> (Vec<Node>, Vec<Form>) {
    let (nodes, customs, values, forms) = Default::default();
    let mut writer = Writer { foreign, nodes, customs, values, forms };
    match game {
        Value::Game(form) if !is_value => writer.form(form),
        Value::Game(form) if form.is_short() => writer.value(form.value()),
        other => writer.push("expression", other.to_string(), Default::default()),
    };
    (writer.nodes, writer.customs)
}

/// The game that is the last of these nodes.
pub fn load(nodes: &[Node], customs: &[Value]) -> Result<Value> {
    let damaged = || Error::invalid("this pickle of a game is damaged");
    let mut read: Vec<Value> = Vec::new();
    for (kind, text, first, second) in nodes {
        poll();
        let forms = |indices: &[usize]| -> Result<Vec<Form>> {
            indices.iter().map(|&index| read.get(index).ok_or_else(damaged)?.as_written()).collect()
        };
        read.push(match kind.as_str() {
            "leaf" => text.parse::<Game>()?.into(),
            "value" => Form::new(forms(first)?, forms(second)?).short_value()?.into(),
            "braces" => Value::written(Form::new(forms(first)?, forms(second)?))?,
            "sum" => Value::written(forms(first)?.into_iter().sum())?,
            "python" => first.first().and_then(|&index| customs.get(index)).ok_or_else(damaged)?.clone(),
            "expression" => {
                let mut calculator = Calculator::new();
                for (index, form) in forms(first)?.into_iter().enumerate() {
                    calculator.set(&variable(index), Value::written(form)?);
                }
                calculator.evaluate(&upstar::internal::respelled(text))?
            }
            _ => return Err(damaged()),
        });
    }
    read.pop().ok_or_else(damaged)
}
