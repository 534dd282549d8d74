//! A cheap stand-in for a candidate graph: its weights, but only along each point's nearest links.
//!
//! It is sparse in any dimension, and close enough to the real graph to compare candidates by.

use crate::base::Partition;
use crate::base::error::Result;
use crate::base::lanes::GROUP;
use crate::spectral::eigen::ZERO;
use crate::spectral::graph::{Affinity, Matrix, knn};
use crate::spectral::space::Space;
use crate::spectral::spectrum::Spectrum;

/// A link is left out when it is lighter than its point's nearest by a factor of e to this power.
const NEGLIGIBLE: f64 = 18.0;
/// Keeps a far outlier's weights from underflowing.
const DEEPEST: f64 = 100.0;

pub struct Sketch<'a> {
    space: &'a Space,
    normalized: bool,
    pub graph: Affinity,
    matrix: Matrix,
}

/// Every link to one of a point's first `count` neighbours, once, with `d²/(rᵢrⱼ)` at factor 1.
pub struct Links<'a> {
    space: &'a Space,
    normalized: bool,
    pub count: usize,
    depths: Vec<([u32; 2], f64)>,
    shallowest: Vec<f64>,
}

impl<'a> Links<'a> {
    pub fn new(space: &'a Space, count: usize, normalized: bool) -> Self {
        let Space { tree, neighbors, .. } = space;
        let reaches = neighbors.reaches(tree, count);
        let mut depths = Vec::new();
        let mut shallowest = vec![f64::INFINITY; tree.len()];
        for place in 0..tree.len() {
            let near = neighbors.of(place).iter().zip(neighbors.distances(place)).take(count);
            for (&other, &away) in near {
                let depth = (away / reaches[place]) * (away / reaches[other as usize]);
                // A copy would hide the links that lead anywhere else.
                if away > 0.0 {
                    shallowest[place] = shallowest[place].min(depth);
                }
                let listed = |by: u32| {
                    away <= neighbors.distances(by as usize)[count - 1]
                        && neighbors.of(by as usize)[..count].contains(&(place as u32))
                };
                if other > place as u32 || !listed(other) {
                    depths.push(([place as u32, other], depth));
                }
            }
        }
        Self { space, normalized, count, depths, shallowest }
    }

    /// The sketch of local scaling with this factor.
    pub fn local(&self, factor: f64) -> Sketch<'a> {
        let sharpness = factor.powi(-2);
        let matters = |&&([a, b], depth): &&([u32; 2], f64)| {
            let shallowest = self.shallowest[a as usize].max(self.shallowest[b as usize]);
            (depth - shallowest) * sharpness < NEGLIGIBLE
        };
        let weigh =
            |&(ends, depth): &([u32; 2], f64)| (ends, (-(depth * sharpness).min(DEEPEST)).exp());
        let weights: Vec<_> = self.depths.iter().filter(matters).map(weigh).collect();
        let graph = Affinity::Local { neighbors: self.count, factor };
        self.sketch(
            graph,
            Matrix::of_links(self.space.tree.len(), weights.iter().copied(), self.normalized),
        )
    }

    /// How many points have a neighbour in another cluster.
    pub fn border(&self, clusters: &Partition) -> usize {
        let Space { tree, neighbors, .. } = self.space;
        let cluster = |place: u32| clusters.part_of[tree.row_at[place as usize] as usize];
        let borders = |&place: &u32| {
            neighbors.of(place as usize)[..self.count]
                .iter()
                .any(|&other| cluster(other) != cluster(place))
        };
        (0..tree.len() as u32).filter(borders).count()
    }

    /// A kNN graph, which is its own sketch.
    pub fn knn(&self, count: usize) -> Sketch<'a> {
        let matrix =
            knn::matrix(&self.space.neighbors, self.space.tree.len(), count, self.normalized);
        self.sketch(Affinity::Knn { neighbors: count }, matrix)
    }

    fn sketch(&self, graph: Affinity, matrix: Matrix) -> Sketch<'a> {
        Sketch { space: self.space, normalized: self.normalized, graph, matrix }
    }
}

impl<'a> Sketch<'a> {
    /// The graph itself, with room for `count` eigenvectors.
    pub fn whole(
        space: &'a Space,
        graph: Affinity,
        normalized: bool,
        count: usize,
    ) -> Result<Self> {
        Ok(Self { space, normalized, graph, matrix: space.matrix(graph, normalized, count)? })
    }

    pub fn spectrum(&self, count: usize) -> Result<Spectrum> {
        let count = count.min(self.matrix.len());
        self.space.spectrum(&self.matrix, self.graph, self.normalized, count)
    }

    /// Eigenvalues below about this depend on the links that the sketch leaves out.
    pub fn resolution(&self) -> f64 {
        let Affinity::Local { factor, .. } = self.graph else { return ZERO };
        // Such a link weighs under e^(−1/factor²), and is one of the thousands in a cluster.
        (1e-3 * (-factor.powi(-2)).exp()).max(100.0 * ZERO)
    }

    /// The mean, over the clusters, of the share of their mass in links that leave them.
    pub fn cut(&self, clusters: &Partition) -> f64 {
        let rows = self.space.tree.row_at.iter();
        let cluster_at: Vec<usize> =
            rows.map(|&row| clusters.part_of[row as usize] as usize).collect();
        let mass = |place: u32| self.matrix.masses[place as usize].in_unit(0.0);
        let (mut leaving, mut masses) = (vec![0.0; clusters.count], vec![0.0; clusters.count]);
        (0..).zip(&cluster_at).for_each(|(place, &cluster)| masses[cluster] += mass(place));
        for ([a, b], entry) in self.matrix.sparse.entries() {
            let (first, second) = (cluster_at[a as usize], cluster_at[b as usize]);
            if first != second {
                let weight = entry * (mass(a) * mass(b)).sqrt();
                leaving[first] += weight;
                leaving[second] += weight;
            }
        }
        if let Some(bulk) = &self.matrix.bulk {
            for (cluster, leaving) in leaving.iter_mut().enumerate() {
                let mut outside: Vec<f64> =
                    cluster_at.iter().map(|&own| f64::from(own != cluster)).collect();
                outside.resize(outside.len().next_multiple_of(GROUP), 0.0);
                let weights = bulk.multiply(&[outside]).remove(0).into_iter().zip(&cluster_at);
                *leaving +=
                    weights.filter(|entry| *entry.1 == cluster).map(|entry| entry.0).sum::<f64>();
            }
        }
        leaving
            .iter()
            .zip(masses)
            .map(|(weight, mass)| weight / mass.max(f64::MIN_POSITIVE))
            .sum::<f64>()
            / clusters.count as f64
    }
}
