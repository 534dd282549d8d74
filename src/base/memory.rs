//! Whether there is memory for a job, asked before the job begins.
//!
//! A phone may give a page far less than the [limit](MEMORY), and the only way to learn that is to ask.

use std::cell::Cell;
use std::hint::black_box;

use super::limits::MEMORY;

/// Memory is asked for in pieces, as the job itself would. A job under one piece is taken to fit.
pub const PIECE: usize = 16 << 20;

thread_local! {
    /// Set while failing to allocate is an answer rather than an error.
    pub static ASKING: Cell<bool> = const { Cell::new(false) };
}

/// Whether this many more bytes are within the limit, and can be had.
pub fn fits(bytes: f64) -> bool {
    if bytes > MEMORY {
        return false;
    }
    let mut pieces = vec![Vec::<u8>::new(); bytes as usize / PIECE];
    ASKING.set(true);
    let granted = pieces.iter_mut().all(|piece| black_box(piece).try_reserve_exact(PIECE).is_ok());
    ASKING.set(false);
    granted
}
