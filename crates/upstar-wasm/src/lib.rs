//! The workbench's engine as a WebAssembly module, which `scripts/build-site` links.
//!
//! Its host writes a question, as JSON, to `room(length)`, calls `answer()`, and reads `length()` bytes from
//! `room`. Nothing unwinds here, so a limit ends in a trap, after which the instance is spent. The text then
//! says why, unless the memory or the stack has run out and left it empty.

use std::cell::RefCell;
use std::panic::{self, PanicHookInfo};

use upstar::{Budget, Stopped};
use upstar_calc::ask::{Failure, Request};
use upstar_calc::{Error, ErrorKind};

thread_local!(static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Where a text of this length is.
#[unsafe(no_mangle)]
pub extern "C" fn room(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// The length of the text.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    TEXT.with_borrow(Vec::len)
}

/// Replaces the question by its answer, within `memory` bytes. Only the host has a clock.
#[unsafe(no_mangle)]
pub extern "C" fn answer(memory: usize) {
    panic::set_hook(Box::new(last_words));
    write(match String::from_utf8_lossy(&TEXT.take()).parse::<Request>() {
        Ok(request) => request.answer(&Budget::new().memory(memory), None),
        Err(error) => Failure::from(error).to_json(),
    });
}

fn write(answer: String) {
    TEXT.set(answer.into_bytes());
}

fn last_words(panic: &PanicHookInfo) {
    let error = match panic.payload().downcast_ref::<Stopped>() {
        Some(stopped) => stopped.clone().into(),
        None => Error::new(ErrorKind::Interrupted, format!("the engine failed: {panic}")),
    };
    write(Failure::from(error).to_json());
}
