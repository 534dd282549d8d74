//! The JavaScript boundary. No other module knows about JavaScript, and this one does no mathematics.

mod boundary;
mod explain;
mod generate;
mod memory;
mod prepare;
mod session;
mod sweep;
mod table;
