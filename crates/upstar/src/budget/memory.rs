//! The memory limit. It is measured on the whole process, because that is what the system kills.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;

use super::Limit;
use super::cache::shed_caches;
use crate::platform::memory::{held, mapped};
use crate::platform::quota::{address_space, available};

/// What the process still held after it last ran out of memory.
static HELD_AFTER_FAILURE: AtomicUsize = AtomicUsize::new(0);

/// Two thirds of the machine's memory, or of what its container or its job may have.
pub(super) fn default_limit() -> usize {
    static LIMIT: LazyLock<usize> =
        LazyLock::new(|| usize::try_from(available().unwrap_or(3 << 30) / 3 * 2).unwrap_or(usize::MAX));
    within_address_space(*LIMIT)
}

/// At most half of a limited address space. A list that doubles maps twice what it holds.
fn within_address_space(bytes: usize) -> usize {
    address_space().map_or(bytes, |space| bytes.min(space.free / 2))
}

/// Whether so many more bytes can be mapped, with room to spare for what grows before the next look.
fn can_map(extra: usize) -> bool {
    address_space()
        .is_none_or(|space| mapped().saturating_add(extra).saturating_sub(space.taken) <= space.free / 3 * 2)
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
        self.asked.map_or_else(default_limit, within_address_space)
    }

    /// Values are never freed, so after a failure later jobs get a little room above what is held.
    fn ceiling(&self) -> usize {
        let limit = self.limit();
        (HELD_AFTER_FAILURE.load(Relaxed) + limit / 16).clamp(limit, limit.saturating_add(limit / 4))
    }

    /// The bytes now held, if `extra` more fit.
    pub(super) fn admit(&self, extra: usize) -> Result<usize, Limit> {
        static SHEDDING: Mutex<()> = Mutex::new(());
        let fits =
            || Some(held()).filter(|held| held.saturating_add(extra) <= self.ceiling() && can_map(extra));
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
        HELD_AFTER_FAILURE.store(held(), Relaxed);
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
