//! The parser: recursive descent, with operators by precedence.

mod braces;
mod formulas;
mod hints;

use std::collections::{BTreeSet, HashMap};

use super::cursor::{Cursor, XOR, opens_string};
use super::literal::STARS;
use super::{Expr, Kind, Literal, MAX_NESTING, Operator, Relation, too_deep};
use crate::Result;
use crate::error::excerpt;
use crate::{Player, budget};

/// Precedences, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Or,
    And,
    Not,
    Relation,
    Range,
    /// A function between its two arguments.
    Infix,
    Sum,
    Sides,
    Ordinal,
    Product,
    Unary,
}

impl Level {
    /// The level of an operator's right operand.
    fn tighter(self) -> Level {
        match self {
            Level::Or => Level::And,
            Level::And | Level::Not => Level::Not,
            Level::Relation => Level::Range,
            Level::Range => Level::Infix,
            Level::Infix => Level::Sum,
            Level::Sum => Level::Sides,
            Level::Sides => Level::Ordinal,
            Level::Ordinal => Level::Product,
            Level::Product | Level::Unary => Level::Unary,
        }
    }
}

use Operator::Compare;

/// Longer spellings come before their prefixes.
#[rustfmt::skip]
const OPERATORS: [(&[&str], Operator, Level); 18] = [
    (&["==", "=", "≡"], Compare(Relation::Equal), Level::Relation),
    (&["!=", "≠"], Compare(Relation::NotEqual), Level::Relation),
    (&["<=", "≤", "⩽"], Compare(Relation::AtMost), Level::Relation),
    (&[">=", "≥", "⩾"], Compare(Relation::AtLeast), Level::Relation),
    (&["<>", "||", "‖", "∥"], Compare(Relation::Confused), Level::Relation),
    (&["<|", "⧏", "≱"], Compare(Relation::LessOrConfused), Level::Relation),
    (&["|>", "⧐", "≰"], Compare(Relation::GreaterOrConfused), Level::Relation),
    (&["<"], Compare(Relation::Less), Level::Relation),
    (&[">"], Compare(Relation::Greater), Level::Relation),
    (&["+-", "±"], Operator::PlusMinus, Level::Sum),
    (&["+"], Operator::Add, Level::Sum),
    (&MINUS, Operator::Subtract, Level::Sum),
    (&["⊕"], Operator::NimSum, Level::Sum),
    (&["&"], Operator::Sides, Level::Sides),
    (&[":"], Operator::OrdinalSum, Level::Ordinal),
    (&["*", "∗", "×", "·", "⋅"], Operator::Multiply, Level::Product),
    (&["/", "÷"], Operator::Divide, Level::Product),
    (&["%"], Operator::Remainder, Level::Product),
];
const MINUS: [&str; 3] = ["-", "−", "–"];

/// Reads `text`, which is `source` unless that is LaTeX.
pub(super) fn statement(source: &str, text: &str, source_of: &dyn Fn(usize) -> usize) -> Result<Expr> {
    let last_then = text.rfind("then");
    let mut parser = Parser {
        text: Cursor::new(text, source_of),
        source,
        depth: 0,
        last_then,
        mentions: None,
        labels: HashMap::new(),
    };
    let statement = parser.statement()?;
    let mut rest = parser.text;
    match rest.skip().peek() {
        _ if rest.at_end() => Ok(statement),
        Some('=') => rest.expected("an operator (=> names an argument, and >= compares)"),
        Some(':') => rest.expected("the end of the statement (only one name can stand before :=)"),
        Some('|') => rest.expected("an operator (the options of a game go in braces, as in {1|0})"),
        Some(_) if rest.at_operand() => rest.expected("an operator, such as + or *"),
        _ => rest.expected("an operator or the end of the statement"),
    }
}

struct Parser<'a> {
    text: Cursor<'a>,
    source: &'a str,
    depth: usize,
    last_then: Option<usize>,
    /// The names met so far, in the body of a definition.
    mentions: Option<BTreeSet<&'a str>>,
    /// How often each name that has stood before braces has been referred to.
    labels: HashMap<&'a str, usize>,
}

impl Parser<'_> {
    fn node(&self, start: usize, kind: Kind) -> Expr {
        Expr { kind, span: self.text.span_from(start) }
    }

    /// Takes `symbol` if it comes next, and otherwise does not move.
    fn eat(&mut self, symbol: &str) -> bool {
        let mut ahead = self.text;
        let found = ahead.skip().eat(symbol);
        if found {
            self.text = ahead;
        }
        found
    }

    fn close(&mut self, bracket: &str) -> Result<()> {
        if self.eat(bracket) { Ok(()) } else { self.text.expected(&format!("the closing '{bracket}'")) }
    }

    fn deepen(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(too_deep(self.text.span_from(self.text.at)));
        }
        Ok(())
    }

    fn statement(&mut self) -> Result<Expr> {
        let start = self.text.skip().at;
        if self.at_definition() {
            return self.definition().map(|definition| self.node(start, definition));
        }
        self.refuse_def()?;
        let mut ahead = self.text;
        let is_named = ahead.name().is_some();
        let is_equation = is_named && self.names_by_equals(&mut ahead)?;
        if !(is_equation || (is_named && ahead.skip().eat(":="))) {
            return self.expression();
        }
        let name = self.new_name()?;
        self.text = ahead;
        let value = self.expression()?;
        if is_equation && matches!(&value.kind, Kind::Chain(_, rest) if matches!(rest[0].0, Compare(_))) {
            let name = excerpt(name);
            return self.text.malformed(
                start,
                format!("this is ambiguous: write {name} := to name a result, or {name} == to compare"),
            );
        }
        Ok(self.node(start, Kind::Assign(name.to_owned(), Box::new(value))))
    }

    /// Passes a single `=` after the first name of a statement, unless that compares two bare names, or downs.
    fn names_by_equals(&self, after_name: &mut Cursor) -> Result<bool> {
        let mut ahead = *after_name;
        if !ahead.skip().eat("=") || ahead.rest().starts_with(['=', '>']) || { self.text }
            .literal(true)?
            .is_some()
        {
            return Ok(false);
        }
        let mut other = *{ ahead }.skip();
        let is_bare = { other }.literal(true)?.is_none() && other.name().is_some() && other.at_end();
        if !is_bare {
            after_name.at = ahead.at;
        }
        Ok(!is_bare)
    }

    fn expression(&mut self) -> Result<Expr> {
        self.operation(Level::Or, true)
    }

    /// The operator that comes next, and the place after it.
    fn next_operator(&self) -> Option<(Operator, Level, Cursor<'_>)> {
        let mut ahead = self.text;
        let is_closed = ahead.skip().peek().is_none_or(|letter| ",)]}".contains(letter));
        if is_closed || [":=", "=>"].iter().any(|sign| ahead.rest().starts_with(sign)) {
            return None;
        }
        let (operator, level) = if ahead.keyword("or") {
            (Operator::Or, Level::Or)
        } else if ahead.keyword("and") {
            (Operator::And, Level::And)
        } else if XOR.iter().any(|word| ahead.keyword(word)) {
            (Operator::NimSum, Level::Sum)
        } else {
            OPERATORS.iter().find(|entry| ahead.eat_any(entry.0)).map(|entry| (entry.1, entry.2))?
        };
        Some((operator, level, ahead))
    }

    /// An expression whose operators bind at least as tightly as `least`.
    fn operation(&mut self, least: Level, whole: bool) -> Result<Expr> {
        let (start, depth) = (self.text.skip().at, self.depth);
        self.deepen()?;
        let mut left = budget::descend(|| {
            if least <= Level::Not && self.text.keyword("not") {
                let operand = self.operation(Level::Not, true)?;
                return Ok(self.node(start, Kind::Not(Box::new(operand))));
            }
            if self.eat_if() {
                return self.conditional(least).map(|conditional| self.node(start, conditional));
            }
            self.unary(whole)
        })?;
        loop {
            let mut ahead = self.text;
            let name_start = ahead.skip().at;
            if least <= Level::Infix
                && let Some(name) = ahead.infix()
            {
                self.text = ahead;
                let name = Kind::Name(self.mention(name));
                let function = Box::new(self.node(name_start, name));
                self.deepen()?;
                let arguments = vec![left, self.operation(Level::Infix.tighter(), true)?];
                left = self.node(start, Kind::Call(function, arguments));
                continue;
            }
            if least <= Level::Range && !matches!(left.kind, Kind::Range(_)) && self.eat("..") {
                left = self.range(left, Level::Range.tighter()).map(|range| self.node(start, range))?;
                continue;
            }
            let Some((_, level, _)) = self.next_operator().filter(|next| next.1 >= least) else { break };
            let mut rest: Vec<(Operator, Expr)> = Vec::new();
            while let Some((operator, _, after)) = self.next_operator().filter(|next| next.1 == level) {
                let (before, after) = (self.text, after.at);
                self.text.at = after;
                self.refuse_loose_symbol()?;
                if operator == Operator::PlusMinus {
                    self.refuse_added_negative(rest.last().map_or(&left, |(_, last)| last), before)?;
                }
                let whole = !matches!(operator, Operator::Divide | Operator::Remainder);
                let operand = self.operation(level.tighter(), whole)?;
                rest.push(match operator {
                    Operator::PlusMinus => (
                        Operator::Add,
                        Expr { span: operand.span.clone(), kind: Kind::Switch(operand.into_left_options()) },
                    ),
                    _ => (operator, operand),
                });
            }
            left = self.node(start, Kind::Chain(Box::new(left), rest));
        }
        self.depth = depth;
        Ok(left)
    }

    /// After a `*` or `^` that has no operand: it was meant to run together, as in `{1|0}*`.
    fn refuse_loose_symbol(&self) -> Result<()> {
        let Some(symbol @ ('*' | '∗' | '^')) = self.text.text[..self.text.at].chars().next_back() else {
            return Ok(());
        };
        if { self.text }.skip().peek().is_some_and(|letter| !",)]}|=<>&".contains(letter)) {
            return Ok(());
        }
        let message =
            format!("this {symbol} needs a value after it; to add the game {symbol}, write + {symbol}");
        self.text.malformed(self.text.at - symbol.len_utf8(), message)
    }

    /// A run-together literal with a minus hard against it, which belongs to its number alone.
    fn negative_literal(&mut self, whole: bool) -> Result<Option<Literal>> {
        let mut ahead = self.text;
        if !ahead.eat_any(&MINUS) || !ahead.peek().is_some_and(|letter| letter.is_numeric() || letter == '.')
        {
            return Ok(None);
        }
        let Some(literal) = ahead.literal(whole)? else { return Ok(None) };
        // The minus of a plain number is an operator, because -2^n is -(2^n).
        if literal.is_number() && tiny_sign(ahead.word()).is_none() {
            return Ok(None);
        }
        self.text = ahead;
        Ok(Some(Literal { number: -literal.number, tiny: self.tiny()?, ..literal }))
    }

    fn unary(&mut self, whole: bool) -> Result<Expr> {
        // Course notes put a dot before a number. Where a value is due, it cannot be a product.
        self.text.eat_any(&["•", "∙", "·", "⋅"]);
        let start = self.text.skip().at;
        if self.text.eat_any(&["+-", "±"]) {
            let operand = self.operation(Level::Unary, whole)?;
            return Ok(self.node(start, Kind::Switch(operand.into_left_options())));
        }
        let base = if let Some(literal) = self.negative_literal(whole)? {
            self.node(start, Kind::Literal(Box::new(literal)))
        } else if self.text.eat_any(&MINUS) {
            let operand = self.operation(Level::Unary, whole)?;
            return Ok(self.node(start, Kind::Negative(Box::new(operand))));
        } else if self.text.eat("+") {
            return self.operation(Level::Unary, whole);
        } else {
            self.primary(whole)?
        };
        let base = self.postfix(start, base)?;
        let raised_at = self.text.at;
        if self.text.text[..raised_at].ends_with('ω')
            && let Some(number) = self.text.raised_number()?
        {
            let exponent =
                self.node(raised_at, Kind::Literal(Box::new(Literal { number, ..Literal::default() })));
            return Ok(self.node(start, Kind::Chain(Box::new(base), vec![(Operator::Power, exponent)])));
        }
        if !self.eat("^") {
            return Ok(base);
        }
        self.refuse_loose_symbol()?;
        let exponent = self.operation(Level::Unary, false)?;
        Ok(self.node(start, Kind::Chain(Box::new(base), vec![(Operator::Power, exponent)])))
    }

    fn postfix(&mut self, start: usize, mut expr: Expr) -> Result<Expr> {
        loop {
            let callable = matches!(expr.kind, Kind::Name(_) | Kind::Member(..) | Kind::Call(..));
            let kind = if callable && self.eat("(") {
                Kind::Call(Box::new(expr), self.arguments()?)
            } else if self.text.eat("[") {
                let index = self.expression()?;
                self.close("]")?;
                Kind::Index(Box::new(expr), Box::new(index))
            } else if !{ self.text }.skip().rest().starts_with("..") && !self.text.at_end() && self.eat(".") {
                let Some(name) = self.text.name() else {
                    return self.text.expected("a function's name after the '.'");
                };
                Kind::Member(Box::new(expr), self.mention(name))
            } else {
                return Ok(expr);
            };
            self.deepen()?;
            expr = self.node(start, kind);
        }
    }

    /// The arguments of a call, up to its closing parenthesis.
    fn arguments(&mut self) -> Result<Vec<Expr>> {
        if self.eat(")") {
            return Ok(Vec::new());
        }
        self.refuse_uncommaed()?;
        let mut arguments = vec![self.argument()?];
        while self.eat(",") {
            arguments.push(self.argument()?);
        }
        if { self.text }.skip().at_operand() {
            return self.text.expected("a comma between arguments, or the closing ')'");
        }
        self.close(")").map(|()| arguments)
    }

    fn argument(&mut self) -> Result<Expr> {
        let start = self.text.skip().at;
        let mut ahead = self.text;
        let Some(name) = ahead.name().filter(|_| ahead.skip().eat_any(&["=>", "⇒"])) else {
            return self.expression();
        };
        self.text = ahead;
        let value = self.expression()?;
        Ok(self.node(start, Kind::Named(name.to_owned(), Box::new(value))))
    }

    fn rest_of_list(&mut self, first: Expr) -> Result<Vec<Expr>> {
        let mut items = vec![first];
        while self.eat(",") {
            items.push(self.expression()?);
        }
        Ok(items)
    }

    fn primary(&mut self, whole: bool) -> Result<Expr> {
        let start = self.text.at;
        let mut ahead = self.text;
        let kind = if ahead.eat_any(&STARS)
            && (matches!(ahead.peek(), Some('(' | '[' | 'ω')) || ahead.name().is_some())
        {
            self.text.eat_any(&STARS);
            Kind::Nimber(Box::new(self.heap()?))
        } else if let Some(literal) = self.text.literal(whole)? {
            Kind::Literal(Box::new(Literal { tiny: self.tiny()?, ..literal }))
        } else if self.text.peek().is_some_and(opens_string) {
            Kind::Text(self.text.string()?)
        } else if let Some(name) = self.text.name() {
            self.after_name(start, name)?
        } else if let Some((_, name)) =
            [("ω", "omega"), ("∞", "inf")].into_iter().find(|sign| self.text.eat(sign.0))
        {
            Kind::Name(name.to_owned())
        } else if self.text.eat("(") {
            self.parentheses()?
        } else if self.text.eat("[") {
            self.brackets()?
        } else if self.text.eat("{") {
            self.braces()?
        } else {
            return self.text.expected("a value");
        };
        Ok(self.node(start, kind))
    }

    /// What follows the star of `*n`, `*(n+1)`, `*Mex(0, 1)` or `*[2,0]`.
    fn heap(&mut self) -> Result<Expr> {
        let start = self.text.at;
        let size = self.primary(true)?;
        if !matches!(size.kind, Kind::Name(_)) || !self.text.eat("(") {
            return Ok(size);
        }
        let arguments = self.arguments()?;
        Ok(self.node(start, Kind::Call(Box::new(size), arguments)))
    }

    /// The `Tiny(G)` or `Miny(G)` that runs on from a literal.
    fn tiny(&mut self) -> Result<Option<(Player, Expr)>> {
        let word = self.text.word();
        let Some(sign) = tiny_sign(word) else { return Ok(None) };
        self.text.at += word.len();
        if !self.eat("(") {
            return self.text.expected("'('");
        }
        let of = self.expression()?;
        self.close(")").map(|()| Some((sign, of)))
    }

    fn brackets(&mut self) -> Result<Kind> {
        if self.eat("]") {
            return Ok(Kind::List(Vec::new()));
        }
        let item = self.expression()?;
        if !self.text.keyword("for") {
            let items = self.rest_of_list(item)?;
            return self.close("]").map(|()| Kind::List(items));
        }
        self.comprehension(item)
    }
}

/// Left for `Tiny` and Right for `Miny`.
pub(in crate::notation) fn tiny_sign(name: &str) -> Option<Player> {
    let names = [("tiny", Player::Left), ("miny", Player::Right)];
    names.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, sign)| sign)
}

impl Expr {
    /// After `+-`, braces with no bar list Left's options.
    fn into_left_options(mut self) -> Vec<Expr> {
        match &mut self.kind {
            Kind::Set(options) => std::mem::take(options),
            _ => vec![self],
        }
    }
}
