//! One set of points, with the stages already computed for it.

use std::rc::Rc;

use crate::auto::Choice;
use crate::error::Result;
use crate::graph::Affinity;
use crate::options::{Graph, KNN_NEIGHBORS, Laplacian, SCALE_NEIGHBOR, scale_of_gamma};
use crate::points::Points;
use crate::space::Space;
use crate::spectrum::Spectrum;

/// The most numbers, and the most spectra, to keep besides the newest spectrum.
const KEPT: (usize, usize) = (4_000_000, 16);

/// What a long computation has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Finding each point's nearest neighbours.
    Neighbors,
    /// Weighing the links.
    Graph,
    /// Solving for the eigenpairs.
    Eigenvectors,
    /// k-means on the embedding.
    Labels,
}

/// Clusters the same points again and again, redoing only the stages that a change affects.
///
/// A result never depends on what was asked before: it equals that of [`cluster`](crate::cluster).
pub struct Session {
    points: Points,
    space: Option<Space>,
    /// Oldest first, by graph, whether normalised, and size.
    spectra: Vec<((Affinity, bool, usize), Rc<Spectrum>)>,
    /// Auto's last choice, by the `k` given and whether normalised.
    pub(crate) chosen: Option<((Option<usize>, bool), Choice)>,
    observer: Box<dyn Fn(Stage)>,
}

impl Session {
    /// Computes nothing yet.
    pub fn new(points: Points) -> Self {
        Self { points, space: None, spectra: Vec::new(), chosen: None, observer: Box::new(|_| ()) }
    }

    /// The points as they were given.
    pub fn points(&self) -> &Points {
        &self.points
    }

    /// From now on, calls `observer` as each stage begins.
    pub fn observe(&mut self, observer: impl Fn(Stage) + 'static) {
        self.observer = Box::new(observer);
    }

    /// The median distance to the 7th neighbour: the usual scale of a Gaussian graph.
    pub fn neighbor_scale(&mut self) -> Result<f64> {
        Ok(self.space(SCALE_NEIGHBOR)?.neighbor_scale())
    }

    pub(crate) fn begin(&self, stage: Stage) {
        (self.observer)(stage);
    }

    /// The tree, with at least `neighbors` neighbours of each point.
    pub(crate) fn space(&mut self, neighbors: usize) -> Result<&Space> {
        self.observed_space(neighbors).map(|(space, _)| space)
    }

    fn observed_space(&mut self, neighbors: usize) -> Result<(&Space, &dyn Fn(Stage))> {
        let needed = neighbors.min(self.points.len() - 1);
        if self.space.as_ref().is_none_or(|space| space.neighbors.count < needed) {
            self.begin(Stage::Neighbors);
        }
        let space = self.space.get_or_insert_with(|| Space::new(&self.points));
        space.find_neighbors(needed)?;
        Ok((space, &*self.observer))
    }

    /// Fills in an explicit graph's defaults. `Graph::Auto` is not chosen here: it counts as rbf.
    pub(crate) fn resolve(&mut self, graph: Graph) -> Result<Affinity> {
        let others = self.points.len() - 1;
        Ok(match graph {
            Graph::Rbf { scale: Some(scale), .. } => Affinity::Rbf { scale },
            Graph::Rbf { gamma: Some(gamma), .. } => Affinity::Rbf { scale: scale_of_gamma(gamma) },
            Graph::Rbf { .. } | Graph::Auto => Affinity::Rbf { scale: self.neighbor_scale()? },
            Graph::Local { neighbors, factor } => Affinity::Local {
                neighbors: neighbors.unwrap_or(SCALE_NEIGHBOR).min(others),
                factor: factor.unwrap_or(1.0),
            },
            Graph::Knn { neighbors } => {
                Affinity::Knn { neighbors: neighbors.unwrap_or(KNN_NEIGHBORS).min(others) }
            }
        })
    }

    /// The lowest `count` eigenpairs, or all of them if there are fewer points.
    pub(crate) fn spectrum(
        &mut self,
        affinity: Affinity,
        laplacian: Laplacian,
        count: usize,
    ) -> Result<Rc<Spectrum>> {
        let key @ (_, normalized, count) =
            (affinity, laplacian.is_normalized(), count.min(self.points.len()));
        if let Some((_, spectrum)) = self.spectra.iter().find(|entry| entry.0 == key) {
            return Ok(Rc::clone(spectrum));
        }
        let (space, begin) = self.observed_space(affinity.neighbors_needed())?;
        begin(Stage::Graph);
        let matrix = space.matrix(affinity, normalized, count)?;
        begin(Stage::Eigenvectors);
        let spectrum = Rc::new(space.spectrum(&matrix, affinity, normalized, count)?);
        let cells = |spectra: &[(_, Rc<Spectrum>)]| {
            spectra.iter().map(|entry| entry.1.functions.data().len()).sum::<usize>()
        };
        while cells(&self.spectra) > KEPT.0 || self.spectra.len() > KEPT.1 {
            self.spectra.remove(0);
        }
        self.spectra.push((key, Rc::clone(&spectrum)));
        Ok(spectrum)
    }
}
