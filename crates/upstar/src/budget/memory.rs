//! The memory limit. It is measured on the whole process, because that is what the system kills.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;

use super::Limit;

/// Functions that free a cache.
static SHEDDERS: Mutex<Vec<fn()>> = Mutex::new(Vec::new());
/// What the process still held after it last ran out of memory.
static HELD_AFTER_FAILURE: AtomicUsize = AtomicUsize::new(0);

/// Asks for `shed` to be called when memory is short.
pub(crate) fn on_shortage(shed: fn()) {
    SHEDDERS.lock().push(shed);
}

fn shed_caches() {
    let shedders = SHEDDERS.lock().clone();
    shedders.iter().for_each(|shed| shed());
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only returns the allocator's free pages to the system.
    unsafe {
        libc::malloc_trim(0);
    }
}

fn resident() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}

/// Two thirds of the machine's memory, or of its container's.
pub(super) fn default_limit() -> usize {
    static LIMIT: LazyLock<usize> = LazyLock::new(|| {
        let sizes = sysinfo::System::new().map(|mut system| {
            system.refresh_memory();
            [Some(system.total_memory()), system.cgroup_limits().map(|limits| limits.total_memory)]
        });
        let known = sizes.into_iter().flatten().flatten().filter(|&bytes| bytes > 0);
        usize::try_from(known.min().unwrap_or(3 << 30) / 3 * 2).unwrap_or(usize::MAX)
    });
    *LIMIT
}

/// Asks for large pages behind a large table, where random access otherwise waits on the page tables.
pub(crate) fn prefer_huge_pages<T>(table: *const T, len: usize) {
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 2 << 20;
        let start = table.addr().next_multiple_of(PAGE);
        let end = (table.addr() + len * size_of::<T>()) / PAGE * PAGE;
        if start < end {
            // SAFETY: this advice changes no contents, and the kernel checks the range.
            unsafe {
                libc::madvise(table.with_addr(start).cast_mut().cast(), end - start, libc::MADV_HUGEPAGE)
            };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (table, len);
}

/// The memory that one computation may use.
pub(super) struct Allowance {
    asked: Option<usize>,
    /// Caches are shed once; refilling and shedding them over and over would only thrash.
    has_shed: AtomicBool,
}

impl Allowance {
    pub(super) fn within(outer: Option<&Arc<Allowance>>, asked: Option<usize>) -> Arc<Allowance> {
        match outer {
            Some(outer) if asked.is_none_or(|asked| outer.asked.is_some_and(|most| most <= asked)) => {
                outer.clone()
            }
            _ => Arc::new(Allowance { asked, has_shed: AtomicBool::new(false) }),
        }
    }

    pub(super) fn limit(&self) -> usize {
        self.asked.unwrap_or_else(default_limit)
    }

    /// Values are never freed, so after a failure later jobs get a little room above what is held.
    fn ceiling(&self) -> usize {
        let limit = self.limit();
        (HELD_AFTER_FAILURE.load(Relaxed) + limit / 16).clamp(limit, limit.saturating_add(limit / 4))
    }

    /// The bytes now held, if `extra` more fit.
    pub(super) fn admit(&self, extra: usize) -> Result<usize, Limit> {
        static SHEDDING: Mutex<()> = Mutex::new(());
        let fits = || Some(resident()).filter(|held| held.saturating_add(extra) <= self.ceiling());
        let after_shedding = || {
            let _alone = SHEDDING.lock();
            if extra <= self.ceiling() && !self.has_shed.swap(true, Relaxed) {
                shed_caches();
            }
            fits()
        };
        fits().or_else(after_shedding).ok_or(Limit::Memory(self.limit()))
    }

    /// Gives back what a failed computation left in the caches.
    pub(super) fn recover(&self) {
        shed_caches();
        HELD_AFTER_FAILURE.store(resident(), Relaxed);
    }
}

/// Bytes, written as `--memory` takes them.
pub(super) struct Size(pub usize);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match [(30, 'G'), (20, 'M'), (10, 'K')].into_iter().find(|&(shift, _)| self.0 >> shift > 0) {
            Some((shift, unit)) => {
                write!(f, "{}{unit}", (self.0 as f64 / f64::from(1 << shift) * 100.0).round() / 100.0)
            }
            None => write!(f, "{} bytes", self.0),
        }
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
