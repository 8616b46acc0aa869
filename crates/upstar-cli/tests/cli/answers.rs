//! `mark` on one answer, written as students write them.

use serde_json::Value as Json;
use upstar::{Form, Player};
use upstar_calc::Calculator;
use upstar_calc::ask::mark::Mark;
use upstar_calc::teach::Marked;
use upstar_calc::teach::Verdict::{self, Blank, Correct, Unreadable, Unsimplified, Wrong};

use crate::naive::Tree;
use crate::upstar;

fn read(expression: &str) -> Form {
    Calculator::new().evaluate(expression).unwrap().to_form().unwrap()
}

fn mark(kind: &str, game: &str, answer: &str) -> Marked {
    let request =
        Mark { expression: game.into(), answer: answer.into(), kind: kind.parse().unwrap(), player: None };
    crate::ask(request).unwrap()
}

/// Each row is a game, a verdict, and the answers that get it with ` ¦ ` between them.
fn assert_verdicts(kind: &str, rows: &[(&str, Verdict, &str)]) {
    let answers = rows.iter().flat_map(|row| row.2.split(" ¦ ").map(move |answer| (row.0, row.1, answer)));
    let faults = answers.filter_map(|(game, wanted, answer)| {
        let Marked { verdict, reason, .. } = mark(kind, game, answer);
        (verdict != wanted).then(|| format!("{game}: {answer} is {verdict:?}, not {wanted:?}. {reason}"))
    });
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn values_are_read_as_students_write_them() {
    assert_verdicts(
        "value",
        &[
            (
                "{1|2}",
                Correct,
                "1 1/2 ¦ G = 3/2 ¦ 3/2 = G ¦ 1,5 ¦ 1.5. ¦ 1 + 1/2 = 3/2 ¦ The value is 1½. ¦ $\\frac{3}{2}$",
            ),
            ("{-4|-3}", Correct, "-3 1/2 ¦ −3,5 ¦ minus 7/2 ¦ \"-7/2\""),
            ("{1|}", Correct, "0 + 2 = 2 ¦ 2. ¦ two ¦ +2"),
            ("{1/4|1/2}", Correct, "0.375 ¦ 0,375"),
            ("{-1|0}", Correct, "-0,5"),
            ("Nim(4)", Correct, "* 4 ¦ star 4 ¦ Star4 ¦ ∗4"),
            ("{0|*}", Correct, "up ¦ ↑"),
            ("{0,*|0}", Correct, "up star ¦ up*"),
            ("{1,0|-1}", Correct, "+/-1 ¦ ±1"),
            ("{0|1}", Wrong, "1/3 ¦ 0.333 ¦ 1/3* ¦ {0|1} ¦ { 0 | 1 } ¦ 1/2 = 1 ¦ omega"),
            ("{-1,0|1}", Wrong, "{0,-1|1}"),
            ("Nim(1, 2)", Wrong, "1/3 ¦ Nim(2, 1) ¦ Nim(1,2)"),
            ("NimSum(1, 2)", Wrong, "NimSum(1,2)"),
            ("{0|1}", Unsimplified, "2/4 ¦ 3/6 ¦ 1 - 1/2"),
            ("{0|1}", Blank, " ¦ - ¦ ?"),
            (
                "{0|1}",
                Unreadable,
                "half ¦ 1/2 or 1 ¦ x = 1 or x = 1/2 ¦ not 1/2 ¦ 1/2; 1 ¦ {1| ¦ true ¦ 1/0 ¦ 0, 5",
            ),
            ("{999|}", Unreadable, "1,000"),
            ("1 + Nim(2)", Unreadable, "1 * 2"),
        ],
    );
}

#[test]
fn winners_and_comparisons_are_read_only_if_every_word_agrees() {
    assert_verdicts(
        "winner",
        &[
            (
                "1",
                Correct,
                "L ¦ Left wins ¦ Blue ¦ left. ¦ Left wins, whoever starts (L) ¦ Left, no matter who starts ¦ Right loses",
            ),
            (
                "*",
                Correct,
                "first player ¦ N-position ¦ Whoever starts wins (N). ¦ next ¦ The 1st player wins ¦ second player loses",
            ),
            ("0", Correct, "second ¦ P ¦ Whoever starts loses (P) ¦ whoever goes second ¦ previous player"),
            ("0", Wrong, "Whoever starts wins ¦ Left ¦ N"),
            (
                "1",
                Unreadable,
                "Left wins going first ¦ not Right ¦ L or N ¦ L (N) ¦ player 1 ¦ me ¦ 1 ¦ Left, whoever starts wins ¦ wins",
            ),
        ],
    );
    assert_verdicts(
        "compare",
        &[
            (
                "Compare(1, 0)",
                Correct,
                "> ¦ G > H ¦ H < G ¦ greater ¦ g is greater than h ¦ H is smaller ¦ less than G",
            ),
            ("Compare(1, 0)", Wrong, "H > G ¦ less ¦ H is greater ¦ = ¦ fuzzy"),
            (
                "Compare(*, 0)",
                Correct,
                "confused ¦ fuzzy ¦ G || H ¦ G <> H (confused) ¦ G and H are incomparable",
            ),
            ("Compare(0, 0)", Correct, "= ¦ G == H ¦ they are equal"),
            (
                "Compare(1, 0)",
                Unreadable,
                "G >= H ¦ G ≥ H ¦ G != H ¦ G ¦ not less ¦ G > G ¦ G - H > 1 ¦ G > H or G = H",
            ),
        ],
    );
}

#[test]
fn a_move_is_read_by_what_it_does_or_leaves() {
    let nim = "6 -> 3 ¦ 6→3 ¦ 6 to 3 ¦ take 3 from heap 3 ¦ take 3 from 6 ¦ Remove 3 counters from the heap of 6. ¦ \
        third heap to 3 ¦ heap 3: take 3 ¦ 6-3=3 ¦ (1,2,3) ¦ 1, 2, 3 ¦ Nim(3,2,1) ¦ (1,2,6) -> (1,2,3) ¦ 3 6 3 ¦ 0";
    assert_verdicts(
        "move",
        &[
            ("Nim(1, 2, 6)", Correct, nim),
            ("Nim(1, 2, 6)", Wrong, "2 -> 0 ¦ take all of heap 3 ¦ (1,2,6) ¦ (1,2,2) ¦ none"),
            (
                "Nim(1, 2, 6)",
                Unreadable,
                "take 1 ¦ 6 -> 7 ¦ take 3 from heap 3 leaving 2 ¦ do not take 3 from heap 3 ¦ heap 3",
            ),
            // In brackets this is the position. Without them it is also short for `heap 1: 3 -> 2`.
            ("Nim(3, 3, 2)", Correct, "(1,3,2) ¦ 3 -> 1"),
            ("Nim(3, 3, 2)", Unreadable, "1 3 2"),
            ("Nim(10^18, 5)", Correct, "1000000000000000000 -> 5"),
            ("Domineering(2, 3)", Correct, "b1-b2 ¦ B2 B1 ¦ b1b2 ¦ I place a domino on b1 and b2 ¦ 2"),
            ("Domineering(2, 3)", Wrong, "a1-a2 ¦ a1-b1"),
            ("Cutcake(3, 8)", Correct, "3x2 + 3x6 ¦ 3×6 and 3×2"),
            (r#"Hackenbush("lrl")"#, Correct, "2-3 ¦ cut the edge from 3 to 2 ¦ 1/2"),
            (r#"Hackenbush("0-a blue, a-b red")"#, Correct, "cut 0-a"),
            ("{1|0} + Nim(1)", Correct, "game 1: move to 1 ¦ move to 1 in the first game ¦ 1* ¦ 1 + Nim(1)"),
            ("{1/2,-1|2}", Correct, "0.5 ¦ to 1/2"),
        ],
    );
    assert_verdicts(
        "best",
        &[
            (
                r#"CheckerStacks("LLRL", "RL")"#,
                Correct,
                "take the top checker of stack 1 ¦ LLR, RL ¦ 1 ¦ 4th checker",
            ),
            (r#"CheckerStacks("LLRL", "RL")"#, Wrong, "checker 2 of stack 2 ¦ 3/4"),
            (r#"CheckerStacks("LLRL", "RL")"#, Unreadable, "top checker ¦ take checker 2"),
        ],
    );
    assert_verdicts(
        "winning",
        &[
            ("Nim(3, 5, 7)", Correct, "3->2, 5->4, 7->6 ¦ 7->6; 3->2; 5->4 ¦ (2,5,7), (3,4,7) and (3,5,6)"),
            ("Nim(3, 5, 7)", Wrong, "3->2 and 5->4 ¦ 3->2, 3->2, 3->2 ¦ 3->2, 5->4, 7->6, 7->0 ¦ none"),
            ("Nim(3, 5, 7)", Unreadable, "0 ¦ 3->2, 5->4, the other one"),
            ("Nim(1, 1)", Correct, "none ¦ There are no winning moves."),
        ],
    );
}

#[test]
fn options_and_what_is_built_are_marked() {
    assert_verdicts(
        "options",
        &[
            ("Nim(1, 2)", Correct, "{0,*,*2} = *3 ¦ mex{0,1,2} = 3 ¦ *2, 0, *; mex *3"),
            ("Nim(1, 2)", Unsimplified, "0, 1, 2 ¦ *3"),
            ("Nim(1, 2)", Wrong, "{0,*2} = * ¦ {0,*,*2} = *4 ¦ {0,*,*2,*4} = *3 ¦ *2"),
            (r#"Hackenbush("lrl")"#, Correct, "{1/2, 0 | 1} = 0.75"),
            (r#"Hackenbush("lrl")"#, Wrong, "{1/2|1} = 3/4 ¦ {1|0,1/2} = 3/4"),
            (r#"Hackenbush("lrl")"#, Unreadable, "0, 1/2, 1 = 3/4"),
        ],
    );
    assert_verdicts(
        "build",
        &[
            ("3/4", Correct, r#"LRL ¦ brb ¦ blue, red, blue ¦ L R L ¦ +-+ ¦ CheckerStacks("LRL")"#),
            ("3/4", Wrong, "LLR ¦ 3/4"),
            ("3/4", Unreadable, "LR L ¦ L(RL) ¦ a tall one"),
            ("Nim(1, 2, 6)", Correct, "5 ¦ *5 ¦ Nim(5) ¦ add a heap of 5 counters"),
            ("Nim(1, 2, 6)", Wrong, "9 ¦ Nim(1, 2, 6)"),
        ],
    );
}

#[test]
fn feedback_starts_with_a_slip_only_where_one_fits() {
    for (game, given, slip) in [
        ("{1/4|1}", "5/8", "the mean of the options"),
        ("Domineering(1, 4)", "2", "exchanging the players"),
        ("Nim(1, 2, 6)", "*9", "the plain sum in place of XOR"),
        ("NimSum(1, 2, 6)", "9", "the plain sum in place of XOR"),
        ("{^|^}", "^*", "a missed reversal"),
        ("Nim(1, 2)", "3", "a number in place of a nimber"),
        ("Nim(1, 2, 6)", "5*", "the star after the number"),
        (r#"CheckerStacks("LRL")"#, "1", "counting without halving"),
        (r#"Hackenbush("llr") - Hackenbush("r")"#, "2", "counting without halving"),
        ("{0,*,*3}", "*4", "the largest plus one for the mex"),
        ("Mex([0, 1, 3])", "4", "the largest plus one for the mex"),
        ("{1|7}", "3", "an integer that is not the nearest to 0"),
        ("{-3|}", "-2", "one beyond the only option"),
        ("{|5/2}", "3/2", "one beyond the only option"),
        ("{1/2|1/2}", "1/2", ""),
        ("{1|7}", "9", ""),
    ] {
        let marked = mark("value", game, given);
        assert_eq!((marked.verdict, marked.slip.unwrap_or("")), (Wrong, slip), "{game}");
        assert_eq!(marked.reason.starts_with("If the value"), slip.is_empty(), "{}", marked.reason);
    }
    let reason = mark("move", "Nim(1, 2)", "2 -> 0").reason;
    assert_eq!(
        reason,
        "The move leaves Nim(1, 0), which is worth *. Right then wins by reducing heap 1 from 1 to 0."
    );
}

#[test]
fn a_wrong_value_is_refuted_by_a_move_that_wins() {
    for (game, given) in [
        ("{1/4|1}", "1"),
        ("Domineering(1, 4)", "2"),
        ("Nim(1, 2, 6)", "*3"),
        ("Cutcake(2, 4)", "0"),
        ("{^|^}", "0"),
    ] {
        let (reason, difference) = (mark("value", game, given).reason, format!("{game} - ({given})"));
        let (before, rest) = reason.split_once(", moving first, wins by ").unwrap();
        let winner = if before.ends_with("Left") { Player::Left } else { Player::Right };
        let (expression, name) = (difference.as_str().into(), rest.split_once(". So").unwrap().0.into());
        let step = crate::ask(upstar_calc::ask::named::Named {
            expression,
            player: winner.into(),
            name,
            listed: false,
        });
        assert!(
            !Tree::of_form(&read(&step.unwrap().step.position)).wins_first(winner.opponent()),
            "{reason}"
        );
    }
    assert!(
        mark("value", "{1/4|1}", "5/8")
            .reason
            .contains("wins by moving from -5/8 to -1/2. So 5/8 is too large.")
    );
}

fn marked(arguments: &[&str]) -> Json {
    let run = upstar(&[&["mark", "--json"], arguments].concat(), "");
    let verdict: Json = serde_json::from_str(&run.out).unwrap();
    assert_eq!(run.status, i32::from(verdict["correct"] != true), "{arguments:?}");
    verdict
}

#[test]
fn an_equal_answer_is_simplest_or_is_told_its_next_step() {
    for (game, given, undone) in [
        ("{0|1}", "0.5", ""),
        ("{0|*}", "{0|*}", ""),
        ("{1/2|1/2}", "* + 1/2", ""),
        ("{3|1}", "2+-1", ""),
        ("{0|1}", "2/4", "lowest terms"),
        ("{0|2}", "{0|3}", "simplicity rule"),
        ("{0|1}", "1/4 + 1/4", "added up"),
        ("+-1", "{1,0|-1}", "dominated"),
        ("^ + ^ + *", "{^|^}", "reversible"),
        ("{2|0}", "{{1|}|0}", "simplicity rule"),
        ("Nim(1, 2)", "Nim(3)", "worked out"),
    ] {
        let verdict = marked(&[game, given]);
        assert!(verdict["correct"] == true && verdict["simplest"] == undone.is_empty(), "{given}: {verdict}");
        assert!(verdict["reason"].as_str().unwrap().contains(undone), "{verdict}");
    }
}

#[test]
fn other_kinds_are_marked_and_an_unreadable_answer_has_an_error() {
    let reason = |arguments: &[&str]| marked(arguments)["reason"].as_str().unwrap().to_owned();
    assert!(reason(&["OutcomeClass(^*)", "L"]).contains("Moving first, Right wins"));
    assert!(reason(&["Compare(^, *)", ">"]).contains("confused"));
    assert!(
        reason(&["Nim(1, 2)", "heap 2: 2 -> 0", "--kind", "move"])
            .contains("Right then wins by reducing heap 1")
    );
    assert_eq!(marked(&["Nim(1, 1)", "second", "--kind", "winner"])["correct"], true);
    for given in ["{1|", "half", "true", "1; 2", "", r#"Load("a")"#] {
        let verdict = marked(&["1", given]);
        assert!(verdict["error"].is_object() && verdict["correct"].is_null(), "{given}: {verdict}");
        assert_eq!(verdict["verdict"], if given.is_empty() { "blank" } else { "unreadable" });
    }
}

#[test]
fn loopy_infinite_and_misere_values_are_marked() {
    for (expression, right, wrong) in [
        ("over + under", "over & under", "0"),
        ("dud", "on & off", "on"),
        ("Nim(omega, 3)", "*(omega + 3)", "*3"),
        ("CheckerStacks(\"(L)((R))\")", "omega^(1/2)", "omega"),
        ("*[2,1]", "0", "*"),
    ] {
        assert_eq!(marked(&[expression, right])["correct"], true, "{expression}");
        assert_eq!(marked(&[expression, wrong])["correct"], false, "{expression}");
    }
}

#[test]
fn any_jumble_gets_a_verdict_and_one_with_an_unknown_word_is_never_marked() {
    let tokens = "0 1 2 3 6 - -> = , ; ( ) { } | * / + : . a1 b2 3x2 LR heap stack take from to game first mex none and or left é ¦";
    let (tokens, mut rng) = (Vec::from_iter(tokens.split(' ')), fastrand::Rng::with_seed(29));
    let games = [
        "Nim(1, 2, 6)",
        "Domineering(2, 2) + {1|0}",
        r#"CheckerStacks("LR", "LL")"#,
        r#"Hackenbush("0-1 blue, 0-2 blue, 0-1 blue")"#,
    ];
    for _ in 0..3000 {
        let (game, kind) = (
            games[rng.usize(..4)],
            ["value", "winner", "move", "best", "winning", "options"][rng.usize(..6)],
        );
        let mut words = Vec::from_iter((0..rng.usize(1..6)).map(|_| tokens[rng.usize(..tokens.len())]));
        let marked = mark(kind, game, &words.join(if rng.bool() { " " } else { "" }));
        assert_eq!(marked.error.is_some(), matches!(marked.verdict, Unreadable | Blank));
        words.insert(rng.usize(..=words.len()), "perhaps");
        // What stands before the last `=` is working, and is not read.
        let is_working = words.contains(&"=")
            || (kind == "options" && words.iter().any(|it| [";", "->", "mex"].contains(it)));
        assert!(is_working || mark(kind, game, &words.join(" ")).verdict == Unreadable, "{game}: {words:?}");
    }
}
