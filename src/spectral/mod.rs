//! The method: graph → Laplacian → eigenpairs → embedding → labels.

mod cache;
pub mod eigen;
pub mod graph;
pub mod labels;
pub mod options;
pub mod pieces;
mod settings;
pub mod space;
pub mod spectrum;
pub mod textbook;
pub mod weighted;

pub(crate) use cache::{Cache, Recipe};
pub(crate) use settings::{Method, Settings};
