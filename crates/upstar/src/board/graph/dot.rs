//! Graphviz DOT: edges, chains, subgraphs and default attributes. Direction and layout are ignored.

use std::ops::Range;

use super::{Coloured, Graph, colour_named, read_colour};
use crate::board::Colour;
use crate::{Error, Result, budget};

#[derive(Clone)]
struct Token {
    text: String,
    /// Whether it is a name, a number or a string, rather than punctuation.
    is_id: bool,
    quoted: bool,
    span: Range<usize>,
}

impl Token {
    fn is(&self, word: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(word)
    }
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '.'
}

/// The length of the comment that `text` starts with.
fn comment_length(text: &str) -> Option<usize> {
    if let Some(inside) = text.strip_prefix("/*") {
        return Some(inside.find("*/").map_or(text.len(), |end| end + "/**/".len()));
    }
    (text.starts_with("//") || text.starts_with('#')).then(|| text.find(['\n', '\r']).unwrap_or(text.len()))
}

/// The length of the string or HTML label that `text` starts with. One that is left open runs to the end.
fn quoted_length(text: &str, opening: char) -> usize {
    let (mut letters, mut depth) = (text.char_indices().skip(1), 0);
    while let Some((at, letter)) = letters.next() {
        match (opening, letter) {
            ('"', '\\') => _ = letters.next(),
            ('<', '<') => depth += 1,
            ('<', '>') if depth > 0 => depth -= 1,
            ('"', '"') | ('“', '”') | ('<', '>') => return at + letter.len_utf8(),
            _ => {}
        }
    }
    text.len()
}

fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            budget::poll();
            rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
            let Some(length) = comment_length(rest) else { break };
            rest = &rest[length..];
        }
        let (start, first) = (text.len() - rest.len(), rest.chars().next()?);
        let quoted = "\"“<".contains(first);
        let length = if quoted {
            quoted_length(rest, first)
        } else if rest.starts_with("--") || rest.starts_with("->") {
            2
        } else if is_letter(first) || first == '-' {
            rest.len() - rest[first.len_utf8()..].trim_start_matches(is_letter).len()
        } else {
            first.len_utf8()
        };
        let taken = &rest[..length];
        rest = &rest[length..];
        Some(Token {
            text: taken.trim_matches(['"', '“', '”']).to_owned(),
            is_id: quoted || taken.ends_with(is_letter),
            quoted,
            span: start..start + length,
        })
    })
}

pub(super) fn is_dot(text: &str) -> bool {
    let mut tokens = tokens(text).skip_while(|token| token.is("strict"));
    tokens.next().is_some_and(|token| token.is("graph") || token.is("digraph"))
        && tokens.take(2).any(|token| token.is("{"))
}

/// The colours that edges and vertices get when they name none.
#[derive(Clone, Default)]
struct Defaults {
    edge: Option<Token>,
    node: Option<Token>,
}

struct Reader<'a> {
    tokens: std::iter::Peekable<std::vec::IntoIter<Token>>,
    end: usize,
    graph: &'a mut Graph,
    /// In a strict graph, the edge that already joins two vertices.
    strict: Option<foldhash::HashMap<[usize; 2], usize>>,
    directed: bool,
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let tokens = tokens(text).collect::<Vec<_>>().into_iter().peekable();
    let mut reader = Reader { tokens, end: text.trim_end().len(), graph, strict: None, directed: false };
    reader.strict = reader.eat("strict").then(Default::default);
    reader.directed = reader.id()?.is("digraph");
    reader.subgraph(&Defaults::default())?;
    if reader.tokens.peek().is_some() { reader.expected("the end of the graph") } else { Ok(()) }
}

impl Reader<'_> {
    fn eat(&mut self, word: &str) -> bool {
        self.tokens.next_if(|token| token.is(word)).is_some()
    }

    fn expected<T>(&mut self, wanted: &str) -> Result<T> {
        let span = self.tokens.peek().map_or(self.end..self.end, |token| token.span.clone());
        Err(Error::new(format!("this DOT graph needs {wanted} here")).at(span))
    }

    fn id(&mut self) -> Result<Token> {
        self.tokens.next_if(|token| token.is_id).map_or_else(|| self.expected("a name"), Ok)
    }

    /// Reads any name and the statements in braces, and gives the vertices that they mention.
    fn subgraph(&mut self, outer: &Defaults) -> Result<Vec<usize>> {
        self.tokens.next_if(|token| token.is_id);
        if !self.eat("{") {
            return self.expected("'{'");
        }
        let (mut defaults, mut vertices) = (outer.clone(), Vec::new());
        while !self.eat("}") {
            if self.tokens.peek().is_none() {
                return self.expected("its closing '}'");
            } else if self.eat("edge") {
                defaults.edge = self.colour()?.or(defaults.edge);
            } else if self.eat("node") {
                defaults.node = self.colour()?.or(defaults.node);
            } else if self.eat("graph") {
                self.colour()?;
            } else if !self.eat(";") && !self.eat(",") {
                vertices.extend(budget::descend(|| self.statement(&defaults))?);
            }
        }
        vertices.sort_unstable();
        vertices.dedup();
        Ok(vertices)
    }

    /// The colour in any lists of attributes that come next.
    fn colour(&mut self) -> Result<Option<Token>> {
        let mut colour = None;
        while self.eat("[") {
            while !self.eat("]") {
                let key = self.id()?;
                let value = if self.eat("=") { self.id()? } else { return self.expected("'='") };
                let fills = self.graph.coloured == Coloured::Vertices && key.text == "fillcolor";
                if fills || ["color", "colour"].iter().any(|name| key.text.eq_ignore_ascii_case(name)) {
                    colour = Some(value);
                }
                self.tokens.next_if(|token| token.is(",") || token.is(";"));
            }
        }
        Ok(colour)
    }

    /// One end of an edge: a vertex or a subgraph. It is `None` for a `name = value` statement.
    fn end(&mut self, defaults: &Defaults) -> Result<Option<Vec<usize>>> {
        if self.eat("subgraph") || self.tokens.peek().is_some_and(|token| token.is("{")) {
            return self.subgraph(defaults).map(Some);
        }
        let name = self.id()?;
        if self.eat("=") {
            return self.id().map(|_| None);
        }
        while self.eat(":") {
            self.id()?;
        }
        let (known, vertex) = (self.graph.names.len(), self.graph.vertex(&name.text));
        if vertex == known {
            self.paint(vertex, defaults.node.as_ref());
        }
        Ok(Some(vec![vertex]))
    }

    /// Any colour but blue and red leaves a vertex plain.
    fn paint(&mut self, vertex: usize, colour: Option<&Token>) {
        if let Some(colour) = colour.filter(|_| self.graph.coloured == Coloured::Vertices) {
            self.graph.tints[vertex] = colour_named(&colour.text).filter(|&colour| colour != Colour::Green);
        }
    }

    fn statement(&mut self, defaults: &Defaults) -> Result<Vec<usize>> {
        let mut ends = Vec::from_iter(self.end(defaults)?);
        let mut links = Vec::new();
        while let Some(link) = self.tokens.next_if(|token| token.is("--") || token.is("->")) {
            links.push(link.span);
            ends.push(self.end(defaults)?.map_or_else(|| self.expected("a vertex"), Ok)?);
        }
        let own = self.colour()?;
        if links.is_empty() {
            ends.iter().flatten().for_each(|&vertex| self.paint(vertex, own.as_ref()));
        }
        let named =
            own.as_ref().or(defaults.edge.as_ref()).filter(|_| self.graph.coloured == Coloured::Edges);
        for (pair, span) in ends.windows(2).zip(links) {
            let colour = named.map(|colour| read_colour(&colour.text, colour.span.clone())).transpose()?;
            for (&from, &to) in pair[0].iter().flat_map(|from| pair[1].iter().map(move |to| (from, to))) {
                let key = if self.directed { [from, to] } else { [from.min(to), from.max(to)] };
                let next = self.graph.edges.len();
                match self.strict.as_mut().map_or(next, |edges| *edges.entry(key).or_insert(next)) {
                    index if index == next => self.graph.join([from, to], colour, span.clone())?,
                    index if own.is_some() => self.graph.edges[index].colour = colour,
                    _ => {}
                }
            }
        }
        Ok(ends.concat())
    }
}
