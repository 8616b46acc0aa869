//! The extension module `upstar._native`: opaque handles on the calculator's values, and little else.
//! The classes that users see are in python/upstar, and the types of this module in its `_native.pyi`.

mod answers;
mod asking;
mod custom;
mod engine;
mod files;
mod find;
mod handle;
mod heaps;
mod pickles;
mod pictures;
mod position;
mod proofs;
mod sweep;
mod teaching;

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;
use serde_json::{Value as Json, json};
use upstar::internal::Parameter;
use upstar_calc::language::{Builtin, Topic, builtins};

/// The calculator's functions and rulesets, as JSON.
#[pyfunction]
fn table() -> String {
    let parameter = |it: &Parameter| json!([it.name, format!("{:?}", it.kind), it.repeats]);
    let entry = |(topic, it): (Topic, &Builtin)| {
        let ways =
            Json::from_iter(it.signatures().iter().map(|way| Json::from_iter(way.iter().map(parameter))));
        let is_curried = it.ruleset().is_some_and(|ruleset| ruleset.curried);
        json!([
            it.ruleset().is_some(),
            it.name,
            ways,
            it.gives,
            it.about,
            it.example,
            is_curried,
            format!("{topic:?}")
        ])
    };
    Json::from_iter(builtins().map(entry)).to_string()
}

/// Runs the `upstar` command, and gives its exit status.
#[pyfunction]
fn command(py: Python, launcher: Vec<OsString>, arguments: Vec<OsString>) -> u8 {
    let invocation = upstar_cli::Invocation { launcher, arguments, python_heaps: Some(heaps::of_script) };
    let status = py.detach(|| upstar_cli::run(invocation));
    // Python will not flush Rust's buffer, and a closed pipe is no reason to say more.
    _ = std::io::stdout().flush();
    status
}

// A free-threaded Python is to turn the GIL on, since the module relies on it.
#[pymodule(gil_used = true)]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        answers::{corners, explain, moves, picture, winning_move},
        command,
        custom::custom,
        engine::{Limits, checkpoint},
        files::{check_sweep_file, write},
        find::find,
        handle::{Handle, add, call, canonical_form, compare, evaluate, negative, rational},
        heaps::{Heaps, quotient},
        pickles::{dump, load},
        pictures::{Picture, draw, plot, tabular},
        position::{graph, grid, written_alike, written_hash},
        proofs::{Counters, prove, verify},
        sweep::{Family, Store, batch, merge, report},
        table,
        teaching::{Marks, mark, mark_class, open_set, quiz, sheet},
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("LIMITS", crate::engine::limits(module.py())?)
    }
}
