//! Instructions that not every processor has. They are chosen at run time, so no build needs a flag.

#[cfg(target_arch = "x86_64")]
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The kinds of vector that code is compiled for.
#[cfg(any(test, target_arch = "x86_64"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Vectors {
    #[cfg(test)]
    Baseline,
    Avx2,
    Avx512,
}

#[cfg(test)]
thread_local! {
    static ALLOWED: std::cell::Cell<Vectors> = const { std::cell::Cell::new(Vectors::Avx512) };
}

/// Whether these may be used where the processor has them. Only a test forbids any.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn allows(_vectors: Vectors) -> bool {
    std::cfg_select! {
        test => _vectors <= ALLOWED.get(),
        _ => true,
    }
}

/// Keeps this thread from using wider vectors than these.
#[cfg(test)]
pub(crate) fn allow_up_to(widest: Vectors) {
    ALLOWED.set(widest);
}

/// Runs `job` with the widest vectors that this processor has. Only code that is inlined into it is
/// compiled for them, so it and its loops must be `#[inline(always)]`.
#[inline]
pub(crate) fn widest<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    macro_rules! run_if_present {
        ($vectors:ident: $($feature:tt),*) => {
            if allows(Vectors::$vectors) && $(is_x86_feature_detected!($feature))&&* {
                $(#[target_feature(enable = $feature)])*
                fn run<T>(job: impl FnOnce() -> T) -> T {
                    job()
                }
                // SAFETY: the processor has every feature that `run` is compiled for.
                return unsafe { run(job) };
            }
        };
    }
    #[cfg(target_arch = "x86_64")]
    {
        run_if_present!(Avx512: "avx512bw", "avx512vl", "avx512vpopcntdq");
        run_if_present!(Avx2: "avx2", "popcnt");
    }
    job()
}

#[cfg(target_arch = "x86_64")]
static HAS_POPCNT: AtomicBool = AtomicBool::new(false);

/// The bits that are set. A branch that is never mispredicted costs far less than counting them by hand.
#[inline(always)]
pub(crate) fn count_ones(word: u64) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if HAS_POPCNT.load(Relaxed) {
        let mut count = word;
        // SAFETY: the processor has the instruction, which touches only its register and the flags.
        unsafe { std::arch::asm!("popcnt {0}, {0}", inout(reg) count, options(pure, nomem, nostack)) };
        return count as u32;
    } else {
        std::hint::cold_path();
    }
    word.count_ones()
}

/// Lets [`count_ones`] use the instruction for it. Asking there would keep it from being inlined.
pub(crate) fn detect() {
    #[cfg(target_arch = "x86_64")]
    if !HAS_POPCNT.load(Relaxed) && is_x86_feature_detected!("popcnt") {
        HAS_POPCNT.store(true, Relaxed);
    }
}

/// Hints that this memory will be read soon.
#[inline]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and every x86-64 has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
