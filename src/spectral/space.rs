//! Points with their tree and their neighbours: everything that does not depend on the graph.

use std::cell::OnceCell;
use std::f64::consts::SQRT_2;

use crate::base::check::require;
use crate::base::error::Result;
use crate::base::limits::MEMORY;
use crate::base::{Mistake, Partition, memory};
use crate::data::points::Points;
use crate::neighbors::{Neighbors, Tree};
use crate::spectral::eigen;
use crate::spectral::graph::{
    Affinity, Gaussian, KNN_NEIGHBORS, Kernel, Matrix, Reach, SCALE_NEIGHBOR, Spacing, Weight, knn,
    radius,
};
use crate::spectral::spectrum::Spectrum;

/// What one neighbour of one point costs, from the search to the matrix.
const NEIGHBOR_BYTES: f64 = 64.0;
/// What one value of one point costs: in the neighbour search, and in the tree and its boxes.
const SCREEN_BYTES: f64 = 6.0;
const COPIES_BYTES: f64 = 16.0;
/// A remedy leaves room for this many eigenvectors.
const USUAL_PAIRS: usize = 10;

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

    /// Refuses points whose space would leave no room for the usual graph and `count` eigenvectors.
    pub fn require_room(input: &Points, count: usize) -> Result<()> {
        let (points, dims) = (input.len(), input.dims());
        let (copies, vectors) =
            (COPIES_BYTES * (points * dims) as f64, eigen::bytes(points, count));
        let mistake = if copies > vectors || count == 0 {
            Mistake::NoRoomForPoints { points, dims }
        } else {
            Mistake::NoRoomForEigenvectors { count, points }
        };
        let graph = NEIGHBOR_BYTES * (points * KNN_NEIGHBORS) as f64;
        require(memory::fits(copies + graph + vectors), mistake)
    }

    /// For points that are already measured in `unit`.
    pub fn in_unit(scaled: &Points, unit: f64) -> Self {
        let tree = Tree::new(scaled);
        Self { neighbors: Neighbors::find(&tree, 0), tree, unit, copies: OnceCell::new() }
    }

    /// Makes sure of at least `count` neighbours for each point, or of all the other points.
    pub fn find_neighbors(&mut self, count: usize) -> Result<()> {
        let count = count.min(self.tree.len() - 1);
        if count <= self.neighbors.count {
            return Ok(());
        }
        let points = self.tree.len();
        let screen = SCREEN_BYTES * self.tree.points.data().len() as f64;
        if self.most_neighbors(count, screen) < count {
            return Err(
                match self.most_neighbors(count, screen + eigen::bytes(points, USUAL_PAIRS)) {
                    0 => Mistake::NoRoomForPoints { points, dims: self.tree.points.dims() },
                    most => Mistake::NoRoomForNeighbors { neighbors: count, most },
                }
                .into(),
            );
        }
        self.neighbors = Neighbors::find(&self.tree, count);
        self.copies.take();
        Ok(())
    }

    /// `count`, halved until so many neighbours fit beside so many `bytes`.
    fn most_neighbors(&self, count: usize, bytes: f64) -> usize {
        let each = NEIGHBOR_BYTES * self.tree.len() as f64;
        let mut most = count.min((MEMORY / 2.0 / each) as usize);
        while most > 0 && !memory::fits(bytes + each * most as f64) {
            most /= 2;
        }
        most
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

    /// Each place's `rᵢ` in `exp(−d²/(rᵢrⱼ))`, or the distance at which its links end.
    pub fn reaches(&self, affinity: Affinity) -> Vec<f64> {
        let descriptor = affinity.describe();
        match (descriptor.reach, descriptor.weight) {
            (Reach::Fixed(scale), Weight::Gaussian) => {
                vec![SQRT_2 * (scale / self.unit); self.tree.len()]
            }
            (Reach::Fixed(radius), _) => vec![radius / self.unit; self.tree.len()],
            (Reach::Neighbor { rank, times }, _) => {
                let reaches = self.neighbors.reaches(&self.tree, rank);
                reaches.into_iter().map(|reach| reach * times).collect()
            }
        }
    }

    /// The weights of an rbf or local graph.
    pub fn kernel(&self, affinity: Affinity) -> Kernel<'_> {
        Kernel::new(&self.tree, self.reaches(affinity).into_iter())
    }

    /// About how many links the graph has, counting both directions, from a sample of its points.
    pub fn links(&self, affinity: Affinity) -> f64 {
        let points = self.tree.len();
        let stride = points.div_ceil(24);
        let sampled = (stride / 2..points).step_by(stride);
        let descriptor = affinity.describe();
        match (descriptor.weight, descriptor.reach) {
            (Weight::Gaussian, _) => {
                let kernel = self.kernel(affinity);
                sampled.map(|at| (kernel.links_of(at).len() * stride) as f64).sum()
            }
            (_, Reach::Neighbor { rank, .. }) => points as f64 * rank as f64,
            (_, Reach::Fixed(radius)) => {
                let mut found = 0.0;
                for at in sampled {
                    radius::later_within(&self.tree, at, radius / self.unit, |_| found += 2.0);
                }
                found * stride as f64
            }
        }
    }

    /// The Laplacian, unless it would not fit beside `count` eigenvectors. It may be `rough` for a picture.
    pub fn matrix(
        &self,
        affinity: Affinity,
        normalized: bool,
        count: usize,
        rough: bool,
    ) -> Result<Matrix> {
        let points = self.tree.len();
        let vectors = eigen::bytes(points, count);
        let neighbors = affinity.neighbors_needed().min(points - 1);
        let most = self.most_neighbors(neighbors, vectors);
        if most < neighbors {
            return Err(match most {
                KNN_NEIGHBORS.. => Mistake::NoRoomForNeighbors { neighbors, most },
                _ => Mistake::NoRoomForEigenvectors { count, points },
            }
            .into());
        }
        let descriptor = affinity.describe();
        match (descriptor.weight, descriptor.reach) {
            (Weight::Step { one_way }, Reach::Neighbor { rank, .. }) => {
                return Ok(knn::matrix(&self.neighbors, points, rank, one_way, normalized));
            }
            (Weight::Step { .. }, Reach::Fixed(radius)) => {
                if self.fits(affinity, normalized, vectors) {
                    return Ok(radius::matrix(&self.tree, radius / self.unit, normalized));
                }
            }
            (Weight::Gaussian, _) => {
                let kernel = self.kernel(affinity);
                let mut gaussian = Gaussian::new(&kernel, &self.neighbors, normalized);
                if rough {
                    gaussian.roughen();
                }
                if memory::fits(vectors + gaussian.bytes()) {
                    return Ok(gaussian.matrix());
                }
            }
        }
        let narrower = (1..=20).map(|halvings| affinity.widened(0.5f64.powi(halvings)));
        let mut narrower = narrower.filter_map(|graph| graph.resolve(&mut &*self).ok());
        let fitting = narrower.find(|&narrow| self.fits(narrow, normalized, vectors));
        let fitting = fitting.map(|narrow| narrow.describe().parameter);
        Err(Mistake::NoRoomForLinks { points, fitting }.into())
    }

    /// Whether a graph's weights fit beside so many bytes of `vectors`.
    fn fits(&self, affinity: Affinity, normalized: bool, vectors: f64) -> bool {
        let weights = match affinity.describe().weight {
            Weight::Gaussian => {
                Gaussian::new(&self.kernel(affinity), &self.neighbors, normalized).bytes()
            }
            Weight::Step { .. } => self.links(affinity) * NEIGHBOR_BYTES,
        };
        memory::fits(vectors + weights)
    }

    /// The lowest `count` eigenpairs of a [matrix](Space::matrix) made with these settings.
    pub fn spectrum(
        &self,
        matrix: &Matrix,
        affinity: Affinity,
        normalized: bool,
        count: usize,
    ) -> Result<Spectrum> {
        let coarsen = || match affinity.describe().weight {
            // Here a point may have no link to its nearest neighbour.
            Weight::Step { one_way: 0.0 } => matrix.coarsen(),
            _ => knn::coarsen(matrix, &self.neighbors),
        };
        let pairs = eigen::lowest(matrix, count, coarsen)?;
        let kernel = (normalized && matrix.coarse.is_some()).then(|| self.kernel(affinity));
        Ok(Spectrum::new(&self.tree, matrix, pairs, kernel.as_ref()))
    }
}

/// Goes by the neighbours that have been found so far.
impl Spacing for &Space {
    fn others(&self) -> usize {
        self.tree.len() - 1
    }

    fn usual_scale(&mut self) -> Result<f64> {
        Ok(self.neighbor_scale())
    }

    fn covering(&mut self, neighbors: usize, share: f64) -> Result<f64> {
        let mut reaches = self.neighbors.reaches(&self.tree, neighbors.min(self.others()));
        let rank = (share * reaches.len() as f64).ceil() as usize - 1;
        Ok(*reaches.select_nth_unstable_by(rank, f64::total_cmp).1 * self.unit)
    }
}
