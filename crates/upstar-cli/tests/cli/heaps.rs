//! `upstar heaps`, and heap games in the calculator.

use serde_json::json;

use crate::{json, output, upstar};

#[test]
fn a_period_is_reported_only_when_proved() {
    let kayles = json!({"rule": "Kayles", "heaps": 168, "largest": 8, "period": 12, "preperiod": 71});
    assert_eq!(json(&["heaps", "kayles"]), kayles);
    let short = json(&["heaps", "0.77", "--to", "166"]);
    assert_eq!(
        [&short["heaps"], &short["period"], &short["preperiod"]],
        [&json!(167), &json!(null), &json!(null)]
    );
    assert_eq!(json(&["heaps", "0.77", "--to", "10^18"])["period"], 12);
}

#[test]
fn an_arithmetic_period_has_a_saltus() {
    let kenyon = json(&["heaps", "0.3F", "--to", "10^18"]);
    assert_eq!([&kenyon["period"], &kenyon["preperiod"], &kenyon["saltus"]], [6, 0, 3]);
    assert_eq!(kenyon["largest"], 500_000_000_000_000_000u64);
    assert_eq!(json(&["heaps", "allbut", "2"])["rule"], "Subtraction([2], allbut => true)");
    assert_eq!(json(&["heaps", "LaskersNim", "--to", "4", "--values"])["values"], json!([0, 1, 2, 4, 3]));
    assert_eq!(json(&["heaps", "0.1F", "--to", "300"])["period"], json!(null));
}

#[test]
fn partizan_values_and_outcomes_each_have_their_period() {
    let found = json(&["heaps", "1,3/2,3", "--to", "4", "--values"]);
    assert_eq!(
        found["values"],
        json(&["heaps", found["rule"].as_str().unwrap(), "--to", "4", "--values"])["values"]
    );
    assert_eq!(found["values"][4], json(&["eval", "PartizanSubtraction([1, 3], [2, 3], 4)"])["text"]);
    assert_eq!([&found["period"], &found["outcome_period"]], [&json!(null), &json!(1)]);
    assert!(output(&["heaps", "1,3/2,3", "--to", "200"]).contains("\n200  | L        (long)\n"));
    let one_sided = json(&["heaps", "/2,5", "--to", "4", "--values"]);
    assert_eq!([&one_sided["period"], &one_sided["saltus"]], [2, -1]);
    assert_eq!(one_sided["values"], json!(["0", "0", "-1", "-1", "-2"]));
    assert_eq!(
        output(&["heaps", "1|2", "--to", "2", "--format", "csv"]),
        "heap,outcome,value\n0,P,0\n1,L,1\n2,N,{1|0}\n"
    );
}

#[test]
fn the_values_come_in_every_format() {
    let listing = |flags: &[&str]| output(&[&["heaps", "1,", "3,4", "--to", "3"], flags].concat());
    assert_eq!(listing(&["--format", "csv"]), "heap,value\n0,0\n1,1\n2,0\n3,1\n");
    assert!(listing(&[]).contains("   0 | 0 1 0 1\n"));
    assert!(listing(&["--format", "markdown"]).contains("|    0 | 0 | 1 | 0 | 1 |\n"));
    assert!(listing(&["--format", "latex"]).ends_with("0 & 0 & 1 & 0 & 1 \\\\\n\\end{tabular}\n"));
    assert_eq!(json(&["heaps", "1", "--to", "6", "--values"])["values"], json!([0, 1, 0, 1, 0, 1, 0]));
}

#[test]
fn a_plot_or_the_values_go_to_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str| {
        let path = folder.path().join(name);
        output(&["heaps", "0.6", "--to", "500", "-o", path.to_str().unwrap()]);
        std::fs::read_to_string(path).unwrap()
    };
    assert!(saved("plot.svg").contains("nim value in Octal("));
    assert_eq!(saved("values.csv"), output(&["heaps", "officers", "--to", "500", "--format", "csv"]));
}

#[test]
fn bad_input_and_limits_give_no_values() {
    let runs: [(&[&str], i32, &str); 11] = [
        (&["0.7G"], 1, "0 to 7"),
        (&["1,3/x"], 1, "'x'"),
        (&["PartizanSubtraction([1], [2], 5)"], 1, "without a position"),
        (&["Subtraction([1, 3], 4)"], 1, "without a position"),
        (&["Domineering(2, 2)"], 1, "without a position"),
        (&["077"], 1, "0.77"),
        (&["1/2", "-o", "plot.svg"], 1, ".csv"),
        (&["1,0"], 1, "at least 1"),
        (&["0.77", "--to", "-3"], 2, "give a heap"),
        (&["0.77", "-o", "plot.gif"], 2, ".svg"),
        (&["0.007", "--to", "10^9", "--timeout", "2"], 3, "prove no period"),
    ];
    for (arguments, status, message) in runs {
        let run = upstar(&[&["heaps"], arguments].concat(), "");
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{arguments:?}");
        assert!(run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn the_moves_of_a_huge_heap_read_back() {
    for game in
        ["Kayles(10^18)", "Octal(\"0.137\")(10^30 + 1) + *2", "-Subtraction([1, 3, 4], [10^18 + 3, 1])"]
    {
        let answer = json(&["moves", game, "--player", "left"]);
        let moves = answer["moves"].as_array().unwrap();
        assert_eq!(moves[0]["wins"], true, "{game}");
        for step in moves {
            assert_eq!(json(&["eval", step["position"].as_str().unwrap()])["text"], step["value"]);
        }
    }
}
