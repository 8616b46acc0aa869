//! `upstar table`.

use crate::{json, output, upstar};

#[test]
fn the_first_range_is_the_rows_whatever_the_threads() {
    let expected =
        "m\\n |  1   2   3   4\n----+---------------\n  1 |  0   1   2   3\n  2 | -1   0   0   1\n";
    for threads in ["1", "3"] {
        let arguments = ["table", "Cutcake(m,n)", "--for", "m=1..2", "--for", "n=1..4", "--threads", threads];
        assert_eq!(output(&arguments), expected);
    }
}

#[test]
fn every_layout_keeps_its_cells_apart() {
    let table = |format| output(&["table", "{n,{9|n}|0}", "n % 2", "--for", "n=1..1", "--format", format]);
    assert_eq!(table("csv"), "n,\"{n,{9|n}|0}\",n % 2\n1,\"{1,{9|1}|0}\",1\n");
    assert_eq!(table("markdown").lines().last(), Some("| 1   | {1,{9\\|1}\\|0} | 1     |"));
    let latex = table("latex");
    assert!(latex.starts_with("\\begin{tabular}{c|cc}\n") && latex.contains("\\texttt{n \\% 2}"), "{latex}");
    assert!(latex.contains("$\\{1,\\{9 \\mid 1\\} \\mid 0\\}$"), "{latex}");
}

#[test]
fn ranges_have_steps_and_lists() {
    for (range, values) in [
        ("x=-1..1", "-1 0 1"),
        ("x = 1..=2", "1 2"),
        ("x=0..1 by 3/8", "0 3/8 3/4"),
        ("x=3..1 by -2", "3 1"),
        ("x=10^20..10^20", "100000000000000000000"),
        ("x=*,^,{1|0}", "* ^ {1|0}"),
        ("x=[2^k for k from 1 to 3]", "2 4 8"),
    ] {
        let csv = output(&["table", "x", "--for", range, "--format", "csv"]);
        let found: Vec<&str> = csv.lines().skip(1).map(|line| line.split_once(',').unwrap().1).collect();
        assert_eq!(found.join(" "), values, "{range}");
    }
}

#[test]
fn a_cell_that_fails_is_marked_and_the_rest_are_kept() {
    let run =
        upstar(&["table", "Domineering(n, n)", "--for", "n=1,12,1", "--timeout", "1", "--format", "csv"], "");
    assert_eq!((run.status, &*run.out), (3, "n,\"Domineering(n, n)\"\n1,0\n12,?\n1,0\n"));
    assert!(run.err.contains("for n = 12: the time limit"), "{}", run.err);

    let run = upstar(&["table", "1/n", "--for", "n=0..2", "--format", "csv"], "");
    assert_eq!((run.status, &*run.out), (1, "n,1/n\n0,!\n1,1\n2,1/2\n"));
}

#[test]
fn json_has_an_object_for_each_cell() {
    let last = json(&["table", "m - n", "--for", "m=1..2", "--for", "n=1..5"]);
    assert_eq!(last, serde_json::json!({"input": "m - n", "for": {"m": "2", "n": "5"}, "text": "-3"}));
}

#[test]
fn a_mistake_is_told_once_and_gives_no_table() {
    for (arguments, status, words) in [
        (&["n +", "--for", "n=1..9"][..], 1, "expected"),
        (&["Cutcak(n, n)", "--for", "n=1..9"], 1, "Cutcake"),
        (&["n", "--for", "1..9"], 1, "such as n=1..8"),
        (&["n", "--for", "n=9..1"], 1, "by -1"),
        (&["n", "--for", "n=1..2 by 0"], 1, "cannot be 0"),
        (&["v", "--for", "v=1..9"], 1, "cannot be a variable"),
        (&["n", "--for", "n=1..9", "--for", "n=1..9"], 1, "its own name"),
        (&["n", "--for", "n=1..10^30"], 3, "at most 1000000 cells"),
        (&["a", "--for", "a=1", "--for", "b=1", "--for", "c=1"], 2, "one range or two"),
    ] {
        let run = upstar(&[&["table"][..], arguments].concat(), "");
        assert_eq!((run.status, &*run.out, run.err.matches("error").count()), (status, "", 1), "{}", run.err);
        assert!(run.err.contains(words), "{}", run.err);
    }
}

#[test]
fn results_that_fill_the_memory_end_the_table() {
    let cell = format!("\"{}\"", "x".repeat(10_000));
    let run =
        upstar(&["table", &cell, "--for", "m=1..1000", "--for", "n=1..1000", "--memory=40M", "--json"], "");
    assert_eq!(run.status, 3);
    assert!(
        run.out.len() < 50 << 21,
        "each object has the cell twice, and there are {} bytes",
        run.out.len()
    );
    assert!(run.out.lines().last().unwrap().contains("the memory limit of 40M"));
}
