//! The standard library's atomics, in the shape that loom gives its own.

pub(super) use std::sync::atomic::{AtomicU32, AtomicU64, fence};

#[repr(transparent)]
pub(super) struct UnsafeCell<T>(std::cell::UnsafeCell<T>);

impl<T> UnsafeCell<T> {
    pub(super) fn new(contents: T) -> Self {
        UnsafeCell(contents.into())
    }

    #[inline]
    pub(super) fn with<U>(&self, read: impl FnOnce(*const T) -> U) -> U {
        read(self.0.get())
    }

    #[inline]
    pub(super) fn with_mut<U>(&self, write: impl FnOnce(*mut T) -> U) -> U {
        write(self.0.get())
    }
}
