//! Every `--format` either changes what a command writes, or is refused.

use crate::{output, upstar};

#[test]
fn a_format_works_or_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [sweep, test] =
        ["a.sqlite", "a.test"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    std::fs::write(&test, "[clobber] XO {B win}").unwrap();
    for (arguments, formats) in [
        (&["eval", "^"][..], "latex"),
        (&["eval", "^", "--json"], "latex"),
        (&["draw", "^"], "latex"),
        (&["explain", "^"], "latex markdown"),
        (&["moves", "^"], "latex markdown csv xlsx"),
        (&["table", "n", "--for", "n=1"], "latex markdown csv xlsx"),
        (&["table", "n", "--for", "n=^", "--json"], "latex"),
        (&["heaps", "0.77"], "latex markdown csv"),
        (&["sweep", "Domineering", "--rows=2", "--cols=2", "--out", &sweep], "latex markdown csv"),
        (&["sweep", "report", &sweep], "latex markdown csv xlsx"),
        (&["solve", "^"], ""),
        (&["check", &test], ""),
        (&["rules"], ""),
        (&["completions", "bash"], ""),
    ] {
        let plain = output(arguments);
        for format in ["latex", "markdown", "csv", "xlsx"] {
            let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_upstar"));
            let run = command.args(arguments).args(["--format", format]).output().unwrap();
            let status = if formats.contains(format) { 0 } else { 2 };
            assert_eq!(run.status.code(), Some(status), "{arguments:?} {format}");
            assert!(
                run.stdout != plain.as_bytes() && run.stdout.is_empty() == (status == 2),
                "{arguments:?} {format}"
            );
            assert_eq!(run.stdout.starts_with(b"PK"), status == 0 && format == "xlsx");
        }
    }
    let report = |format| output(&["sweep", "report", &sweep, "--top", "1", "--format", format]);
    assert!(
        report("latex").contains(r#"\texttt{Domineering("..\textbar{}..")} & $\pm 1$"#),
        "{}",
        report("latex")
    );
    assert!(report("unicode").ends_with("  ±1\n"));
}

#[test]
fn a_file_is_written_as_its_extension_says() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    assert_eq!(output(&["table", "n", "--for", "n=^", "-o", &path("a.CSV"), "--format", "unicode"]), "");
    assert_eq!(std::fs::read_to_string(path("a.CSV")).unwrap(), "n,n\n↑,↑\n");
    for (expression, name, format, status) in
        [("n", "b.ods", "text", 2), ("n", "b.xlsx", "csv", 2), ("10^40000", "b.xlsx", "xlsx", 3)]
    {
        let run = upstar(&["table", expression, "--for", "n=1", "-o", &path(name), "--format", format], "");
        assert_eq!((run.status, std::fs::exists(path(name)).unwrap()), (status, false), "{}", run.err);
    }
}
