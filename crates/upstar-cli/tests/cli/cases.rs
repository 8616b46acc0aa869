//! Expressions with their right answers. Each file says where its answers come from.
//!
//! After the tab, `=TEXT` is printed exactly, `!WORD` is in the error, and anything else is an
//! expression that prints the same.

use serde_json::Value;

use crate::upstar;

/// The answer to each expression, from one process.
pub fn answers(expressions: &[&str], flags: &[&str]) -> Vec<Value> {
    let run = upstar(&[&["eval", "--json"], flags, &["--"], expressions].concat(), "");
    let answers: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers.len(), expressions.len(), "{}", run.err);
    answers
}

fn texts(answers: &[Value]) -> Vec<&str> {
    answers.iter().filter_map(|answer| answer["text"].as_str()).collect()
}

fn check(file: &str) {
    let rows = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let (expressions, expected): (Vec<&str>, Vec<&str>) =
        rows.map(|row| row.split_once('\t').unwrap()).unzip();
    let references: Vec<&str> =
        expected.iter().map(|&it| if it.starts_with(['=', '!']) { "0" } else { it }).collect();
    let (got, references) = (answers(&expressions, &[]), answers(&references, &[]));
    let mut wrong = Vec::new();
    for ((answer, expected), reference) in got.iter().zip(expected).zip(references) {
        let message = answer["error"]["message"].as_str().map(str::to_lowercase);
        let is_right = match (expected.strip_prefix('!'), expected.strip_prefix('=')) {
            (Some(word), _) => message.is_some_and(|message| message.contains(&word.to_lowercase())),
            (_, Some(text)) => answer["text"] == text,
            _ => message.is_none() && answer["text"] == reference["text"],
        };
        if !is_right {
            wrong.push(format!("wanted {expected}, but got {answer}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));

    let printed = texts(&got);
    for format in ["text", "unicode", "latex"] {
        let written = answers(&printed, &["--format", format]);
        assert_eq!(texts(&answers(&texts(&written), &[])), printed, "{format} does not read back");
    }
}

macro_rules! files {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            check(include_str!(concat!("../cases/", stringify!($name), ".tsv")));
        }
    )*};
}
files!(analysis, boards, calculator, course, extremes, faults, forms, infinite, notation, values);
files!(formulas, spellings);
files!(loopy);
files!(misere);
files!(misreadings);
files!(patterns);
files!(readers);
files!(transfinite);
files!(rulesets);
