//! Nothing of the user's is written over, cut short or pushed off the page.

use std::fs;

use tempfile::TempDir;

use crate::{json, output};

/// The exit status and the errors of a command that is run in a folder.
fn run_in(folder: &TempDir, line: &str) -> (i32, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_upstar"));
    let run = command.current_dir(folder).args(line.split(' ')).output().unwrap();
    (run.status.code().unwrap(), String::from_utf8(run.stderr).unwrap())
}

#[test]
fn an_output_is_never_one_of_the_inputs() {
    const EDGES: &str = "0,1,blue\n";
    for (name, text, line) in [
        ("g.csv", EDGES, r#"moves Hackenbush(Load("g.csv")) -o g.csv"#),
        ("g.csv", EDGES, r#"moves Hackenbush(Load("./g.csv")) -o inner/../g.csv"#),
        ("g.csv", EDGES, r#"table Hackenbush(Load("g.csv")) n --for n=1 -o g.csv"#),
        ("g.tex", EDGES, r#"draw Hackenbush(Load("g.tex")) -o g.tex"#),
        ("g.csv", EDGES, r#"prove Hackenbush(Load("g.csv"))>0 -o g.csv"#),
        ("g.csv", EDGES, r#"find Hackenbush --value Hackenbush(Load("g.csv")) -o g.csv"#),
        ("empty", "", "eval -f empty --checkpoint ./empty"),
        ("graphs", "A_\n", "sweep Snort --graphs graphs --out ./graphs"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("inner")).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        let (status, errors) = run_in(&folder, line);
        assert!(status != 0 && errors.contains("is an input"), "{line}: {errors}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text, "{line}");
    }
}

#[test]
fn two_outputs_never_share_a_file() {
    for line in ["quiz -o set.txt --key ./set.txt", "heaps 0.77 -o a.csv --checkpoint ./a.csv"] {
        let folder = TempDir::new().unwrap();
        let (status, errors) = run_in(&folder, line);
        assert!(status == 2 && errors.contains("a file of its own"), "{line}: {errors}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_an_input_is_that_input() {
    let folder = TempDir::new().unwrap();
    let [file, soft, hard] = ["g.csv", "soft.csv", "hard.csv"].map(|name| folder.path().join(name));
    fs::write(&file, "0,1,blue\n").unwrap();
    std::os::unix::fs::symlink(&file, soft).and_then(|()| fs::hard_link(&file, hard)).unwrap();
    for name in ["soft.csv", "hard.csv"] {
        assert!(
            run_in(&folder, &format!(r#"moves Hackenbush(Load("g.csv")) -o {name}"#))
                .1
                .contains("is an input")
        );
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_a_device_is_written_to() {
    let folder = TempDir::new().unwrap();
    for (name, line) in [
        ("old.csv", "table n --for n=1..2000"),
        ("old.csv", "heaps 0.77 --to 2000"),
        ("old.svg", "draw 'Cram(9,9)' --no-values"),
        ("old.tex", "quiz --seed 1"),
        ("old.proof", "prove 'Domineering(3,4) < 0'"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        let script = format!("ulimit -f 1; exec \"$0\" {line} -o {name}");
        let mut shell = std::process::Command::new("sh");
        let run =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_upstar")]).current_dir(&folder).output().unwrap();
        assert!(String::from_utf8(run.stderr).unwrap().contains("cannot write"), "{line}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        fs::remove_file(path).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
    assert!(output(&["prove", "^ > 0", "-o", "/dev/stdout"]).lines().count() > 2);
}

#[test]
fn a_table_of_moves_has_them_all_or_is_an_error() {
    let rows = |game, more: &[&str]| output(&[&["moves", game, "--format", "csv"], more].concat());
    let nim = rows("Nim(3000)", &[]);
    assert_eq!((nim.lines().count(), nim.matches(",true,").count()), (6001, 2));
    assert_eq!(rows("Nim(2100)", &["--misere", "--player", "left"]).lines().count(), 2101);
    // Each move in the switch beats every move in the heap.
    let sum = rows("Nim(2100) + {1|-1}", &["--player", "right"]);
    assert_eq!((sum.lines().count(), sum.matches(",true\n").count()), (2102, 2100));
    assert!(sum.lines().nth(1).unwrap().ends_with("true,false"));
    let folder = TempDir::new().unwrap();
    for line in ["moves Nim(10^18) -o all.csv", "moves Nim(omega) -o all.xlsx"] {
        let (status, errors) = run_in(&folder, line);
        assert!(status == 3 && errors.contains("too many moves"), "{line}: {errors}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_long_latex_table_goes_on_under_the_same_heading() {
    let text = output(&["table", "n^2", "--for", "n=1..100", "--format", "latex"]);
    let rows =
        Vec::from_iter(text.split("\\begin{tabular}").skip(1).map(|part| part.matches("$ ").count() / 2));
    assert_eq!(rows, [40, 40, 20]);
    assert_eq!((text.matches("\\end{tabular}").count(), text.matches("\\hline").count()), (3, 3));
}

#[test]
fn only_a_wide_latex_table_has_its_cells_folded() {
    let is_folded = |game| output(&["explain", game, "--format", "latex"]).contains("\\parbox");
    assert!(is_folded("Domineering(2,14)") && !is_folded("Domineering(2,3)"));
}

#[test]
fn genera_and_quotients_are_set_as_mathematics() {
    let latex = |arguments: &[&str]| output(&[arguments, &["--format", "latex"]].concat());
    assert!(latex(&["heaps", "Kayles", "--misere", "--to", "5"]).contains("$4^{146}$"));
    assert!(latex(&["explain", "Kayles(4) + Kayles(3)", "--misere"]).contains("$3^{31}$"));
    assert!(latex(&["table", "Genus(Nim(n))", "--for", "n=9"]).contains("$9^{9,11}$"));
    assert!(latex(&["quotient", "0.123"]).contains("$b^{2}c = b^{3}$"));
}

#[test]
fn a_position_heads_its_row_as_it_was_written() {
    let arguments = ["table", "MisereOutcome(g)", "--for", "g=Nim(2,2),Nim(1,1),1-1"];
    let rows = output(&[&arguments[..], &["--format", "csv"]].concat());
    assert!(rows.contains("\"Nim(2, 2)\",P\n\"Nim(1, 1)\",N\n0,"), "{rows}");
    assert_eq!(json(&["table", "g", "--for", "g=Nim(2,2)"])["for"]["g"], "Nim(2, 2)");
}
