//! Grows the module's memory in large steps, and throws an error when it cannot grow.
//!
//! The default allocator asks for 64 KB at a time, and each request can cost the browser a garbage
//! collection: that would be most of the time of building a large graph.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use wasm_bindgen::prelude::wasm_bindgen;

use crate::base::memory::ASKING;
use crate::{Error, Mistake};

const PAGE: usize = 1 << 16;

#[global_allocator]
static ALLOCATOR: Ahead = Ahead;

struct Ahead;

static IN_USE: AtomicUsize = AtomicUsize::new(0);

/// The bytes that are allocated now. The memory itself never shrinks, so its size cannot tell a leak
/// from one large job.
#[wasm_bindgen(js_name = bytesInUse)]
pub fn bytes_in_use() -> usize {
    IN_USE.load(Relaxed)
}

/// Runs an allocation, from one size to another. If the memory had to grow, makes it grow by a
/// further quarter, up to 64 MB.
#[inline]
fn with_room(from: usize, to: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let pages = core::arch::wasm32::memory_size::<0>;
    let before = pages();
    let block = allocate();
    if !block.is_null() {
        IN_USE.fetch_add(to.wrapping_sub(from), Relaxed);
    } else if !ASKING.get() {
        exhausted();
    }
    if pages() > before {
        // Freed at once, this stays with the allocator. Failing to get it is no error.
        if let Ok(layout) = Layout::array::<u8>((pages() / 4).clamp(16, 1024) * PAGE) {
            // SAFETY: the size is not zero, and the block is freed with the layout that it was given.
            unsafe {
                let spare = std::hint::black_box(System.alloc(layout));
                if !spare.is_null() {
                    System.dealloc(spare, layout);
                }
            }
        }
    }
    block
}

/// The large jobs ask first, and are refused with nothing lost. Any other would now trap. This error
/// leaves without freeing what the call holds, so it says to start again.
#[cold]
fn exhausted() -> ! {
    wasm_bindgen::throw_val(Error::from(Mistake::MemoryRanOut).into())
}

// SAFETY: every call is passed on to `System` unchanged.
unsafe impl GlobalAlloc for Ahead {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        with_room(0, layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        with_room(layout.size(), size, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}
