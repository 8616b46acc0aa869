//! Positions that are read from files, and those that earlier releases stored.

use upstar_calc::ask::verify::Verify;

use crate::{json, output};

#[test]
fn a_file_in_graph6_is_one_graph() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("path.g6");
    std::fs::write(&file, "Ch\r\n").unwrap();
    assert_eq!(output(&["eval", &format!("Snort(Load({file:?})) == Snort(PathGraph(4))")]), "true\n");
}

#[test]
fn a_lone_vertex_is_printed_so_that_it_reads_back() {
    for ruleset in ["Snort", "Col", "NodeKayles"] {
        for name in ["K4", "Ch", "7", "a", "L", "b.csv"] {
            let moves =
                json(&["moves", &format!("{ruleset}(\"{name}, other\")"), "--player", "left"]).to_string();
            let comma = if name == "a" { "" } else { "," };
            assert!(moves.contains(&format!("{ruleset}(\\\"{name}{comma}\\\")")), "{moves}");
            assert_eq!(output(&["eval", &format!("{ruleset}(\"{name}{comma}\")")]), "*\n");
        }
    }
}

#[test]
fn a_certificate_of_the_first_format_still_holds_its_lone_vertices_and_parts_of_bars() {
    for text in [include_str!("lone-vertices-format-1.proof"), include_str!("chomp-format-1.proof")] {
        let verdict = crate::ask(Verify { certificate: text.to_string().into() }).unwrap();
        assert!(verdict.valid, "{verdict:?}");
    }
}

#[test]
fn a_pickle_of_the_first_format_still_holds_its_lone_vertex_or_its_bar_with_holes() {
    let lone = [(r#"Snort("K4")"#, "*"), (r#"Geography("Paris")"#, "0"), (r#"-Col("7")"#, "*")];
    for (text, value) in lone.into_iter().chain([(r#"Chomp("....|p..#")"#, "*5")]) {
        let node = ("expression".to_owned(), text.to_owned(), Vec::new(), Vec::new());
        assert_eq!(upstar_calc::formats::pickle::load(&[node], &[]).unwrap().to_string(), value);
    }
}
