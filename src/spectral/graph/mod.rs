//! From neighbours to a weighted graph and its Laplacian. Nodes are places in the tree.

mod distinct;
mod gaussian;
mod grid;
mod kernel;
pub mod knn;
mod matrix;
mod network;
mod tiles;

pub use distinct::Distinct;
pub use gaussian::Gaussian;
pub use kernel::{Kernel, walk};
pub use matrix::{Mass, Matrix, Sparse, constants};
pub use network::Network;

use crate::spectral::options::{Graph, SCALE_NEIGHBOR};

/// A [`Graph`] with every default resolved, and its neighbour count below the number of points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Affinity {
    Rbf { scale: f64 },
    Local { neighbors: usize, factor: f64 },
    Knn { neighbors: usize },
}

impl From<Affinity> for Graph {
    fn from(affinity: Affinity) -> Self {
        // A lone point has no neighbours, but the reported graph must be one that can be passed back.
        match affinity {
            Affinity::Rbf { scale } => Self::rbf(scale),
            Affinity::Local { neighbors, factor } => Self::local(neighbors.max(1), factor),
            Affinity::Knn { neighbors } => Self::knn(neighbors.max(1)),
        }
    }
}

impl Affinity {
    /// How many of each point's neighbours the graph is built from.
    pub fn neighbors_needed(self) -> usize {
        match self {
            Self::Rbf { .. } => SCALE_NEIGHBOR,
            Self::Local { neighbors, .. } => neighbors.max(SCALE_NEIGHBOR),
            Self::Knn { neighbors } => neighbors,
        }
    }

    /// A Gaussian graph whose links reach `times` as far. A kNN graph stays as it is.
    pub fn widened(self, times: f64) -> Self {
        match self {
            Self::Rbf { scale } => Self::Rbf { scale: scale * times },
            Self::Local { neighbors, factor } => Self::Local { neighbors, factor: factor * times },
            Self::Knn { .. } => self,
        }
    }
}
