//! The coach, and what `explain` says to a student.

use crate::{json, output, upstar};

#[test]
fn the_coach_knows_misere_play_and_draws() {
    let coached = |game: &[&str], step| upstar(&[&["play", "--coach"], game].concat(), step).out;
    assert!(
        coached(&["Nim(2)", "--misere"], "heap 1: 2 -> 0")
            .contains("away a win. The move leaves Nim(0). Right then wins by having no move")
    );
    assert!(!coached(&["Nim(2)", "--misere"], "heap 1: 2 -> 1").contains("throws"));
    assert!(coached(&["Digraph(\"0->1, 0->0\")"], "go to 0").contains("Right then wins by going to 1"));
    assert!(coached(&["Digraph(\"0->1, 1->2, 0->0\")"], "go to 1").contains("away a draw"));
}

#[test]
fn the_coach_speaks_only_of_a_win_that_is_thrown_away() {
    let play = |game, script| upstar(&["play", game, "--coach"], script).out;
    let said = play("Nim(1, 2)", "heap 2: 2 -> 0\nyes\nheap 2: 2 -> 1\nhint\n");
    assert_eq!(said.matches("throws away a win").count(), 1, "{said}");
    assert!(
        said.contains("Right then wins by reducing heap 1 from 1 to 0") && said.contains("Taken back"),
        "{said}"
    );
    assert!(play("Nim(1, 2)", "heap 2: 2 -> 0\nno\n").contains("The engine wins"));
    assert!(!play("Nim(2, 2)", "heap 2: 2 -> 0\n").contains("throws away"));
}

#[test]
fn a_function_is_explained_as_itself_or_not_at_all() {
    for (expression, rule, words) in [
        ("NimSum(1, 2, 6)", "xor", "1 xor 2 xor 6 = 5"),
        ("Mex([0, 1, 3])", "mex", "2 is not"),
        ("Simplest(b => 3/4, a => 5/8)", "simplicity", "between 5/8 and 3/4"),
        ("SignExpansion(3/8)", "sign-expansion", "LRRL"),
        ("Birthday(3/4)", "birthday", "day 3"),
        ("RightStop({3|2||-1})", "stop", "which is -1"),
        ("Cool({3|-1}, 1)", "cooling", "{2|0}"),
        ("Cool({3|-1}, 5)", "cooling", "its mean, 1"),
        ("NimProduct(4, 4)", "no-working", "NimProduct"),
        ("IsNumber(*)", "no-working", "false"),
    ] {
        let answer = json(&["explain", expression]);
        assert_eq!(answer["value"], json(&["eval", expression])["text"]);
        let step = answer["steps"].as_array().unwrap().last().unwrap();
        assert!(step["rule"] == rule && step["text"].as_str().unwrap().contains(words), "{answer}");
    }
}

#[test]
fn positions_are_drawn_and_a_fragment_has_no_document() {
    let game = r##"Domineering("#..|..#") + Domineering(2, 1)"##;
    for (format, picture, start) in [
        ("text", "1 # . .", "game"),
        ("latex", "tikzpicture", "\\documentclass"),
        ("html", "<svg", "<!doctype"),
    ] {
        let whole = output(&["explain", game, "--depth", "1", "--format", format]);
        assert!(whole.contains(picture) && whole.trim_start().starts_with(start), "{whole}");
        assert!(!whole.contains("Domineering("), "{whole}");
        if format != "text" {
            let fragment = output(&["explain", game, "--depth", "1", "--format", format, "--fragment"]);
            assert!(whole.contains(&fragment) && !fragment.contains(start));
        }
    }
}

#[test]
fn a_function_of_a_game_shows_how_the_game_is_simplified() {
    let said = output(&["explain", "Mean({^|^})"]);
    assert!(said.find("reverses through").unwrap() < said.find("the mean is").unwrap(), "{said}");
}

#[test]
fn the_moves_of_an_impartial_game_are_listed_once() {
    assert_eq!(output(&["moves", "Nim(1, 2)"]).matches("heap 2: 2 -> 1").count(), 1);
    assert_eq!(output(&["moves", "{0|0} + 1"]).matches("game 1: move to 0").count(), 2);
}

#[test]
fn a_player_may_describe_a_move_or_give_its_row() {
    let played = |game, script| upstar(&["play", game], script).out;
    for typed in ["6 -> 3", "take 3 from heap 3", "(1,2,3)", "1", "row 1", "moves\n1"] {
        assert!(played("Nim(1, 2, 6)", typed).contains("You reduce heap 3 from 6 to 3."), "{typed}");
    }
    // A number that names a move is that move, until the rows have been shown.
    assert!(
        played("{5,2|9}", "2").contains("You move to 2.")
            && played("{5,2|9}", "row 1").contains("You move to 5.")
    );
    assert!(played("{5,1|9}", "moves\n1").contains("could mean \"row 1\" or \"move to 1\""));
    assert!(played("Nim(1, 2, 6)", "take 1").contains("say which"));
}
