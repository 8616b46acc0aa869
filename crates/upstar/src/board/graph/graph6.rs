//! McKay's graph6: the number of vertices, and then the upper triangle of the adjacency matrix column by
//! column, all in groups of six bits that are each added to `?`. His sparse6 starts with a colon, and
//! lists the edges instead.
//!
//! petgraph has a reader, but it panics on a bad letter or a short text and passes over a long one.

use super::comments::after_mark;
use super::family::MOST;
use super::{Coloured, Edge, Graph, Way, sparse6, walk};
use crate::{Error, Result, budget};

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];

type Edges<'a> = Box<dyn Iterator<Item = [usize; 2]> + 'a>;

pub(super) fn has_header(text: &str) -> bool {
    content(text).next().is_some_and(|line| HEADERS.iter().any(|header| line.starts_with(header)))
}

/// The lines that are neither blank nor comments, nor the report that geng writes beside its graphs.
pub(super) fn content(text: &str) -> impl Iterator<Item = &str> {
    let is_remark =
        |line: &str| after_mark(line).is_some() || line.starts_with(">A ") || line.starts_with(">Z ");
    text.split(['\n', '\r']).map(str::trim).filter(move |line| !line.is_empty() && !is_remark(line))
}

/// Whether a line is a whole graph in one of nauty's three codes.
pub(super) fn is_code(line: &str) -> bool {
    budget::poll();
    let marked = line.strip_prefix([':', '&']);
    let letters = marked.unwrap_or(line);
    !letters.is_empty()
        && letters.bytes().all(|letter| (b'?'..=b'~').contains(&letter))
        && (marked.is_some() || read(line).is_ok())
}

/// Whether a text with no header is such codes for certain. A bare word such as `Bo` may name a vertex, unless it
/// ends its line as it does in a file.
pub(super) fn is_file(text: &str) -> bool {
    let is_word = text.trim().chars().all(|letter| letter.is_alphabetic() || letter == '_');
    let is_walk = || {
        let letters = text.trim().strip_prefix(':');
        letters.is_some_and(|it| it.chars().all(|letter| letter.is_alphabetic() || "{}".contains(letter)))
            && walk::is_walk(text, Coloured::Vertices)
    };
    let mut lines = content(text).peekable();
    lines.peek().is_some() && lines.all(is_code) && (text.contains(['\n', '\r']) || !(is_word || is_walk()))
}

/// The number of vertices, and the edges. Those of graph6 are in order of their first ends.
pub(super) fn read(text: &str) -> Result<(usize, Edges<'_>)> {
    let without_header = |line| HEADERS.iter().find_map(|it| str::strip_prefix(line, it)).unwrap_or(line);
    let mut codes = content(text).map(|line| without_header(line).trim_start()).filter(|it| !it.is_empty());
    let code = codes.next().unwrap_or(&text[..0]);
    let start = code.as_ptr().addr() - text.as_ptr().addr();
    let whole = |message: String| Err(Error::new(message).at(start..start + code.len()));
    match codes.count() {
        0 => {}
        _ if !is_code(code) => {
            return whole(
                "this code is cut by a line break; give one graph, and in quotes write a backslash twice"
                    .into(),
            );
        }
        more => {
            return Err(Error::new(format!(
                "there are {} graphs here, but a position is one graph; to evaluate each of them, use a sweep with --graphs",
                more + 1
            )));
        }
    }
    if code.starts_with('&') {
        return whole("this is digraph6, which is not read; nauty's listg -y converts it to DOT".into());
    }
    let sparse = code.strip_prefix(':');
    let (start, code) = (start + usize::from(sparse.is_some()), sparse.unwrap_or(code));
    if let Some((at, letter)) = code.char_indices().find(|(_, letter)| !('?'..='~').contains(letter)) {
        let advice = if letter == '\t' { "; in quotes, write a backslash twice" } else { "" };
        let message = format!("{letter:?} is not a letter of graph6, which has those from ? to ~{advice}");
        return Err(Error::new(message).at(start + at..start + at + letter.len_utf8()));
    }
    let (size, matrix) = match code.as_bytes() {
        [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
        [b'~', rest @ ..] => rest.split_at_checked(3),
        all => all.split_at_checked(1),
    }
    .unwrap_or_default();
    if size.is_empty() {
        return whole("graph6 starts with the number of vertices, as in Ch for a path of 4".into());
    }
    let vertices = size.iter().fold(0u128, |high, byte| high << 6 | u128::from(byte - b'?'));
    if sparse.is_some() {
        if vertices > MOST as u128 {
            return Err(Error::too_large(format!("this graph passes the limit of {MOST} vertices")));
        }
        return Ok((vertices as usize, Box::new(sparse6::edges(vertices as usize, matrix).into_iter())));
    }
    let pairs = vertices * vertices.saturating_sub(1) / 2;
    if pairs.div_ceil(6) != matrix.len() as u128 {
        let needed = pairs.div_ceil(6) + (code.len() - matrix.len()) as u128;
        let letters = if needed == 1 { "letter" } else { "letters" };
        return whole(format!("in graph6, {vertices} vertices take {needed} {letters}, not {}", code.len()));
    }
    let has = move |bit: usize| (matrix[bit / 6] - b'?') >> (5 - bit % 6) & 1 == 1;
    if (pairs as usize..6 * matrix.len()).any(has) {
        let message = "in graph6 the bits after the last pair of vertices are 0, and this letter's are not";
        return Err(Error::new(message).at(start + code.len() - 1..start + code.len()));
    }
    let vertices = vertices as usize;
    let edges = (0..vertices).flat_map(move |from| {
        budget::spend(1 + vertices / 64);
        (from + 1..vertices).filter(move |to| has(to * (to - 1) / 2 + from)).map(move |to| [from, to])
    });
    Ok((vertices, Box::new(edges)))
}

pub(super) fn read_into(text: &str, graph: &mut Graph) -> Result<()> {
    let (vertices, mut edges) = read(text)?;
    let numbers: Vec<usize> = (0..vertices).map(|vertex| graph.vertex(&vertex.to_string())).collect();
    edges.try_for_each(|ends| {
        graph.join(Edge {
            ends: ends.map(|end| numbers[end]),
            colour: None,
            way: Way::Undirected,
            span: 0..text.len(),
        })
    })
}
