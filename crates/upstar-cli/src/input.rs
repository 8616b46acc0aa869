//! Standard input, handed on as soon as it holds whole statements, so that a program can converse with us.

use std::io::{self, BufRead};

use upstar::internal::syntax::is_unfinished;
use upstar_calc::formats::text::{MAX_INPUT, decode, is_utf16, too_long};

use crate::console::Done;

/// Below this size, input is checked for whole statements after every read.
const SMALL: usize = 1 << 16;

/// Calls `each` with every piece of the input, and the number of lines before it.
pub(crate) fn read_statements(mut each: impl FnMut(&str, usize) -> Done) -> Done {
    let mut input = io::BufReader::with_capacity(SMALL, io::stdin());
    let (mut pending, mut lines, mut checked) = (Vec::new(), 0, 0);
    let mut has_line = false;
    loop {
        let read = input.fill_buf()?.len();
        let ends_first_line = !has_line && input.buffer().contains(&b'\n');
        has_line |= ends_first_line;
        pending.extend_from_slice(input.buffer());
        input.consume(read);
        if read == 0 {
            return each(&decode(&pending), lines);
        }
        if pending.len() > MAX_INPUT {
            return Err(too_long().into());
        }
        // Checking a long statement of many lines only as it doubles keeps the work linear.
        let is_due = ends_first_line || checked <= SMALL || pending.len() >= 2 * checked;
        if is_utf16(&pending) || !has_line || !is_due {
            continue;
        }
        let whole = pending.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let text = decode(&pending[..whole]);
        if !is_unfinished(&text) {
            each(&text, lines)?;
            lines += text.lines().count();
            pending.drain(..whole);
            has_line = false;
        }
        checked = pending.len();
    }
}
