//! Texts with no edge in them. Any word can name a vertex, so the name of a graph or of a file would pass for one.

use super::{Graph, graph6};
use crate::error::excerpt;
use crate::{Error, Result};

const EXTENSIONS: [&str; 11] =
    ["csv", "tsv", "txt", "dot", "gv", "json", "g6", "s6", "edges", "edgelist", "xlsx"];

/// Whether a word could be meant as a whole graph. One letter cannot, and nor can the first vertex of any graph.
fn could_be_a_graph(word: &str) -> bool {
    let mut letters = word.chars();
    !matches!((letters.next(), letters.next()), (Some(only), None) if only.is_alphabetic() || "01".contains(only))
}

fn is_file_name(text: &str) -> bool {
    let has_extension = |(_, last): (&str, &str)| EXTENSIONS.iter().any(|it| last.eq_ignore_ascii_case(it));
    text.rsplit_once('.').is_some_and(has_extension) && !text.contains([',', ';', '\n'])
}

/// Whether a list of this one item, as it is printed, needs a comma in order to be read as a list.
pub(crate) fn needs_comma(item: &str) -> bool {
    let is_name = !item.is_empty() && item.chars().all(|it| it.is_alphanumeric() || "._".contains(it));
    is_name && could_be_a_graph(item) || is_file_name(item)
}

pub(super) fn check_not_a_file_name(text: &str) -> Result<()> {
    if !is_file_name(text.trim()) {
        return Ok(());
    }
    let name = excerpt(text.trim());
    Err(Error::new(format!(
        "this is the name of a file, not a graph; to read the file, write Load(\"{name}\")"
    )))
}

/// Refuses a list of vertices alone, which was read from `text`, if something else may have been meant.
pub(super) fn check_vertices(text: &str, graph: &Graph) -> Result<()> {
    if !graph.edges.is_empty() || graph.grounded || graph.tints.iter().any(Option::is_some) {
        return Ok(());
    }
    let lines = Vec::from_iter(graph6::content(text));
    let message = match lines[..] {
        [line] if graph.names.len() == 1 && !line.contains([',', ';']) && could_be_a_graph(line) => {
            let (name, offer) = (excerpt(line), offer(line));
            format!(
                "{name} could be a whole graph or the name of one vertex; for a graph, write {offer}, and for one vertex, \"{name},\""
            )
        }
        // Such as K3,3 or 0,1.
        [line] if graph.names.len() > 1 && is_crowded(line) => format!(
            "'{}' could be meant as a graph with edges; write an edge as 0-1, and separate vertices as 0, 1",
            excerpt(line)
        ),
        [_, _, ..] if lines.iter().any(|line| graph6::is_code(line)) => {
            "some of these lines are graphs in graph6, and some are not; give one graph, on one line".into()
        }
        // Such as the rows of an adjacency matrix.
        [_, _, ..] if !text.contains(',') && lines.iter().any(|line| could_be_a_graph(line)) => {
            "none of these lines is an edge; write an edge as 0-1, and separate vertices as 0, 1".into()
        }
        _ => return Ok(()),
    };
    Err(Error::new(message))
}

/// Whether two names have only a comma or a semicolon between them, as the ends of an edge have in CSV.
fn is_crowded(line: &str) -> bool {
    line.split([',', ';']).skip(1).any(|item| item.starts_with(|first: char| !first.is_whitespace()))
}

/// How to write the graph that a name may stand for.
fn offer(name: &str) -> String {
    if graph6::is_code(name) {
        return format!("Graph6({:?})", excerpt(name));
    }
    let size = name.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let family = match name[..name.len() - size.len()].trim_end_matches(['_', '{']) {
        "K" => "CompleteGraph",
        "C" => "CycleGraph",
        "P" | "" => "PathGraph",
        "S" => "StarGraph",
        _ => "",
    };
    match size.trim_end_matches('}').parse::<u32>() {
        Ok(size) if !family.is_empty() => format!("{family}({size})"),
        _ => "its edges or a family such as CompleteGraph(4)".into(),
    }
}
