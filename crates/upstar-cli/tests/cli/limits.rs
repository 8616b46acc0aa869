//! The command under the system's own limits.

use std::process::Command;

#[test]
fn a_limited_address_space_gives_an_error_and_no_abort() {
    let greedy = "[0 for k from 1 to 10^15 where IsNimber({2^1000000 + k | 0})]";
    for (expression, flags) in
        [(greedy, ""), (greedy, "--memory 64G --threads 16"), ("f(n) := 1 + f(n + 1); f(0)", "")]
    {
        let script = format!(r#"ulimit -v 400000 && exec "$0" eval {flags} "$1" "Domineering(2, 2)""#);
        let run = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_upstar"), expression])
            .output()
            .unwrap();
        let [out, err] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(run.status.code(), Some(3), "{expression}: {err}");
        assert!(err.contains("memory limit") && out.ends_with("+-1\n"), "{out}{err}");
    }
}
