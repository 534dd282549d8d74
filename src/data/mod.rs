//! What is clustered: points, the tables that they are read from, and generated examples.

pub mod generate;
pub mod points;
pub mod prepare;
pub mod table;
