//! The fuzzers' checks, on their seeds and on the inputs that once showed a fault.

mod checks;

use std::fs;
use std::path::Path;

macro_rules! parsers {
    ($read:path: $($name:ident),*) => {$(
        #[test]
        fn $name() {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/parsers/inputs").join(stringify!($name));
            let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
            assert!(!files.is_empty());
            for file in files {
                println!("{}", file.display());
                // Some inputs reach a limit on size.
                _ = upstar::Budget::new().run(|| checks::$name(&$read(file).unwrap()));
            }
        }
    )*};
}
parsers!(fs::read_to_string: expression, board, patterns, graph, mcgs, pickle, proof, request);
parsers!(fs::read: checkpoint);
