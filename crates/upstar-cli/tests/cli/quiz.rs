//! `quiz`: its problems, its hand-out and its key.

use std::collections::HashSet;
use std::process::Command;

use serde_json::Value as Json;
use upstar::internal::CATALOGUE;
use upstar::{Form, Format, Game, Player};
use upstar_calc::Calculator;
use upstar_calc::ask::{mark::Mark, quiz::Quiz};
use upstar_calc::teach::{Problem, ProblemKind, ProblemSet, Verdict};

use crate::naive::Tree;
use crate::{json, output, upstar};

fn request(topic: &str, count: usize, level: usize, kind: Option<ProblemKind>) -> Quiz {
    let topics = Vec::from_iter((!topic.is_empty()).then(|| topic.to_owned()));
    Quiz { topics, count: Some(count), level, seed: 11, kind, ..Quiz::default() }
}

fn problems(topic: &str, count: usize, level: usize, kind: Option<ProblemKind>) -> Vec<Problem> {
    crate::ask(request(topic, count, level, kind)).unwrap_or_else(|error| panic!("{topic}: {error}")).problems
}

fn read(expression: &str) -> Form {
    Calculator::new().evaluate(expression).unwrap().to_form().unwrap()
}

/// The model's tree for a game. A sum is added up there, which is far quicker than playing it out.
fn tree(game: &Form) -> Tree {
    game.components().iter().map(Tree::of_form).fold(Tree::of_game(Game::ZERO), Tree::plus)
}

fn verdict(problem: &Problem, answer: &str) -> Verdict {
    let (expression, answer) = (problem.expression.as_str().into(), answer.to_owned());
    crate::ask(Mark { expression, answer, kind: problem.kind, player: problem.player }).unwrap().verdict
}

/// The last column of the table that a key starts with.
fn printed_answers(set: &ProblemSet, format: Format) -> Vec<String> {
    let key = set.key().text(format);
    let mut lines = key.lines().skip_while(|line| !line.trim_start().starts_with("problem"));
    let start = lines.next().unwrap().find("answer").unwrap();
    lines.take(set.problems.len()).map(|line| line.chars().skip(start).collect()).collect()
}

/// Checks a problem's answer on the naive model. Where it is about moves, every move is put to the marker too.
fn check_naively(problem: &Problem) {
    let Problem { kind, expression, answer, games, .. } = problem;
    let (player, form) = (problem.player.map_or(Player::Left, Player::from), read(&games[0]));
    let (game, moves) = (tree(&form), Vec::from_iter(form.moves(player)));
    let outcome = |game: Tree, signs: [&'static str; 4]| {
        signs[2 * usize::from(game.wins_first(Player::Left)) + usize::from(game.wins_first(Player::Right))]
    };
    let after = |name: &str| tree(form.find_move(player, name).unwrap().after());
    let wins = |name: &str| !after(name).wins_first(player.opponent());
    let is_as_good = |g: Tree, h: Tree| if player == Player::Left { h.leq(g) } else { g.leq(h) };
    let is_best = |name: &str| game.options(player).into_iter().all(|other| is_as_good(after(name), other));
    let names = Vec::from_iter(moves.iter().map(|step| step.to_string()));
    let is_marked_as = |is_right: &dyn Fn(&str) -> bool| {
        names.iter().all(|name| {
            verdict(problem, name) == if is_right(name) { Verdict::Correct } else { Verdict::Wrong }
        })
    };
    let holds = match kind {
        ProblemKind::Value => game.is_worth(answer.parse::<Game>().unwrap()),
        ProblemKind::Winner => outcome(game, ["P", "R", "L", "N"]) == answer,
        ProblemKind::Compare => {
            let other = tree(&read(&games[1]));
            ["<>", ">", "<", "="][2 * usize::from(game.leq(other)) + usize::from(other.leq(game))] == answer
        }
        ProblemKind::Move => wins(answer) && is_marked_as(&wins),
        ProblemKind::Best => is_best(answer) && is_marked_as(&is_best),
        ProblemKind::Winning => {
            let winning =
                HashSet::<&str>::from_iter(names.iter().map(String::as_str).filter(|name| wins(name)));
            let fewer = answer.rsplit_once("; ").map_or("none", |it| it.0);
            winning == answer.split("; ").collect() && verdict(problem, fewer) == Verdict::Wrong
        }
        ProblemKind::Options => {
            let (options, value) = answer.split_once(" = ").unwrap();
            let listed = tree(&read(options));
            let covers = |g: Tree, h: Tree, it| {
                g.options(it).iter().all(|x| h.options(it).iter().any(|y| x.equals(*y)))
            };
            game.is_worth(value.parse().unwrap())
                && Player::BOTH.into_iter().all(|it| covers(game, listed, it) && covers(listed, game, it))
        }
        ProblemKind::Build if answer.contains(['L', 'R']) => {
            game.equals(tree(&read(&format!("CheckerStacks(\"{answer}\")"))))
        }
        ProblemKind::Build => game.equals(tree(&read(&format!("Nim({answer})")))),
    };
    assert!(holds, "{} of {expression} is not {answer}", kind.name());
}

#[test]
fn for_every_topic_and_kind_the_key_holds_on_the_naive_model_and_is_marked_correct() {
    let general = ["numbers", "mex", "forms", "sums"];
    let is_short = |example| Calculator::new().evaluate(example).unwrap().as_written().unwrap().is_short();
    let short = CATALOGUE.iter().filter(|ruleset| is_short(ruleset.example)).map(|ruleset| ruleset.name);
    let course = ["Nim", "CheckerStacks", "Hackenbush", "Cutcake", "Domineering"];
    let mut missing = Vec::new();
    for (topic, kind) in
        general.into_iter().chain(short).flat_map(|topic| ProblemKind::ALL.map(|kind| (topic, kind)))
    {
        let is_taught = general.contains(&topic) || course.contains(&topic);
        let set = match crate::ask(request(topic, if is_taught { 4 } else { 1 }, 2, Some(kind))) {
            Ok(set) => set,
            Err(error) => {
                assert!(error.to_string().contains("problems of the kind"), "{topic}: {error}");
                missing.extend(is_taught.then(|| format!("{topic} {}", kind.name())));
                continue;
            }
        };
        let [plain, unicode] = [Format::Text, Format::Unicode].map(|format| printed_answers(&set, format));
        for ((problem, plain), unicode) in set.problems.iter().zip(&plain).zip(&unicode) {
            check_naively(problem);
            // The solution of a move ends by saying it in words.
            let last = &problem.steps.last().unwrap().sentence;
            let said = last
                .split_once(" by ")
                .filter(|it| kind.has_player() && (kind == ProblemKind::Winning || !it.1.contains(" or ")));
            for answer in
                [&problem.answer, plain, unicode].map(String::as_str).into_iter().chain(said.map(|it| it.1))
            {
                assert_eq!(verdict(problem, answer), Verdict::Correct, "{}: {answer}", problem.question);
            }
        }
    }
    // No move in an impartial game loses least, and the stack for a cake is no puzzle.
    assert_eq!(missing, ["mex best", "Nim best", "Cutcake build"]);
}

#[test]
fn a_set_stays_within_its_theory() {
    let set = |arguments: &[&str]| {
        let text = output(
            &[&["quiz", "--json", "--seed", "3", "--count", "24", "--level", "3"], arguments].concat(),
        );
        Vec::from_iter(text.lines().map(|line| serde_json::from_str::<Json>(line).unwrap()))
    };
    let rules = |set: &[Json]| {
        HashSet::<String>::from_iter(
            set.iter()
                .flat_map(|it| it["steps"].as_array().unwrap())
                .map(|it| it["rule"].to_string().replace('"', "")),
        )
    };
    let values = |set: &[Json]| {
        Vec::from_iter(
            set.iter()
                .flat_map(|it| it["games"].as_array().unwrap())
                .map(|it| read(it.as_str().unwrap()).value()),
        )
    };
    let course = set(&[]);
    assert!(["reversal", "canonical", "colon"].iter().all(|rule| !rules(&course).contains(*rule)));
    assert!(values(&course).iter().all(|it| (*it - Game::from(it.mean())).to_nimber().is_some()));
    assert!(course.iter().all(|it| !it.to_string().contains("green") && !it.to_string().contains('^')));
    assert!(course.iter().filter(|it| it["topic"] == "mex").count() >= 3);
    let numbers = set(&["--within", "numbers"]);
    assert!(numbers.iter().all(|it| !it["steps"].to_string().contains('*')));
    assert!(values(&numbers).iter().all(|it| it.is_number()));
    assert!(values(&set(&["--within", "nimbers"])).iter().all(|it| it.to_nimber().is_some()));
    assert!(values(&set(&["Domineering", "--within", "switches"])).iter().any(|it| !it.is_numberish()));
    let refused = upstar(&["quiz", "Nim", "--within", "numbers"], "");
    assert!(refused.status == 1 && refused.err.contains("within the theory"), "{}", refused.err);
}

#[test]
fn a_key_uses_the_method_of_the_course_and_says_only_what_was_asked() {
    let key = |position| output(&["quiz", position]).split_once("Solutions").unwrap().1.to_owned();
    assert!(key(r#"CheckerStacks("LRRL")"#).contains("1 - 1/2 - 1/4 + 1/8 = 3/8"));
    assert!(key(r#"best: CheckerStacks("RRL", "L")"#).contains("-1 - 1 + 1/2 = -3/2"));
    assert!(!key("Nim(1, 2, 6)").contains("reduce") && key("move: Nim(1, 2, 6)").contains("6 xor 5 = 3"));
    let edges = |problem: &Problem| {
        ["blue", "red", "green"].map(|it| problem.expression.matches(it).count()).iter().sum::<usize>()
    };
    assert!(
        problems("Hackenbush", 5, 5, None).iter().all(|problem| problem.level == 5 && edges(problem) > 7)
    );
}

#[test]
fn a_teachers_own_positions_are_each_set_once_among_the_others() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("own.txt");
    std::fs::write(
        &file,
        "# Week 3\ng := Domineering(2, 2)\nwinner: g + 1\n\nmove for Right: {1|-1}\nCompare(g, 0)\n",
    )
    .unwrap();
    let set = |arguments: &[&str]| {
        let text = output(&[&["quiz", "--json", "--seed", "1"], arguments].concat());
        let line = |line| {
            let problem: Json = serde_json::from_str(line).unwrap();
            Vec::from_iter(["topic", "kind", "answer"].map(|field| problem[field].as_str().unwrap()))
                .join(" ")
        };
        Vec::from_iter(text.lines().map(line))
    };
    let own = ["position winner N", "position move move to -1", "position compare <>"];
    assert_eq!(set(&["-f", file.to_str().unwrap()]), own);
    let mixed = set(&["Nim", "Cutcake(3, 8)"]);
    assert!(mixed.len() == 10 && mixed[1] == "position value 3");
    assert_eq!(mixed.iter().filter(|it| it.starts_with("Nim ")).count(), 9);
    for (arguments, why) in [
        (&["Nim(1)", "--count", "2"][..], "add a topic"),
        (&["Nim(1)", "Nim(2)", "--count", "1"], "2 positions of your own"),
        (&["move: Nim(1, 1)"], "no winning move"),
        (&["on"], "in the problem on"),
        (&["Nim(1"], "in the problem Nim(1"),
        (&["Mex([0, 1])"], "call of Mex"),
        (&["build: {1|0}"], "only a number has a stack"),
    ] {
        let run = upstar(&[&["quiz"], arguments].concat(), "");
        assert!(run.status == 1 && run.err.contains(why), "{arguments:?}: {}", run.err);
    }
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
    let steps = |level| {
        problems("numbers", 4, level, None)
            .iter()
            .map(|it| it.solution.text(Format::Text).len())
            .sum::<usize>()
    };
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
    assert!(run.status == 1 && run.err.contains("numbers, mex, forms, sums, Nim,"), "{}", run.err);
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
    output(&["quiz", "--seed", "5", "--level", "3", "--title", "Zoë: 50% & more", "-o", &path("set.tex")]);
    assert!(read("set.tex").contains("\\begin{tikzpicture}") && !read("set.tex").contains("Domineering("));
    assert!(read("set.tex").contains("\\section*{Zoë: 50\\% \\& more}"));
    assert_eq!(read("set.tex").matches("\\hrulefill").count(), 11);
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
