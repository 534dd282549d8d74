//! Where points and networks meet: from here on, a stage sees only a weighted graph.

use super::eigen;
use super::graph::{Affinity, Kernel, Matrix, Order, Weight};
use super::space::Space;
use super::spectrum::Spectrum;
use crate::base::check::require;
use crate::base::error::Result;
use crate::base::{Mistake, Rows, median, memory};
use crate::data::network::Network;

/// What one link of a network costs, from the input to the solver.
const LINK_BYTES: f64 = 128.0;
/// Below this share of the median degree, a node's entries in the eigenvectors are lost in error.
const OUTLYING: f64 = 1e-6;

/// A graph with its own order of nodes, and with a geometry if it was made from points.
#[derive(Clone, Copy)]
pub struct WeightedGraph<'a> {
    pub source: Source<'a>,
    pub regularize: f64,
    /// Whether its Laplacian need only be good enough for a picture.
    pub rough: bool,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Points(&'a Space, Affinity),
    Network(&'a Network, &'a Order),
}

impl<'a> WeightedGraph<'a> {
    pub fn len(&self) -> usize {
        self.row_at().len()
    }

    /// The input row at each place of the graph's matrices.
    pub fn row_at(&self) -> &'a [u32] {
        match self.source {
            Source::Points(space, _) => &space.tree.row_at,
            Source::Network(_, order) => &order.row_at,
        }
    }

    /// The place of each input row.
    pub fn place_of(&self) -> &'a [u32] {
        match self.source {
            Source::Points(space, _) => &space.tree.place_of,
            Source::Network(_, order) => &order.place_of,
        }
    }

    pub fn geometry(&self) -> Option<&'a Space> {
        match self.source {
            Source::Points(space, _) => Some(space),
            Source::Network(..) => None,
        }
    }

    /// About how many links there are, counting both directions.
    pub fn link_count(&self) -> f64 {
        match self.source {
            Source::Points(space, affinity) => space.links(affinity),
            Source::Network(network, _) => 2.0 * network.link_count() as f64,
        }
    }

    /// The Laplacian without regularisation, unless it would not fit beside `count` eigenvectors.
    fn plain(&self, normalized: bool, count: usize) -> Result<Matrix> {
        match self.source {
            Source::Points(space, affinity) => {
                space.matrix(affinity, normalized, count, self.rough)
            }
            Source::Network(network, order) => {
                let nodes = network.len();
                let bytes = eigen::bytes(nodes, count) + LINK_BYTES * network.link_count() as f64;
                require(memory::fits(bytes), Mistake::NoRoomForNetwork { count, nodes })?;
                let mut links = Vec::with_capacity(network.link_count());
                for (&node, place) in order.row_at.iter().zip(0..) {
                    let placed = network.neighbors(node as usize).iter();
                    let placed = placed
                        .map(|&(other, weight)| ([place, order.place_of[other as usize]], weight));
                    links.extend(placed.filter(|([_, other], _)| place < *other));
                }
                Ok(Matrix::of_links(nodes, links.iter().copied(), normalized))
            }
        }
    }

    /// The normalised Laplacian, unless it would not fit beside `count` eigenvectors.
    pub fn normalized(&self, count: usize) -> Result<Matrix> {
        if self.regularize > 0.0 {
            let plain = self.plain(false, count)?;
            let added = plain.added_weight(self.regularize);
            if added.is_normal() {
                return Ok(plain.regularized(added));
            }
        }
        self.plain(true, count)
    }

    /// Either Laplacian, unless it would not fit beside `count` eigenvectors.
    pub fn laplacian(&self, normalized: bool, count: usize) -> Result<Matrix> {
        if normalized { self.normalized(count) } else { self.plain(false, count) }
    }

    /// The lowest `count` eigenpairs of a [Laplacian](Self::laplacian) made with these settings.
    pub fn spectrum(&self, matrix: &Matrix, normalized: bool, count: usize) -> Result<Spectrum> {
        let has_outliers = normalized && matrix.rank_one.is_none();
        let spectrum = match self.source {
            Source::Points(space, affinity) => {
                space.spectrum(matrix, affinity, has_outliers, count)?
            }
            Source::Network(network, order) => {
                let pairs = eigen::lowest(matrix, count, || matrix.coarsen())?;
                let steps = |place: usize| {
                    let links = network.neighbors(order.row_at[place] as usize).iter();
                    let degree = matrix.masses[place].factor;
                    links
                        .map(|&(other, weight)| (order.place_of[other as usize], weight / degree))
                        .collect()
                };
                let steps = (has_outliers && outliers(&matrix.log_masses()) > 0).then_some(steps);
                Spectrum::ordered(&order.place_of, matrix, pairs, steps)
            }
        };
        let added = if normalized { 0.0 } else { matrix.added_weight(self.regularize) };
        Ok(if added > 0.0 { spectrum.regularized(added) } else { spectrum })
    }

    /// The weights, to be read one node at a time.
    pub fn weights(&self) -> Result<Weights<'a>> {
        let rows = match self.source {
            Source::Network(network, _) => Lookup::Network(network),
            Source::Points(space, affinity) if affinity.describe().weight == Weight::Gaussian => {
                Lookup::Kernel(space.kernel(affinity))
            }
            Source::Points(..) => {
                let laplacian = self.plain(false, 0)?.sparse;
                let both_ways = laplacian.entries().flat_map(|(ends, weight)| {
                    let [a, b] = ends.map(|end| self.row_at()[end as usize]);
                    [(a, (b, weight)), (b, (a, weight))]
                });
                Lookup::Listed(Rows::collect(self.len(), both_ways))
            }
        };
        let added = match self.regularize {
            0.0 => 0.0,
            amount => self.plain(false, 0)?.added_weight(amount),
        };
        Ok(Weights { rows, added })
    }
}

/// How many nodes have under a millionth of the median degree.
pub fn outliers(log_masses: &[f64]) -> usize {
    let limit = median(&mut log_masses.to_vec()) + OUTLYING.ln();
    log_masses.iter().filter(|&&mass| mass < limit).count()
}

/// The rows of `W`, by input row.
pub struct Weights<'a> {
    rows: Lookup<'a>,
    /// What regularising adds to every pair. The links here do not include it.
    pub added: f64,
}

enum Lookup<'a> {
    Kernel(Kernel<'a>),
    Listed(Rows<(u32, f64)>),
    Network(&'a Network),
}

impl Weights<'_> {
    /// The other end of each link that counts towards a node's degree, and its weight's logarithm,
    /// which cannot underflow.
    pub fn logarithms(&self, node: usize) -> Vec<(u32, f64)> {
        let Lookup::Kernel(kernel) = &self.rows else {
            return self.of(node).into_iter().map(|(other, weight)| (other, weight.ln())).collect();
        };
        let links = kernel.links_of(kernel.tree.place_of[node] as usize).into_iter();
        links.map(|(place, exponent)| (kernel.tree.row_at[place as usize], -exponent)).collect()
    }

    /// The same links with their weights.
    pub fn of(&self, node: usize) -> Vec<(u32, f64)> {
        match &self.rows {
            Lookup::Kernel(_) => {
                self.logarithms(node).into_iter().map(|(other, log)| (other, log.exp())).collect()
            }
            Lookup::Listed(rows) => rows.row(node).to_vec(),
            Lookup::Network(network) => network.neighbors(node).to_vec(),
        }
    }

    /// Visits each link among the `nodes` once.
    pub fn each_link(&self, nodes: usize, mut visit: impl FnMut(u32, u32, f64)) {
        // A Gaussian link is listed where it counts beside the point's strongest. So of its two
        // ends, the one whose strongest link is the weaker is sure to list it.
        let strongest = |node: usize| match &self.rows {
            Lookup::Kernel(kernel) => {
                let links = kernel.strongest_links(kernel.tree.place_of[node] as usize);
                links.first().map_or(0.0, |&(_, exponent)| -exponent)
            }
            _ => 0.0,
        };
        let keys: Vec<(f64, usize)> = (0..nodes).map(|node| (strongest(node), node)).collect();
        for (node, key) in keys.iter().enumerate() {
            let links = self.of(node).into_iter().filter(|link| *key < keys[link.0 as usize]);
            links.for_each(|(other, weight)| visit(node as u32, other, weight));
        }
    }

    /// One entry, however small.
    pub fn between(&self, node: usize, other: usize) -> f64 {
        match &self.rows {
            Lookup::Kernel(kernel) if node != other => {
                let [a, b] = [node, other].map(|row| kernel.tree.place_of[row] as usize);
                (-kernel.exponent(a, b)).exp()
            }
            _ => self
                .of(node)
                .iter()
                .find(|link| link.0 as usize == other)
                .map_or(0.0, |link| link.1),
        }
    }
}
