//! A memory limit that works alike on every system, and names itself when it is reached.

#![allow(unsafe_code, reason = "it defines an allocator")]

use crate::protocol::{ENDLESS_LIST, OUT_OF_MEMORY};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);
static LARGEST_GROWING_BLOCK: AtomicUsize = AtomicUsize::new(usize::MAX);

/// The system's allocator, which ends the process once the limit is passed.
pub struct CountingAllocator;

/// Allows `bytes` more than are in use now.
pub(crate) fn allow(bytes: usize) {
    LIMIT.store(IN_USE.load(Relaxed).saturating_add(bytes), Relaxed);
}

/// Lets a block grow until it alone has `bytes` more than all that is in use now.
///
/// A loop that never stops adding to a list passes this long before it reaches the memory limit. A
/// block that is large from the start, as from `with_capacity`, is not held to it.
pub(crate) fn allow_growth(bytes: usize) {
    LARGEST_GROWING_BLOCK.store(IN_USE.load(Relaxed).saturating_add(bytes), Relaxed);
}

/// What glibc spends on an allocation, so that many tiny ones count at their true size, and the
/// limit is met before that of a small container.
fn footprint(size: usize) -> usize {
    (size + 8).next_multiple_of(16).max(32)
}

fn claim(bytes: usize) {
    let in_use = IN_USE.fetch_add(bytes, Relaxed).saturating_add(bytes);
    if in_use > LIMIT.load(Relaxed) {
        exit(OUT_OF_MEMORY);
    }
}

fn exit(code: i32) -> ! {
    allow(usize::MAX); // Exiting may itself allocate.
    std::process::exit(code)
}

// SAFETY: every call is passed to `System` unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        claim(footprint(layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        claim(footprint(layout.size()));
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(footprint(layout.size()), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        if new_size > layout.size() && layout.size() > LARGEST_GROWING_BLOCK.load(Relaxed) {
            exit(ENDLESS_LIST);
        }
        IN_USE.fetch_sub(footprint(layout.size()), Relaxed);
        claim(footprint(new_size));
        unsafe { System.realloc(pointer, layout, new_size) }
    }
}
