//! Passing a game to a function never changes an answer, and calls share their work where the form cannot matter.

use upstar::Budget;
use upstar::internal::Kind;
use upstar_calc::language::builtins;
use upstar_calc::{Calculator, within};

use crate::{output, upstar};

/// The text of the last result, or nothing if it is refused.
fn result(source: &str) -> Option<String> {
    within(&Budget::new(), || Ok(Calculator::new().evaluate(source)?.to_string())).ok()
}

#[test]
fn every_function_of_a_game_gives_the_same_through_a_function_of_the_user() {
    let mut compared = 0;
    for (_, builtin) in builtins().filter(|(_, it)| it.ruleset().is_none()) {
        let parameters = builtin.signatures()[0];
        if parameters.first().is_none_or(|first| first.kind != Kind::Game) {
            continue;
        }
        let rest: String =
            parameters[1..].iter().map(|it| if it.kind == Kind::Player { ", Left" } else { ", 1" }).collect();
        for game in ["1 - 1", "1 - 1/2", "-(1/2 + 1/2)", "0 + 0"] {
            for outer in ["", "Written"] {
                let call = |game: &str| format!("{}({game}{rest})", builtin.name);
                let direct = result(&format!("{outer}({})", call(game)));
                assert_eq!(
                    result(&format!("f(G) := {}; {outer}(f({game}))", call("G"))),
                    direct,
                    "{}",
                    call(game)
                );
                compared += usize::from(direct.is_some());
            }
        }
    }
    assert!(compared > 300);
}

#[test]
fn a_form_survives_every_way_of_passing_it() {
    assert_eq!(result("(1 - 1) : 1").unwrap(), "1/2");
    for source in [
        "p(x) := x : 1; p(1-1)",
        "p(x) := x : 1; q(y) := p(y); q(1-1)",
        "p(x) := x : 1; q(y) := p(y - 1); q(1)",
        "same(x) := x; same(1-1) : 1",
        "less(x) := x - 1; less(1) : 1",
        "p(x) := x : 1; apply(f, x) := f(x); apply(p, 1-1)",
        "p(x) := x : 1; apply(f, x) := f(x); both(x) := apply(p, x); both(1-1)",
        "p(x) := x : 1; each(x) := [f(x) for f in [p]][1]; each(1-1)",
        "first(list) := list[1] : 1; first([1-1, 2])",
        "all(list) := [x : 1 for x in list][1]; all([1-1])",
        "p(a, b) := a : b; p(b => 1, a => 1-1)",
        "p(x) := x.OrdinalSum(1); (1-1).p",
        "keep(x, k) := if k == 0 then x else keep(x, k - 1); keep(1-1, 3) : 1",
        "down(x) := if x > 0 then down(x - 1) else x : 1; down(1)",
        "p(x) := x; q(x) := p(x); q(1-1); p(x) := x : 1; q(1-1)",
    ] {
        assert_eq!(result(source).as_deref(), Some("1/2"), "{source}");
    }
}

#[test]
fn recurrences_share_their_calls() {
    // With no sharing, each of these would make more than 2^60 calls.
    for (source, value) in [
        ("f(n) := if n < 2 then n else f(n - 1) + f(n - 1 - 1); f(100 - 10)", "2880067194370816120"),
        ("f(n) := if n < 2 then 1 else Max(f(n - 1), f(n - 2)) + 1; f(99 + 1)", "100"),
        ("f(n, s) := if n == 0 then s else Max(f(n - 1, s + 1), f(n - 1, s - 1)); f(70, -1)", "69"),
        ("f(r, n) := if n < 2 then r(n).NimValue else Max(f(r, n - 1), f(r, n - 2)); f(Nim, 100)", "1"),
        ("a(n) := if n < 2 then n else b(n - 1) + b(n - 2); b(n) := a(n); a(90)", "2880067194370816120"),
    ] {
        assert_eq!(output(&["eval", source, "--memory", "200M"]).lines().last(), Some(value), "{source}");
    }
}

#[test]
fn a_long_list_is_passed_without_being_read_again() {
    // Reading it at every call would take 10^10 steps.
    let source = "long := 1..100000; item(list, i) := list[i]; Length([item(long, i) for i in long])";
    assert_eq!(output(&["eval", source]).lines().last(), Some("100000"));
}

#[test]
fn a_single_equals_names_a_result_unless_both_sides_are_names() {
    assert_eq!(output(&["eval", "G = *1 + *2 + *6; G + *1; H = G + 0; G = H"]), "*5\n*4\n*5\ntrue\n");
}

#[test]
fn a_claim_in_which_a_function_has_swallowed_a_position_is_refused() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("proof");
    let prove = |claim: &str| {
        upstar(&["prove", &format!("G := Domineering(2, 2); {claim}"), "-o", path.to_str().unwrap()], "")
    };
    for claim in [
        "Temperature(G) == 1",
        "CanonicalForm(G) == +-1",
        "t := G.Mean; t == 0",
        "f(x) := Mean(x); f(G) + G == +-1",
        "(if G > 0 then 1 else 0) == 0",
        "Mean(\"Domineering(2, 2)\") == 0",
    ] {
        let run = prove(claim);
        assert!(
            run.status == 1 && run.err.contains("could not show") && !path.exists(),
            "{claim}: {}",
            run.err
        );
    }
    assert_eq!(prove("twice(x) := x + x; twice(G) == Mean({1|-1})").status, 0);
}
