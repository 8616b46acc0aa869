//! The commands on games in which play need not end.

use serde_json::{Value, json};

use crate::{output, upstar};

#[test]
fn a_move_wins_draws_or_loses_and_the_quickest_win_comes_first() {
    let game = r#"Digraph("s->far L, far->s R, s->end L, s->trap L, trap->end R, s->ring L, ring->ring")"#;
    let moves = crate::json(&["moves", game, "--player", "left"]);
    let results =
        moves["moves"].as_array().unwrap().iter().map(|it| json!([it["move"], it["result"], it["wins"]]));
    let wanted = json!([
        ["go to end", "win", true],
        ["go to far", "win", true],
        ["go to ring", "draw", false],
        ["go to trap", "loss", false]
    ]);
    assert_eq!(results.collect::<Value>(), wanted);
    assert_eq!(crate::json(&["solve", "tis", "--first", "left"])["result"], "draw");
    assert_eq!(crate::json(&["solve", "tis"])["outcome"], "PHat");
}

#[test]
fn a_repeated_position_is_a_draw_unless_it_was_taken_back() {
    let game = r#"Digraph("0->1 blue, 1->2 red, 2->3 blue, 3->0 red")"#;
    assert!(!upstar(&["play", game], "1\nundo\n1\n").out.contains("draw"));
    assert!(upstar(&["play", game], "1\n3\n").out.contains("draw by repetition"));
}

#[test]
fn a_value_whose_sides_are_no_stoppers_reads_back_equal() {
    // Bach's carousel has sides that are no stoppers, and a sum of two has many cycles.
    let sum = "2 * g{*,{1*|1*,{0,{1|1,g}|0}}|*}";
    let printed = output(&["eval", sum]);
    assert_eq!(upstar(&["eval"], &format!("{sum} == ({})", printed.trim())).out, "true\n");
}

#[test]
fn a_variable_hides_a_name_and_a_label_hides_a_variable() {
    let run = upstar(&["eval"], "upon := 3; upon*2; pass := 1; {pass|}; a := 5; a{{|a}|}; D := 2; D + 1");
    assert_eq!(Vec::from_iter(run.out.lines().skip(1).step_by(2)), ["6", "2", "1 & 0", "3"]);
}

#[test]
fn a_large_graph_with_no_cycle_is_a_short_game() {
    let mut rng = fastrand::Rng::with_seed(5);
    let path = Vec::from_iter((0..1001).map(|vertex| format!("a{vertex}->a{}", vertex + 1))).join(", ");
    assert_eq!(crate::output(&["eval", &format!("G := Digraph(\"{path}\"); MisereOutcome(G)")]), "*\nP\n");
    for _ in 0..10 {
        let mut arrow = |from: usize| {
            format!("{from}->{} {}", rng.usize(from + 1..=9), ["blue", "red", "green"][rng.usize(..3)])
        };
        let small = Vec::from_iter((0..27).map(|index| arrow(index / 3))).join(", ");
        // The path is out of the token's reach, so it changes only how the game is searched.
        let [searched, large] = [small.clone(), format!("{small}, {path}")].map(|graph| {
            let game = format!("Digraph(\"{graph}\")");
            let wins = |player| crate::json(&["solve", &game, "--first", player])["wins"].take();
            (crate::output(&["eval", &format!("OutcomeClass({game})"), &game]), wins("left"), wins("right"))
        });
        assert_eq!(searched, large, "{small}");
    }
}
