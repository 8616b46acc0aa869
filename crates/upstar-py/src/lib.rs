//! The extension module `upstar._native`: opaque handles on the calculator's values, and little else.
//! The classes that users see are in python/upstar, and the types of this module in its `_native.pyi`.

mod answers;
mod custom;
mod engine;
mod handle;
mod nodes;
mod sweep;

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;
use upstar_calc::internal::{Topic, builtins};

/// Whether it is a ruleset, and its name, parameters, description and example, for each built-in name.
#[pyfunction]
fn table() -> Vec<(bool, &'static str, &'static str, &'static str, &'static str)> {
    builtins()
        .map(|(topic, it)| (topic == Topic::Rulesets, it.name, it.parameters, it.about, it.example))
        .collect()
}

/// Runs the `upstar` command, and gives its exit status.
#[pyfunction]
fn command(py: Python, launcher: Vec<OsString>, arguments: Vec<OsString>) -> u8 {
    let status = py.detach(|| upstar_cli::run(upstar_cli::Invocation { launcher, arguments }));
    // Python will not flush Rust's buffer, and a closed pipe is no reason to say more.
    _ = std::io::stdout().flush();
    status
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        answers::{corners, explain, moves, picture, winning_move},
        command,
        custom::custom,
        engine::{Limits, checkpoint},
        handle::{Handle, add, call, canonical_form, compare, evaluate, negative, rational},
        nodes::{dump, load},
        sweep::{Family, Store, batch, merge, report},
        table,
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("LIMITS", crate::engine::limits(module.py())?)
    }
}
