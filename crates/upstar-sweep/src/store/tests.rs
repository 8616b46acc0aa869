use std::process::Command;

use super::*;

/// Locks belong to a process, so only another can tell whether they hold. This test runs itself as that other.
#[test]
fn opening_a_file_again_keeps_its_locks() {
    const LOCKED: &str = "UPSTAR_TEST_LOCKED_FILE";
    if let Some(path) = std::env::var_os(LOCKED) {
        let refusal = connect(path.as_ref(), false).unwrap().execute_batch("BEGIN IMMEDIATE").unwrap_err();
        return assert!(is_busy(&refusal));
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sweep");
    let description =
        Description { ruleset: "a".into(), family: "b".into(), min_temperature: None, chunks: 1 };
    let store = Store::resume(&path, &description).unwrap();
    store.connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    drop(Store::existing(&path).unwrap());
    let other = Command::new(std::env::current_exe().unwrap())
        .arg("keeps_its_locks")
        .env(LOCKED, &path)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&other.stdout).contains("1 passed"), "{other:?}");
}
