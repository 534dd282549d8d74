//! What is clustered: points and networks, tables to read points from, and generated examples.

pub mod generate;
pub mod input;
pub mod known_networks;
pub mod metric;
pub mod network;
pub mod network_file;
pub mod points;
pub mod prepare;
pub mod table;
