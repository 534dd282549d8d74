//! The JavaScript boundary. No other module knows about JavaScript, and this one does no mathematics.

mod boundary;
mod explain;
mod generate;
mod limits;
mod memory;
mod network;
mod network_file;
mod network_tools;
mod prepare;
mod record;
mod session;
mod sweep;
mod table;
mod verdict;
