//! The calculator as a WebAssembly module. Its host writes a question of the workbench, as JSON, to
//! `room(length)`, calls `answer()`, and reads as many bytes as that returns from `room(length)`.

use std::cell::RefCell;
use std::time::Duration;

use upstar::Budget;
use upstar_calc::Error;
use upstar_calc::questions::{Question, failure};

thread_local!(static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Where a text of this length is.
#[unsafe(no_mangle)]
pub extern "C" fn room(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// Replaces the question by its answer, and gives the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    let answer = match serde_json::from_slice::<Question>(&TEXT.take()) {
        Ok(question) => question.answer(&Budget::new(), Duration::MAX),
        Err(error) => failure(&Error::invalid(error.to_string()), ""),
    };
    TEXT.set(answer.to_string().into_bytes());
    TEXT.with_borrow(Vec::len)
}
