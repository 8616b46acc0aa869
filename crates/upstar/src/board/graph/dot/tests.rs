//! DOT against Graphviz's own reading.

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

use fastrand::Rng;

use super::super::Coloured::{Edges, Vertices};
use super::super::tests::listed;
use super::super::{Graph, colour_named};

#[test]
fn edges_are_read_as_graphviz_reads_them() {
    for (body, wanted) in [
        ("edge[color=red]; 0--a,b [color=blue]", "0-a Blue, 0-b Blue"),
        ("edge[color=blue]; subgraph s{a b} 0--subgraph s{}", "0-a Blue, 0-b Blue"),
        ("subgraph s{edge[color=red]} edge[color=blue] subgraph s{0--a}", "0-a Red"),
        ("0--a[key=k]; a--0[color=red,key=k]; 0--a[color=blue]", "0-a Red, 0-a Blue"),
        ("0--\"x\" + \"y\"[color=\"#0000ffff\"]; \"x\\\ny\"--<z>[color=\"/x11/red\"]", "0-xy Blue, xy-z Red"),
        ("0--a[color=\"0.667 1.000 1.000\"]", "0-a Blue"),
        // These are not Graphviz's, but can mean only one thing.
        ("0->1a[Colour=L], 1a--b[color=“r”]", "0-1a Blue, 1a-b Red"),
    ] {
        assert_eq!(listed(&format!("graph {{ {body} }}"), Edges), wanted, "{body}");
    }
    for (text, words) in [
        ("graph{0--a[color=\"red:blue\"]}", "not a colour"),
        ("graph{edge[color=red] 0--a[color=\"\"]}", "needs a colour"),
        ("strict graph{0--a[color=red] 0--a[color=blue,key=k]}", "already has this edge"),
    ] {
        assert!(listed(text, Edges).contains(words), "{text}");
    }
}

#[test]
fn a_vertex_has_the_colour_that_shows_most() {
    for (attributes, wanted) in [
        ("fillcolor=blue,style=filled,color=black", "a Blue"),
        ("fillcolor=blue,style=\"rounded,filled\",color=red", "a Blue"),
        ("color=red,fillcolor=blue", "a Red"),
        ("color=red,fillcolor=white,style=filled", "a Red"),
        ("color=green", ""),
    ] {
        assert_eq!(listed(&format!("graph{{a[{attributes}]}}"), Vertices), wanted, "{attributes}");
    }
}

struct Generator {
    rng: Rng,
    is_strict: bool,
    link: &'static str,
}

impl Generator {
    fn one_of(&mut self, texts: &[&'static str]) -> &'static str {
        texts[self.rng.usize(..texts.len())]
    }

    fn several(&mut self, most: usize, joint: &str, mut one: impl FnMut(&mut Self) -> String) -> String {
        (0..self.rng.usize(1..=most)).map(|_| one(self)).collect::<Vec<_>>().join(joint)
    }

    fn attributes(&mut self) -> String {
        let mut settings = vec![
            "color=red",
            "color=\"blue\"",
            "color=\"re\"+\"d\"",
            "fillcolor=blue",
            "fillcolor=red",
            "style=filled",
            "style=solid",
            "label=<<b>]</b>>",
            "label=\"color=\\\"\\\\\"",
            "weight=-.5",
        ];
        settings.extend(["key=k", "key=\"j\""].iter().filter(|_| !self.is_strict));
        let joint = self.one_of(&[",", ";", " ", "]["]);
        format!("[{}]", self.several(3, joint, |it| it.one_of(&settings).into()))
    }

    fn end(&mut self, depth: usize) -> String {
        const NAMES: [&str; 13] = [
            "a",
            "\"a\"",
            "b:n",
            "b",
            "c:p:sw",
            "xy",
            "\"x\"+\n\"y\"",
            "\"x\\\ny\"",
            "7",
            "1.5",
            "é",
            "\"node\"",
            "A",
        ];
        if depth == 0 || self.rng.u8(..3) > 0 {
            return self.several(2, ",", |it| it.one_of(&NAMES).into());
        }
        format!(
            "{}{{{}}}",
            self.one_of(&["", "subgraph", "subgraph s", "SubGraph \"s\"", "subgraph t"]),
            self.body(depth - 1)
        )
    }

    fn body(&mut self, depth: usize) -> String {
        let joint = self.one_of(&[";", "\n", " /* -- */ ", " // }\n", "\n# {\n"]);
        self.several(4, joint, |it| match it.rng.u8(..8) {
            0..=2 => it.one_of(&["edge", "node", "EDGE", "Node", "graph"]).to_owned() + &it.attributes(),
            3 => "color=red".to_owned(),
            _ => {
                it.several(3, it.link, |it| it.end(depth))
                    + &if it.rng.bool() { it.attributes() } else { String::new() }
            }
        })
    }
}

fn random_graph(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let (is_strict, (kind, link)) =
        (rng.u8(..3) == 0, [("graph", "--"), ("digraph", " -> ")][rng.usize(..2)]);
    let body = Generator { rng, is_strict, link }.body(2);
    format!("{}{kind} {{ edge[color=green] {body} }}\n", if is_strict { "strict " } else { "" })
}

/// Every vertex and edge with its colour, in a fixed order.
fn ours(text: &str) -> Vec<String> {
    let [tinted, joined] = [Vertices, Edges]
        .map(|coloured| Graph::read(text, coloured).unwrap_or_else(|error| panic!("{error}: {text}")));
    let vertices = tinted.names.iter().zip(&tinted.tints).map(|(name, tint)| format!("{name} {tint:?}"));
    let edges = joined.edges.iter().map(|edge| {
        let mut ends = edge.ends.map(|end| &joined.names[end]);
        ends.sort();
        format!("{ends:?} {:?}", edge.colour)
    });
    let mut all: Vec<String> = vertices.chain(edges).collect();
    all.sort();
    all
}

/// The vertices and edges that Graphviz finds, from what [`LISTING`] prints.
fn theirs(listing: &str) -> Vec<String> {
    let item = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [from, to, colour] => format!("{:?} {:?}", [from.min(to), from.max(to)], colour_named(colour)),
        [name, outline, fill, style] => {
            let shown =
                if !fill.is_empty() && (style == "filled" || outline.is_empty()) { fill } else { outline };
            format!("{name} {:?}", colour_named(shown))
        }
        _ => panic!("{line}"),
    };
    let mut all: Vec<String> = listing.lines().map(item).collect();
    all.sort();
    all
}

const LISTING: &str = r#"
N { printf("%s\t%s\t%s\t%s\n", name, aget($, "color"), aget($, "fillcolor"), aget($, "style")) }
E { printf("%s\t%s\t%s\n", tail.name, head.name, aget($, "color")) }
END_G { print("end") }"#;

#[test]
fn generated_graphs_are_read_as_graphviz_reads_them() {
    let graphs: Vec<String> = (0..1000).map(random_graph).collect();
    let gvpr =
        Command::new("gvpr").args(["-q", LISTING]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut gvpr = match gvpr {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return eprintln!("skipped: Graphviz is not installed");
        }
        started => started.unwrap(),
    };
    let (mut input, text) = (gvpr.stdin.take().unwrap(), graphs.concat());
    std::thread::spawn(move || input.write_all(text.as_bytes()));
    let output = String::from_utf8(gvpr.wait_with_output().unwrap().stdout).unwrap();
    let listings: Vec<&str> = output.split_terminator("end\n").collect();
    for (graph, listing) in graphs.iter().zip(&listings) {
        assert_eq!(ours(graph), theirs(listing), "{graph}");
    }
    assert_eq!(listings.len(), graphs.len());
}
