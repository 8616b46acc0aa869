//! Vector instructions, chosen at run time.

/// Runs `job` with the widest vectors that this processor has. Only code that is inlined into it is
/// compiled for them, so it and its loops must be `#[inline(always)]`.
#[inline]
pub(super) fn widest<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    macro_rules! run_if_present {
        ($($feature:tt),*) => {
            if $(is_x86_feature_detected!($feature))&&* {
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
        run_if_present!("avx512bw", "avx512vl", "avx512vpopcntdq");
        run_if_present!("avx2", "popcnt");
    }
    job()
}
