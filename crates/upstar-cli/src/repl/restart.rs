//! `reset`. Values are never freed, so the only way to give their memory back is a new process.
//!
//! On Unix the process replaces itself. Elsewhere it cannot, so the first process computes nothing: it runs each
//! session as a child, and starts another when one ends with [`AGAIN`].

use std::io;
use std::process::Command;

use upstar::Budget;

use crate::Invocation;
use crate::console::{Console, Done, note};

/// Set in the environment of a session that has a parent to start the next.
const SUPERVISED: &str = "UPSTAR_SUPERVISED";
const AGAIN: i32 = 75;

fn command(invocation: &Invocation) -> Command {
    let mut command = Command::new(&invocation.launcher[0]);
    command.args(&invocation.launcher[1..]).args(&invocation.arguments);
    command
}

pub(super) fn must_supervise() -> bool {
    !cfg!(unix) && std::env::var_os(SUPERVISED).is_none()
}

/// Runs sessions until the user leaves one.
pub(super) fn supervise(console: &mut Console) -> Done {
    let (mut session, mut code) = (command(&console.invocation), Ok(Some(AGAIN)));
    while matches!(code, Ok(Some(AGAIN))) {
        // Ctrl-C reaches this process too, and spares it only during a computation.
        _ = console.compute_within(Budget::new(), |_| {
            code = session.env(SUPERVISED, "1").status().map(|status| status.code());
            Ok(())
        });
    }
    console.status = code?.and_then(|code| code.try_into().ok()).unwrap_or(1);
    Ok(())
}

/// Ends this session and starts a new one. It returns only if it cannot.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn restart(invocation: &Invocation) -> io::Error {
    note("Starting afresh.\n");
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::exec(&mut command(invocation));
    #[cfg(not(unix))]
    std::process::exit(AGAIN)
}
