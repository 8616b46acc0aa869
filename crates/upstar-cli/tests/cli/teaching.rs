//! `quiz`, `mark`, the coach, and what `explain` says to a student.

use std::collections::HashSet;
use std::process::Command;

use serde_json::Value as Json;
use upstar::internal::CATALOGUE;
use upstar::{Form, Game, Player};
use upstar_calc::Calculator;
use upstar_calc::ask::{mark::Mark, quiz::Quiz};
use upstar_calc::teach::{Problem, ProblemKind};

use crate::naive::Tree;
use crate::{json, output, upstar};

fn problems(topic: &str, count: usize, level: usize, kind: Option<ProblemKind>) -> Vec<Problem> {
    let request = Quiz { topics: vec![topic.into()], count, level, seed: 11, kind };
    crate::ask(request).unwrap_or_else(|error| panic!("{topic}: {error}")).problems
}

fn read(expression: &str) -> Form {
    Calculator::new().evaluate(expression).unwrap().to_form().unwrap()
}

#[test]
fn the_answers_of_every_topic_hold_on_the_naive_model_and_are_marked_correct() {
    let general = ["numbers", "forms", "sums"].map(|topic| (topic, 14));
    let mut kinds = HashSet::new();
    let is_short = |example| Calculator::new().evaluate(example).unwrap().as_written().unwrap().is_short();
    let short = CATALOGUE.iter().filter(|ruleset| is_short(ruleset.example));
    for (topic, count) in general.into_iter().chain(short.map(|ruleset| (ruleset.name, 3))) {
        for problem in problems(topic, count, 2, None) {
            let Problem { kind, expression, answer, games, .. } = &problem;
            let player = problem.player.map_or(Player::Left, Player::from);
            let games = Vec::from_iter(games.iter().map(|game| read(game)));
            let game = Tree::of_form(&games[0]);
            let outcome = |game: Tree, signs: [&'static str; 4]| {
                signs[2 * usize::from(game.wins_first(Player::Left))
                    + usize::from(game.wins_first(Player::Right))]
            };
            let holds = match kind {
                ProblemKind::Value => game.is_worth(answer.parse::<Game>().unwrap()),
                ProblemKind::Winner => outcome(game, ["P", "R", "L", "N"]) == answer,
                ProblemKind::Compare => {
                    outcome(game.plus(Tree::of_form(&games[1]).negative()), ["=", "<", ">", "<>"]) == answer
                }
                ProblemKind::Move => !Tree::of_form(games[0].find_move(player, answer).unwrap().after())
                    .wins_first(player.opponent()),
            };
            assert!(holds, "{expression} is not {answer}");
            assert!(games.len() > 1 || Tree::of_form(&read(expression)) == game, "{expression}");
            let request = Mark {
                expression: expression.as_str().into(),
                answer: answer.clone(),
                kind: *kind,
                player: problem.player,
            };
            assert!(crate::ask(request).unwrap().simplest, "{expression}: {answer}");
            kinds.insert(*kind);
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_set_has_its_level_varied_answers_and_no_mirror_images() {
    let set = problems("Domineering", 15, 2, Some(ProblemKind::Value));
    assert!(set.iter().all(|problem| problem.level == 2));
    assert!(set.iter().filter(|problem| problem.answer == "0").count() <= 3);
    let mut seen = HashSet::new();
    for problem in set.iter().filter(|problem| read(&problem.games[0]).is_position()) {
        let mut board =
            Vec::from_iter(problem.expression.split('"').nth(1).unwrap().split('|').map(Vec::from));
        assert!(!seen.contains(&board), "{}", problem.expression);
        for turn in 0..8 {
            board.reverse();
            if turn != 3 {
                board =
                    (0..board[0].len()).map(|column| board.iter().map(|row| row[column]).collect()).collect();
            }
            seen.insert(board.clone());
        }
    }
    let steps = |level| problems("numbers", 4, level, None).iter().map(|it| it.steps.len()).sum::<usize>();
    assert!(steps(1) < steps(3) && steps(3) < steps(5));
}

#[test]
fn a_seed_gives_one_set_and_an_unknown_topic_lists_the_known() {
    let set = |seed| output(&["quiz", "nim", "forms", "--count", "4", "--seed", seed, "--json"]);
    assert!(set("1") == set("1") && set("1") != set("2"));
    let first: Json = serde_json::from_str(set("1").lines().next().unwrap()).unwrap();
    assert_eq!(
        (&first["topic"], &first["kind"], &first["level"]),
        (&"Nim".into(), &"value".into(), &2.into())
    );
    assert_eq!(json(&["eval", first["expression"].as_str().unwrap()])["text"], first["answer"]);
    let run = upstar(&["quiz", "chess"], "");
    assert!(run.status == 1 && run.err.contains("numbers, forms, sums, Nim,"), "{}", run.err);
    let loopy = upstar(&["quiz", "FoxAndGeese"], "");
    assert!(loopy.status == 1 && loopy.err.contains("is loopy") && !run.err.contains("Fox"), "{}", loopy.err);
}

#[test]
fn a_set_is_a_whole_document_with_pictures() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let read = |name: &str| std::fs::read_to_string(path(name)).unwrap();
    output(&["quiz", "--seed", "5", "--level", "3", "-o", &path("set.html"), "--key", &path("key.md")]);
    assert!(read("set.html").starts_with("<!doctype") && read("set.html").contains("<svg"));
    assert!(!read("set.html").contains("Answer") && read("key.md").matches("Answer: ").count() == 10);
    output(&["quiz", "--seed", "5", "--level", "3", "-o", &path("set.tex")]);
    assert!(read("set.tex").contains("\\begin{tikzpicture}") && !read("set.tex").contains("Domineering("));
    assert!(read("set.tex").contains("\\nopagebreak\\medskip\n{\\leftskip=0em\n\\noindent Find"));
    // It is compiled only where LaTeX and TikZ are installed.
    if Command::new("kpsewhich").arg("tikz.sty").output().is_ok_and(|found| found.status.success()) {
        let mut latex = Command::new("pdflatex");
        let run = latex
            .args(["-interaction=nonstopmode", "-halt-on-error", "set.tex"])
            .current_dir(&folder)
            .output();
        assert!(
            run.unwrap().status.success() && !read("set.log").contains("Overfull"),
            "{}",
            read("set.log")
        );
    }
}

fn marked(arguments: &[&str]) -> Json {
    let run = upstar(&[&["mark", "--json"], arguments].concat(), "");
    let verdict: Json = serde_json::from_str(&run.out).unwrap();
    assert_eq!(run.status, i32::from(verdict["correct"] != true), "{arguments:?}");
    verdict
}

#[test]
fn a_wrong_value_is_refuted_by_a_winning_move_and_its_slip_is_named() {
    for (game, given, slip) in [
        ("{1/4|1}", "5/8", "mean of the options"),
        ("Domineering(1, 4)", "2", "players exchanged"),
        ("Nim(1, 2, 6)", "*9", "plain sum"),
        ("NimSum(1, 2, 6)", "9", "plain sum"),
        ("{^|^}", "^*", "missed reversal"),
        ("Nim(1, 2)", "3", "not the number 3"),
        ("Cutcake(2, 4)", "{2|0}", "confused"),
    ] {
        let reason = marked(&[game, given])["reason"].as_str().unwrap().to_owned();
        assert!(reason.contains(slip), "{reason}");
        let (before, rest) = reason.split_once(", moving first, wins it with ").unwrap();
        let winner = if before.ends_with("Left") { Player::Left } else { Player::Right };
        let step = (read(game) - read(given)).find_move(winner, rest.split_once(". So").unwrap().0).unwrap();
        assert!(!Tree::of_form(step.after()).wins_first(winner.opponent()), "{reason}");
    }
    assert_eq!(marked(&["1/3", "0.333"])["correct"], false);
}

#[test]
fn an_equal_answer_is_simplest_or_is_told_its_next_step() {
    for (game, given, undone) in [
        ("{0|1}", "0.5", ""),
        ("{0|*}", "{0|*}", ""),
        ("{1/2|1/2}", "* + 1/2", ""),
        ("{3|1}", "2+-1", ""),
        ("{0|1}", "2/4", "lowest terms"),
        ("{0|1}", "{0|1}", "simplicity rule"),
        ("{0|1}", "1/4 + 1/4", "added up"),
        ("+-1", "{1,0|-1}", "dominated"),
        ("{^|^}", "{^|^}", "reversible"),
        ("{2|0}", "{{1|}|0}", "simplicity rule"),
        ("Nim(3)", "Nim(3)", "worked out"),
    ] {
        let verdict = marked(&[game, given]);
        assert!(verdict["correct"] == true && verdict["simplest"] == undone.is_empty(), "{given}: {verdict}");
        assert!(verdict["reason"].as_str().unwrap().contains(undone), "{verdict}");
    }
}

#[test]
fn other_kinds_are_marked_and_an_unreadable_answer_is_an_error() {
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
