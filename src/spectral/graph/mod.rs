//! From neighbours to a weighted graph and its Laplacian. Nodes are places in an ordering.

mod coarse;
mod distinct;
mod gaussian;
mod grid;
mod kernel;
mod kinds;
pub mod knn;
mod matrix;
mod ordering;
pub mod radius;
mod regularize;
mod thin;
mod tiles;

pub use coarse::Coarse;
pub use distinct::Distinct;
pub use gaussian::Gaussian;
pub use kernel::{Kernel, walk};
pub use kinds::{
    Affinity, Graph, KNN_NEIGHBORS, Reach, SCALE_NEIGHBOR, Spacing, Weight, gamma_of_scale,
    scale_of_gamma, usual_neighbors,
};
pub use matrix::{Mass, Matrix, Sparse, constants};
pub use ordering::Order;
