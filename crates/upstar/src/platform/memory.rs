//! The memory gauge, and advice to the system about pages.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The bytes that the process holds.
pub(crate) fn held() -> usize {
    std::cfg_select! {
        target_family = "wasm" => std::arch::wasm32::memory_size::<0>().saturating_mul(1 << 16),
        target_os = "macos" => footprint(),
        _ => memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem),
    }
}

/// The bytes of address space that it has mapped, whether it has touched them or not.
pub(crate) fn mapped() -> usize {
    std::cfg_select! {
        target_family = "wasm" => held(),
        _ => memory_stats::memory_stats().map_or(0, |stats| stats.virtual_mem),
    }
}

/// The resident size leaves out the pages that macOS has compressed, and this does not.
#[cfg(target_os = "macos")]
fn footprint() -> usize {
    // SAFETY: zeros are a valid record, and it is of the version that the call is asked to fill in.
    unsafe {
        let mut usage: libc::rusage_info_v0 = std::mem::zeroed();
        libc::proc_pid_rusage(libc::getpid(), libc::RUSAGE_INFO_V0, (&raw mut usage).cast());
        usage.ri_phys_footprint as usize
    }
}

/// Returns the allocator's free pages to the system.
pub(crate) fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it changes no memory that is in use.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Large pages are of this size, and every other size of page divides it.
#[cfg(target_os = "linux")]
const HUGE_PAGE: usize = 2 << 20;

/// Gives advice about the large pages that lie wholly inside a table.
///
/// # Safety
/// What the advice does to their contents is harmless.
#[cfg(target_os = "linux")]
unsafe fn advise<T>(table: *const T, len: usize, advice: i32) {
    let start = table.addr().next_multiple_of(HUGE_PAGE);
    let end = (table.addr() + len * size_of::<T>()) / HUGE_PAGE * HUGE_PAGE;
    if start < end {
        // SAFETY: the kernel checks the range, and the caller answers for the rest.
        unsafe { libc::madvise(table.with_addr(start).cast_mut().cast(), end - start, advice) };
    }
}

/// Asks for large pages behind a large table, where random access otherwise waits on the page tables.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub(crate) fn prefer_huge_pages<T>(table: *const T, len: usize) {
    #[cfg(target_os = "linux")]
    // SAFETY: this advice changes no contents.
    unsafe {
        advise(table, len, libc::MADV_HUGEPAGE);
    }
}

/// Empties a static table, and gives its pages back where the system can take them.
pub(crate) fn discard(table: &'static [AtomicU32]) {
    table.iter().filter(|entry| entry.load(Relaxed) != 0).for_each(|entry| entry.store(0, Relaxed));
    #[cfg(target_os = "linux")]
    // SAFETY: the pages come back as zeros, which any thread could have stored.
    unsafe {
        advise(table.as_ptr(), table.len(), libc::MADV_DONTNEED);
    }
}
