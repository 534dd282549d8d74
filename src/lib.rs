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

// Each module imports only from those above it.
mod base;

mod data;

mod kmeans;
mod neighbors;

mod spectral;

mod judge;

mod auto;

mod session;

#[cfg(target_arch = "wasm32")]
mod wasm;

pub use base::error::{Error, ErrorCode, Result};
pub use base::mistake::{
    ColumnFault, Mistake, NetworkFault, OtherFile, Spot, Strays, TableFault, ValueFault,
};
pub use base::{Stage, limits};
pub use data::generate::{GenerateOptions, Generated, Shape, generate};
pub use data::input::Input;
pub use data::known_networks::{BlockModel, KnownNetwork};
pub use data::metric::Metric;
pub use data::network::Network;
pub use data::network_file::{
    Attribute, NetworkFile, NetworkFormat, NetworkOptions, read_network, resembles_network,
};
pub use data::points::Points;
pub use data::prepare::{
    Choices, ClusterProfile, Clustered, ColumnRef, Components, Contrast, Groups, Prepared, Profile,
    groups, log1p, medians, prepare, principal_components, profile, spreads_differ, standardize,
};
pub use data::table::{
    BadCells, Column, ColumnKind, Decimal, Preview, PreviewRow, Reading, Role, StrayQuotes, Table,
    TableNotice, TableOptions, Values, read_file, read_table,
};
pub use judge::{
    Clustering, Communities, Conclusion, Confidence, CrossTable, Finding, Joining, Notice,
    NoticeCode, Remedy, Stability, Verdict, VerdictCode, adjusted_rand, cross_table, match_labels,
    misplaced, silhouette,
};
pub use kmeans::adjacency::kmeans_of_network;
pub use kmeans::{KMeans, KMeansOptions, kmeans};
pub use session::{
    Session, StabilityOptions, SweepOptions, SweepPlan, SweepStep, cluster, explain, stages, sweep,
};
pub use spectral::graph::{Graph, gamma_of_scale, scale_of_gamma};
pub use spectral::options::{Clusters, Laplacian, Options, Regularize};
pub use spectral::textbook;
