//! Points with their tree and their neighbours: everything that does not depend on the graph.

use std::cell::OnceCell;

use crate::base::Partition;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::limits::MEMORY;
use crate::base::words::number;
use crate::data::points::Points;
use crate::neighbors::{Neighbors, Tree};
use crate::spectral::eigen;
use crate::spectral::graph::{Affinity, Gaussian, Kernel, Matrix, knn};
use crate::spectral::options::SCALE_NEIGHBOR;
use crate::spectral::spectrum::Spectrum;

/// What one neighbour of one point costs, from the search to the matrix.
const NEIGHBOR_BYTES: f64 = 64.0;

pub(crate) struct Space {
    /// Holds the points in their [own unit](Points::in_own_unit).
    pub tree: Tree,
    pub unit: f64,
    pub neighbors: Neighbors,
    copies: OnceCell<Partition>,
}

impl Space {
    /// No neighbours yet: see [`Space::find_neighbors`].
    pub fn new(points: &Points) -> Self {
        let (scaled, unit) = points.in_own_unit();
        Self::in_unit(&scaled, unit)
    }

    /// For points that are already measured in `unit`.
    pub fn in_unit(scaled: &Points, unit: f64) -> Self {
        let tree = Tree::new(scaled);
        Self { neighbors: Neighbors::find(&tree, 0), tree, unit, copies: OnceCell::new() }
    }

    /// Makes sure of at least `count` neighbours for each point, or of all the other points.
    pub fn find_neighbors(&mut self, count: usize) -> Result<()> {
        let count = count.min(self.tree.len() - 1);
        let most = (MEMORY / 2.0 / NEIGHBOR_BYTES) as usize / self.tree.len();
        if count > most {
            let remedy = format!("at most {most} neighbours");
            return Err(out_of_memory(format!("{count} neighbours for each point"), remedy));
        }
        if count > self.neighbors.count {
            self.neighbors = Neighbors::find(&self.tree, count);
            self.copies.take();
        }
        Ok(())
    }

    /// The median distance to the 7th neighbour, in the input's unit.
    pub fn neighbor_scale(&self) -> f64 {
        self.neighbors.scale(&self.tree, SCALE_NEIGHBOR.min(self.tree.len() - 1)) * self.unit
    }

    /// Groups identical rows, in order of first appearance.
    pub fn copies(&self) -> &Partition {
        self.copies.get_or_init(|| {
            Partition::renumbered(self.neighbors.originals(&self.tree).into_iter(), self.tree.len())
        })
    }

    /// Each place's `rᵢ` in `exp(−d²/(rᵢrⱼ))`. For a kNN graph, the distance to its last neighbour.
    pub fn reaches(&self, affinity: Affinity) -> Vec<f64> {
        let local = |rank, factor| {
            self.neighbors.reaches(&self.tree, rank).into_iter().map(move |reach| reach * factor)
        };
        match affinity {
            Affinity::Rbf { scale } => {
                vec![std::f64::consts::SQRT_2 * (scale / self.unit); self.tree.len()]
            }
            Affinity::Local { neighbors, factor } => local(neighbors, factor).collect(),
            Affinity::Knn { neighbors } => local(neighbors, 1.0).collect(),
        }
    }

    /// The weights of an rbf or local graph.
    pub fn kernel(&self, affinity: Affinity) -> Kernel<'_> {
        Kernel::new(&self.tree, self.reaches(affinity).into_iter())
    }

    /// About how many links the graph has, counting both directions, from a sample of its points.
    pub fn links(&self, affinity: Affinity) -> f64 {
        let points = self.tree.len();
        if let Affinity::Knn { neighbors } = affinity {
            return (points * neighbors) as f64;
        }
        let (kernel, stride) = (self.kernel(affinity), points.div_ceil(24));
        let sampled = (stride / 2..points).step_by(stride).map(|at| kernel.links_of(at).len());
        (sampled.sum::<usize>() * stride) as f64
    }

    /// The Laplacian, unless it would not fit beside `count` eigenvectors.
    pub fn matrix(&self, affinity: Affinity, normalized: bool, count: usize) -> Result<Matrix> {
        let points = self.tree.len();
        let room =
            MEMORY - eigen::bytes(points, count) - 32.0 * self.tree.points.data().len() as f64;
        if room < NEIGHBOR_BYTES * (points * self.neighbors.count) as f64 {
            return Err(out_of_memory(
                format!("{count} eigenvectors of {points} points"),
                "fewer clusters and eigenvalues".into(),
            ));
        }
        if let Affinity::Knn { neighbors } = affinity {
            return Ok(knn::matrix(&self.neighbors, points, neighbors, normalized));
        }
        let kernel = self.kernel(affinity);
        let gaussian = Gaussian::new(&kernel, &self.neighbors, normalized);
        if gaussian.fits(room) {
            return Ok(gaussian.matrix());
        }
        let mut narrower = (1..=20).map(|halvings| affinity.widened(0.5f64.powi(halvings)));
        let fitting = narrower.find(|&narrow| {
            Gaussian::new(&self.kernel(narrow), &self.neighbors, normalized).fits(room)
        });
        let remedy = match fitting {
            Some(Affinity::Rbf { scale }) => format!("a scale of {}, the kNN graph", number(scale)),
            Some(Affinity::Local { factor, .. }) => {
                format!("a factor of {}, the kNN graph", number(factor))
            }
            _ => "the kNN graph".into(),
        };
        Err(out_of_memory(format!("The links of {points} points at this scale"), remedy))
    }

    /// The lowest `count` eigenpairs of a [matrix](Space::matrix) made with these settings.
    pub fn spectrum(
        &self,
        matrix: &Matrix,
        affinity: Affinity,
        normalized: bool,
        count: usize,
    ) -> Result<Spectrum> {
        let pairs = eigen::lowest(matrix, count, || knn::coarsen(matrix, &self.neighbors))?;
        let kernel = (normalized && matrix.coarse.is_some()).then(|| self.kernel(affinity));
        Ok(Spectrum::new(&self.tree, matrix, pairs, kernel.as_ref()))
    }
}

pub(crate) fn out_of_memory(what: String, remedy: String) -> Error {
    let message = format!(
        "{what} would need more than the {} GB allowed. Use {remedy}, or a subsample of 10000 points.",
        MEMORY / 1e9
    );
    Error::new(ErrorCode::OutOfMemory, message)
}
