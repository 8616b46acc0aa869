//! What a recurrence needs: definitions, `if`, and lists that run over ranges and other lists.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Cursor, Expr, Kind, Level, Parser};
use crate::Result;
use crate::notation::syntax::{Comprehension, Definition, Loop, Range};

impl<'a> Parser<'a> {
    /// Takes the name of a variable that is being given a value.
    pub(super) fn new_name(&mut self) -> Result<&'a str> {
        let mut ahead = *self.text.skip();
        let Some(name) = ahead.name() else { return self.text.expected("a variable's name") };
        if { self.text }.literal(true)?.is_some() {
            return ahead
                .malformed(self.text.at, format!("{name} stands for downs, so it cannot name a result"));
        }
        self.text = ahead;
        Ok(name)
    }

    /// Whether `name(...) :=` comes next.
    pub(super) fn at_definition(&self) -> bool {
        let mut ahead = self.text;
        let is_call = ahead.name().is_some() && ahead.skip().eat("(");
        is_call && {
            ahead.eat_while(|letter| !"()\"'#".contains(letter));
            ahead.eat(")") && ahead.skip().eat(":=")
        }
    }

    pub(super) fn definition(&mut self) -> Result<Kind> {
        let (mut whole, name) = (self.text, self.new_name()?.to_owned());
        let (mut parameters, mut seen) = (Vec::new(), BTreeSet::new());
        self.eat("(");
        while !self.eat(")") {
            if !parameters.is_empty() && !self.eat(",") {
                return self.text.expected("',' or ')', since a parameter is just a name");
            }
            if { self.text }.skip().word().is_empty() {
                return self
                    .text
                    .expected("a parameter's name (a base case is written with if, then and else)");
            }
            let (start, parameter) = (self.text.skip().at, self.new_name()?);
            if !seen.insert(parameter) {
                return self.text.malformed(start, format!("{name} has two parameters named {parameter}"));
            }
            parameters.push(parameter.to_owned());
        }
        self.eat(":=");
        self.mentions = Some(BTreeSet::new());
        let body = self.expression()?;
        let mentions = self.mentions.take().unwrap_or_default().into_iter().filter(|it| !seen.contains(it));
        whole.text = &whole.text[..self.text.at];
        Ok(Kind::Define(Arc::new(Definition {
            name,
            parameters,
            body,
            mentions: mentions.map(str::to_owned).collect(),
            source: self.source.to_owned(),
            text: whole.on_one_line(),
        })))
    }

    /// Notes a name that a definition depends on.
    pub(super) fn mention(&mut self, name: &'a str) -> String {
        if let Some(mentions) = &mut self.mentions {
            mentions.insert(name);
        }
        name.to_owned()
    }

    /// Takes an `if`, unless it is a variable of that name: then an operator follows it, and no `then` does.
    pub(super) fn eat_if(&mut self) -> bool {
        let mut ahead = self.text;
        let is_keyword = ahead.keyword("if") && {
            let has_then = self.last_then.is_some_and(|then| then > ahead.at);
            let goes_on = !ahead.skip().word().is_empty() && !["and", "or"].contains(&ahead.word());
            ahead.at_plain_operand()
                || (has_then && (goes_on || ahead.at_operand() || ahead.at_signed_operand()))
        };
        if is_keyword {
            self.text = ahead;
        }
        is_keyword
    }

    /// What follows an `if`. Its last branch takes the operators from `least` on.
    pub(super) fn conditional(&mut self, least: Level) -> Result<Kind> {
        let outside = std::mem::replace(&mut self.text.in_conditional, true);
        let condition = self.expression()?;
        if !self.text.keyword("then") {
            return self.text.expected("'then'");
        }
        let chosen = self.expression()?;
        if !self.text.keyword("else") {
            return self.text.expected("'else' (parentheses let a formula go on in the next line)");
        }
        let otherwise = self.operation(least.min(Level::Range), true)?;
        self.text.in_conditional = outside;
        // CGSuite closes it with a word.
        let mut ahead = self.text;
        if ahead.keyword("end") {
            self.text = ahead;
        }
        Ok(Kind::If(Box::new([condition, chosen, otherwise])))
    }

    /// What follows the dots or the `to` of a range.
    pub(super) fn range(&mut self, first: Expr, least: Level) -> Result<Kind> {
        let last = self.operation(least, true)?;
        let mut ahead = self.text;
        let step = ahead.keyword("by").then(|| {
            self.text = ahead;
            self.operation(least, true)
        });
        Ok(Kind::Range(Box::new(Range { first, last, step: step.transpose()? })))
    }

    /// What follows the first `for` in a list.
    pub(super) fn comprehension(&mut self, item: Expr) -> Result<Kind> {
        let (mut loops, depth) = (vec![self.one_loop()?], self.depth);
        while self.text.keyword("for") {
            self.deepen()?;
            loops.push(self.one_loop()?);
        }
        if self.text.word() == "if" {
            return self.text.expected("'where' before a condition");
        }
        self.depth = depth;
        self.close("]").map(|()| Kind::Comprehension(Box::new(Comprehension { item, loops })))
    }

    fn one_loop(&mut self) -> Result<Loop> {
        let mut ahead = *self.text.skip();
        let variable = match ahead.name() {
            // A count from one number to another has never needed a name that can be used.
            Some(name) if { ahead }.keyword("from") => {
                self.text = ahead;
                name
            }
            _ => self.new_name()?,
        };
        let over = if self.text.keyword("in") {
            self.expression()?
        } else if self.text.keyword("from") {
            let (start, first) = (self.text.skip().at, self.expression()?);
            if !self.text.keyword("to") {
                return self.text.expected("'to'");
            }
            let range = self.range(first, Level::Or)?;
            self.node(start, range)
        } else {
            return self.text.expected("'from' or 'in'");
        };
        let condition = self.text.keyword("where").then(|| self.expression()).transpose()?;
        Ok(Loop { variable: variable.to_owned(), over, condition })
    }
}

impl Cursor<'_> {
    /// The rest of the text without its comments and line breaks.
    fn on_one_line(mut self) -> String {
        let mut line = String::new();
        while let Some(letter) = self.peek() {
            crate::budget::poll();
            let start = self.at;
            if self.skip().at > start {
                line.push(' ');
            } else if super::opens_string(letter)
                && let Ok(string) = self.string()
            {
                line += &crate::notation::write_string(&string, crate::Format::Text);
            } else {
                self.at = start + letter.len_utf8();
                line.push(letter);
            }
        }
        line.truncate(line.trim_end().len());
        line
    }
}
