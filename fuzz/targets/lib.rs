//! The parsers' checks, and that each keeps to its time limit.

#[path = "../../crates/upstar-calc/tests/parsers/checks.rs"]
pub mod checks;

use std::time::{Duration, Instant};

use upstar::Budget;

const TIMEOUT: Duration = Duration::from_millis(30);
/// A computation stops within a second of its limit, and instrumented code is a few times slower.
const GRACE: Duration = Duration::from_secs(3);

pub fn timed<T: ?Sized>(check: fn(&T), input: &T) {
    let start = Instant::now();
    _ = Budget::new().timeout(TIMEOUT).memory(1 << 30).threads(1).run(|| check(input));
    assert!(start.elapsed() < TIMEOUT + GRACE, "it overran its time limit");
}
