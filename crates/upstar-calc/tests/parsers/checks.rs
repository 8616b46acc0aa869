//! What must hold of each parser on any input. The fuzz targets run these too.

use std::time::Duration;

use upstar::internal::Ledger;
use upstar::{Budget, Format, Player};
use upstar_calc::ask::verify::Verify;
use upstar_calc::ask::{Context, Request};
use upstar_calc::formats::mcgs::TestFile;
use upstar_calc::formats::pickle::{self, Foreign, Node};
use upstar_calc::{Calculator, Error, ErrorKind, Value};

/// Longer texts are not read back.
const LONGEST: usize = 5000;

/// Its place is within the source, and can be shown.
fn reported(error: &Error, source: &str) {
    assert!(error.span().is_none_or(|span| span.start <= span.end && span.end <= source.len()), "{error:?}");
    _ = error.underline(source);
}

/// What was printed, read again; unless that passes a limit.
fn reread(text: &str) -> Option<Value> {
    let read = Calculator::new().evaluate(text);
    read.inspect_err(|error| assert_eq!(error.kind(), ErrorKind::Limit, "{text} does not read back: {error}"))
        .ok()
}

/// A game's expression reads back as a game with the same value and the same moves.
fn written_reads_back(game: &Value) {
    let Some(text) =
        game.as_written().ok().map(|_| game.expression(LONGEST)).filter(|text| text.len() <= LONGEST)
    else {
        return;
    };
    let Some(again) = reread(&text) else { return };
    let moves = |game: &Value| {
        let form = game.as_written().ok().filter(|form| form.is_short())?;
        Some(Player::BOTH.map(|player| form.moves(player).take(50).count()))
    };
    // The value `1+^3` reads back as a sum, with some dominated moves.
    assert!(moves(&again) == moves(game) || text.contains("+^") || text.contains("+v"), "{text}");
    let [ours, theirs] = [game, &again].map(|it| it.abbreviated(Format::Text, LONGEST));
    assert!(ours == theirs || are_equal_and_loopy(game, &again), "{text}");
}

/// Where a side is no stopper, equal values may print differently.
fn are_equal_and_loopy(a: &Value, b: &Value) -> bool {
    let is_wild = |it: upstar::loopy::LoopyGame| Player::BOTH.iter().any(|&player| it.side(player).is_none());
    a.to_loopy_game().ok().zip(b.to_loopy_game().ok()).is_some_and(|(a, b)| is_wild(a) && a == b)
}

/// Expressions, in text, Unicode and LaTeX.
pub fn expression(source: &str) {
    let Ok(value) = Calculator::new().evaluate(source).inspect_err(|error| reported(error, source)) else {
        return;
    };
    // A string may spell a game, but it prints as a string.
    if let Value::Game(_) = value {
        written_reads_back(&value);
    }
    let Ok(text) = value.abbreviated(Format::Text, LONGEST) else { return };
    for printed in [Format::Text, Format::Unicode, Format::Latex].map(|format| value.format(format)) {
        reread(&printed).inspect(|again| {
            assert!(again.to_string() == text || are_equal_and_loopy(&value, again), "{printed}")
        });
    }
}

fn positions(rulesets: &[&str], text: &str) {
    let read = |name: &&str| Calculator::new().call(name, vec![text.to_owned().into()]).ok();
    let games: Vec<Value> = rulesets.iter().filter_map(read).collect();
    // Every text is compared before any value is sought, since that may use up the time.
    for game in &games {
        let text = game.expression(usize::MAX);
        _ = reread(&text);
    }
    games.iter().for_each(written_reads_back);
}

/// Grids, strips, herds and stacks.
pub fn board(text: &str) {
    let is_board = |it: &upstar::internal::Parameter| ["grid", "strip", "row", "stack"].contains(&it.name);
    let boards = upstar::internal::CATALOGUE
        .iter()
        .filter(|it| it.signatures.iter().any(|it| it.iter().any(is_board)));
    positions(&boards.map(|it| it.name).collect::<Vec<_>>(), text);
}

/// The rules of a `Rewrite`, and on the last line its board.
pub fn patterns(text: &str) {
    let Some((rules, board)) = text.trim_end().rsplit_once('\n') else { return };
    let arguments = [rules, board].map(|text| text.to_owned().into());
    _ = Calculator::new().call("Rewrite", arguments.into()).inspect(written_reads_back);
}

/// Walks, edge lists, CSV, DOT and graph6.
pub fn graph(text: &str) {
    positions(&["Hackenbush", "Snort", "ArcKayles", "PartizanArcKayles", "Geography", "Digraph"], text);
}

/// MCGS's test files. A command passes just when its answer prints as its expectation does.
pub fn mcgs(text: &str) {
    let Ok(file) = TestFile::read(text).inspect_err(|error| reported(error, text)) else { return };
    for command in &file.commands {
        assert!((1..=1 + text.matches('\n').count()).contains(&command.line));
        let report = command.run(&Budget::new());
        let is_as_expected = report.answer.is_some() && report.answer == report.expected;
        assert_eq!(report.status == upstar_calc::formats::mcgs::Status::Passed, is_as_expected, "{report:?}");
    }
}

/// The nodes of a pickle, as JSON.
pub fn pickle(text: &str) {
    let read = serde_json::from_str::<Vec<Node>>(text).ok().and_then(|nodes| pickle::load(&nodes, &[]).ok());
    let Some(game) = read.filter(|game| game.as_written().is_ok()) else { return };
    for is_value in [false, true] {
        let foreign = Foreign { is_one: |_| false, as_variables: |write| (write(), Vec::new()) };
        match pickle::load(&pickle::dump(&game, is_value, foreign).0, &[]) {
            Ok(again) => {
                assert_eq!(again.abbreviated(Format::Text, LONGEST), game.abbreviated(Format::Text, LONGEST))
            }
            Err(error) => assert_eq!(error.kind(), ErrorKind::Limit, "{error}"),
        }
    }
}

/// The workbench's questions.
pub fn request(text: &str) {
    let Ok(question) = text.parse::<Request>() else { return };
    let answer = question.answer(&Budget::new(), Some(Duration::from_millis(10)));
    let answer: serde_json::Value = serde_json::from_str(&answer).expect("an answer is JSON");
    let listed = |key: &str| answer[key].as_array().into_iter().flatten();
    let positions = listed("moves").chain([&answer["move"]]).map(|step| &step["position"]);
    let printed = positions.chain(listed("terms").map(|term| &term["expression"])).chain([&answer["text"]]);
    for text in printed.filter_map(|text| text.as_str()).filter(|text| !text.ends_with("...")).take(20) {
        _ = reread(text);
    }
}

/// Certificates. What one proves is true.
pub fn proof(text: &str) {
    if let Ok(verdict) =
        Context::new(&mut Calculator::new()).ask(&Verify { certificate: text.to_owned().into() })
        && verdict.valid
        && let Some(truth) = reread(&upstar::internal::respelled(&verdict.claim))
    {
        assert_eq!(truth.to_string(), "true", "{}", verdict.claim);
    }
}

/// The records of a checkpoint, without the header and the checksum that no fuzzer could get past. They are refused as
/// damaged, or else they can be saved and read again with nothing lost.
pub fn checkpoint(mut bytes: &[u8]) {
    let mut saved = Vec::new();
    match Ledger::copy(&mut bytes, &mut saved) {
        Ok(results) => {
            let again = Ledger::copy(&mut &saved[..], &mut std::io::sink());
            assert_eq!(again.expect("what was saved reads back"), results);
        }
        Err(error) => assert_eq!(error.kind(), std::io::ErrorKind::InvalidData, "{error}"),
    }
}
