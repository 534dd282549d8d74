//! The engine's stages one by one: weights, Laplacian, embedding and labels.
//!
//! ```
//! use spectral_playground::{Graph, Laplacian, Points, stages};
//!
//! let points = Points::from_rows(&[[0.0], [1.0], [2.0], [6.0], [7.0], [8.0]])?;
//! let weights = stages::weights(&points, Graph::rbf(1.0))?;
//! let embedding = stages::embedding(&weights, Laplacian::Symmetric, 2)?;
//! assert_eq!(stages::labels(&embedding.rows, 0)?, [0, 0, 0, 1, 1, 1]);
//! # Ok::<(), spectral_playground::Error>(())
//! ```
//!
//! [`cluster`](crate::cluster) does more than these in a row: it never lists a Gaussian graph's
//! links, keeps weights that would underflow, and keeps pieces and identical rows together.

use super::Session;
use crate::base::check::{check_nodes, check_size};
use crate::base::error::Result;
use crate::base::{Partition, limits};
use crate::data::network::Network;
use crate::data::points::Points;
use crate::spectral::graph::Graph;
use crate::spectral::options::{Laplacian, Options};
use crate::spectral::{Cache, Recipe, labels};

/// `W`. A Gaussian graph leaves out the links that are too weak to move any eigenvalue.
pub fn weights(points: &Points, graph: Graph) -> Result<Network> {
    let mut session = Session::new(points);
    let recipe = match graph {
        Graph::Auto => session.plan(&Options::default())?.1.recipe,
        _ => graph.check().and_then(|()| session.cache.resolve(graph))?.into(),
    };
    let graph = session.cache.graph(recipe)?;
    check_size((graph.link_count() / 2.0) as usize, "links", limits::LINKS, "Use a sparser graph")?;
    let mut links = Vec::new();
    graph.weights()?.each_link(points.len(), |a, b, weight| links.push((a, b, weight)));
    Network::new(points.len(), &links)
}

/// The row, column and value of each entry that is not zero. For the random walk it is `I − D⁻¹W`.
pub fn laplacian(weights: &Network, kind: Laplacian) -> Vec<(u32, u32, f64)> {
    let degrees = weights.degrees();
    let mut entries = Vec::with_capacity(weights.len() + 2 * weights.link_count());
    for (row, &degree) in (0u32..).zip(&degrees).filter(|(_, degree)| **degree > 0.0) {
        let links =
            weights.neighbors(row as usize).iter().map(|&(column, weight)| (column, -weight));
        entries.extend(links.chain([(row, degree)]).map(|(column, value)| {
            let divisor = match kind {
                Laplacian::Symmetric => degree.sqrt() * degrees[column as usize].sqrt(),
                Laplacian::RandomWalk => degree,
                Laplacian::Unnormalized => 1.0,
            };
            (row, column, value / divisor)
        }));
    }
    entries
}

/// The result of [`embedding`].
#[derive(Clone, Debug, PartialEq)]
pub struct Embedding {
    /// Ascending.
    pub eigenvalues: Vec<f64>,
    /// A row for each node, scaled as the [`Laplacian`] says, and a column for each eigenvalue.
    pub rows: Points,
}

/// The lowest `k` eigenpairs, without regularisation.
pub fn embedding(weights: &Network, kind: Laplacian, k: usize) -> Result<Embedding> {
    let nodes = weights.len();
    check_nodes(k, nodes)?;
    let recipe = Recipe { affinity: None, regularize: 0.0 };
    let spectrum = Cache::new(weights).spectrum(recipe, kind, k)?;
    Ok(Embedding { eigenvalues: spectrum.values.clone(), rows: spectrum.embedding(k, kind) })
}

/// k-means on an embedding, with a cluster for each of its columns.
pub fn labels(embedding: &Points, seed: u64) -> Result<Vec<u32>> {
    let (k, nodes) = (embedding.dims(), embedding.len());
    check_nodes(k, nodes)?;
    Ok(labels::assign(None, &Partition::whole(nodes), embedding, seed).part_of)
}
