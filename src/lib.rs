//! Exact, fast spectral clustering.
//!
//! Points are linked into a graph; the lowest eigenvectors of its Laplacian give each point new
//! coordinates, in which connected groups are compact; k-means finds them there.
//!
//! ```
//! use spectral_playground::{Clusters, Graph, Options, Points, cluster};
//!
//! let points = Points::from_rows(&[[0.0], [1.0], [2.0], [10.0], [11.0], [12.0]])?;
//! let options = Options { k: Clusters::Exactly(2), graph: Graph::rbf(1.0), ..Options::default() };
//! assert_eq!(cluster(&points, &options)?.labels, [0, 0, 0, 1, 1, 1]);
//! # Ok::<(), spectral_playground::Error>(())
//! ```

#![warn(missing_docs)]

// The method, in the order that data flows through it.
mod points;

mod neighbors;

mod graph;

mod eigen;

mod spectrum;

mod labels;

mod diagnostics;

// What drives those stages, and what they share.
mod approximate;
mod auto;
mod cluster;
mod error;
pub mod explain;
mod generate;
mod kmeans;
mod lanes;
pub mod limits;
mod options;
mod order;
mod prepare;
mod session;
mod space;
mod sparse;
mod sweep;
mod table;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod words;

pub use cluster::{Clustering, cluster};
pub use diagnostics::{
    CrossTable, Notice, NoticeCode, Remedy, Verdict, VerdictCode, adjusted_rand, cross_table,
    silhouette,
};
pub use error::{Error, ErrorCode, Result};
pub use generate::{GenerateOptions, Generated, Shape, generate};
pub use kmeans::{KMeans, KMeansOptions, kmeans};
pub use options::{Clusters, Graph, Laplacian, Options, gamma_of_scale, scale_of_gamma};
pub use points::Points;
pub use prepare::{Components, log1p, medians, principal_components, spreads_differ, standardize};
pub use session::{Session, Stage};
pub use sweep::{SweepOptions, SweepPlan, SweepStep, sweep};
pub use table::{BadCells, Column, Decimal, Table, TableNotice, TableOptions, Values, read_table};
