#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| upstar_fuzz::timed(upstar_fuzz::checks::checkpoint, bytes));
