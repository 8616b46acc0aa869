//! Edge lists as spreadsheets and graph editors save them.

use super::Coloured::{self, Edges, Vertices};
use super::Graph;

/// The edges and then the tints, in the order read; or the error.
pub(super) fn listed(text: &str, coloured: Coloured) -> String {
    let graph = match Graph::read(text, coloured) {
        Ok(graph) => graph,
        Err(error) => return format!("error: {error}"),
    };
    let edges = graph.edges.iter().map(|edge| {
        let [from, to] = edge.ends.map(|end| &graph.names[end]);
        format!("{from}-{to}{}", edge.colour.map_or(String::new(), |colour| format!(" {colour:?}")))
    });
    let tints = graph
        .names
        .iter()
        .zip(&graph.tints)
        .filter_map(|(name, tint)| Some(format!("{name} {:?}", (*tint)?)));
    edges.chain(tints).collect::<Vec<_>>().join(", ")
}

#[test]
fn different_cells_are_different_vertices() {
    for (text, wanted) in [
        ("from,to,colour\n0,1,b\n1,\"1,000\",r", "0-1 Blue, 1-1_000 Red"),
        ("0;1;b\n1;1.000;r", "0-1 Blue, 1-1.000 Red"),
        ("0,a,b\na,a',r", "0-a Blue, a-a_ Red"),
        ("0,\"a;b\",b\n\"a;b\",\"a|b\",r", "0-a_b Blue, a_b-a_b_2 Red"),
        ("0.000,1.000,b\n1,'2',r", "0-1 Blue, 1-2 Red"),
    ] {
        assert_eq!(listed(text, Edges), wanted, "{text}");
    }
}

#[test]
fn a_row_may_start_like_a_comment() {
    for (text, coloured, wanted) in [
        ("from,to,colour\n0,#1,b\n#1,#2,r\n#3,#2,g", Edges, "0-_1 Blue, _1-_2 Red, _3-_2 Green"),
        ("#1,0,b\n%2,0,r", Edges, "_1-0 Blue, _2-0 Red"),
        ("from,to\n#1,#2\n#2,#3", Vertices, "_1-_2, _2-_3"),
        ("#from,to,colour\n0,1,b\n# 1,2,r\n#so, \"that is all\n1,3,g", Edges, "0-1 Blue, 1-3 Green"),
        ("from,to\n#source,to\n#kite,v2\na,b\n#c,b", Vertices, "a-b, _c-b"),
        ("\"Week 3, kite\"\n0,1", Vertices, "0-1"),
        ("#u,v\n0,1\n#a path, of two\n1,2", Vertices, "0-1, 1-2"),
    ] {
        assert_eq!(listed(text, coloured), wanted, "{text}");
    }
    assert!(listed("0,1,b\n#1,2,r", Edges).starts_with("error: this could be a comment or an edge"));
}

#[test]
fn a_quoted_cell_may_run_over_lines() {
    for text in [
        "from,to,colour,note\n0,1,b,\"two\n\n# lines, and \"\"more\"\"\"\n1,2,r,",
        "note;from;to;colour\r\n\"one\r\n0;5;g\";0;1;b\r\n;1;2;r\r\n",
        "from,to,colour,\"a\nnote\"\n0,1,b,x\n1,2,r,y",
        // A quote that is never closed swallows nothing.
        "from,to,colour,note\n0,1,b,\"open\n1,2,r,",
        "from,to,colour,note\n0,1,b,\"open\n1,2,r,\"again",
    ] {
        assert_eq!(listed(text, Edges), "0-1 Blue, 1-2 Red", "{text}");
    }
}

#[test]
fn gephis_type_is_no_colour() {
    let gephi = "Source,Target,Type,Id,Label,Weight";
    assert_eq!(listed(&format!("{gephi},color\n0,1,Undirected,0,,1.0,blue"), Edges), "0-1 Blue");
    assert_eq!(listed(&format!("{gephi}\n0,1,Undirected,0,,1.0\n1,2,Directed,1,,1.0"), Vertices), "0-1, 1-2");
    assert_eq!(listed("from,to,type\n0,1,red", Edges), "0-1 Red");
    assert!(listed("from,to,type\n0,1,rde", Edges).contains("'rde' is not a colour"));
}
