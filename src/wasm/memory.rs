//! Grows the module's memory in large steps, and throws an error when it cannot grow.
//!
//! The default allocator asks for 64 KB at a time, and each request can cost the browser a garbage
//! collection: that would be most of the time of building a large graph.

use std::alloc::{GlobalAlloc, Layout, System};

use super::boundary::js_error;
use crate::base::error::ErrorCode;
use crate::base::memory::ASKING;

const PAGE: usize = 1 << 16;

#[global_allocator]
static ALLOCATOR: Ahead = Ahead;

struct Ahead;

/// Runs an allocation. If the memory had to grow, makes it grow by a further quarter, up to 64 MB.
#[inline]
fn with_room(allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let pages = core::arch::wasm32::memory_size::<0>;
    let before = pages();
    let block = allocate();
    if block.is_null() && !ASKING.get() {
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
    let message = "The memory ran out. Start the engine again, with fewer rows or columns.";
    wasm_bindgen::throw_val(js_error(ErrorCode::OutOfMemory, message))
}

// SAFETY: every call is passed on to `System` unchanged.
unsafe impl GlobalAlloc for Ahead {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        with_room(|| unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        with_room(|| unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
