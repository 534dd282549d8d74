//! The method: graph → Laplacian → eigenpairs → embedding → labels.

mod cache;
pub mod eigen;
pub mod graph;
pub mod labels;
pub mod options;
pub mod space;
pub mod spectrum;

pub(crate) use cache::Cache;
