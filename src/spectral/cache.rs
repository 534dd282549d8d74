//! One set of points, with the stages already computed for it.

use std::rc::Rc;

use crate::base::error::Result;
use crate::base::progress::{self, Observer, Running, Stage};
use crate::data::points::Points;
use crate::spectral::graph::Affinity;
use crate::spectral::options::{Graph, KNN_NEIGHBORS, Laplacian, SCALE_NEIGHBOR, scale_of_gamma};
use crate::spectral::space::Space;
use crate::spectral::spectrum::Spectrum;

/// The most numbers, and the most spectra, to keep besides the newest spectrum.
const KEPT: (usize, usize) = (4_000_000, 16);

/// Computes each stage when it is first asked for. No answer depends on what was asked before.
pub(crate) struct Cache {
    points: Points,
    space: Option<Space>,
    /// Oldest first, by graph, whether normalised, and size.
    spectra: Vec<((Affinity, bool, usize), Rc<Spectrum>)>,
    observer: Observer,
}

impl Cache {
    /// Computes nothing yet.
    pub fn new(points: Points) -> Self {
        Self { points, space: None, spectra: Vec::new(), observer: Rc::new(|_, _| ()) }
    }

    /// The points as they were given.
    pub fn points(&self) -> &Points {
        &self.points
    }

    pub fn observe(&mut self, observer: Observer) {
        self.observer = observer;
    }

    /// The median distance to the 7th neighbour: the usual scale of a Gaussian graph.
    pub fn neighbor_scale(&mut self) -> Result<f64> {
        Ok(self.space(SCALE_NEIGHBOR)?.neighbor_scale())
    }

    /// The observer hears of the stage's progress for as long as the result is kept.
    pub fn begin(&self, stage: Stage) -> Running {
        progress::begin(&self.observer, stage)
    }

    /// The tree, with at least `neighbors` neighbours of each point.
    pub fn space(&mut self, neighbors: usize) -> Result<&Space> {
        self.observed_space(neighbors).map(|(space, _)| space)
    }

    fn observed_space(&mut self, neighbors: usize) -> Result<(&Space, &Observer)> {
        let needed = neighbors.min(self.points.len() - 1);
        let searching = self.space.as_ref().is_none_or(|space| space.neighbors.count < needed);
        let _stage = searching.then(|| self.begin(Stage::Neighbors));
        let space = self.space.get_or_insert_with(|| Space::new(&self.points));
        space.find_neighbors(needed)?;
        Ok((space, &self.observer))
    }

    /// Fills in an explicit graph's defaults. `Graph::Auto` is not chosen here: it counts as rbf.
    pub fn resolve(&mut self, graph: Graph) -> Result<Affinity> {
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
    pub fn spectrum(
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
        let (space, observer) = self.observed_space(affinity.neighbors_needed())?;
        let _stage = progress::begin(observer, Stage::Graph);
        let matrix = space.matrix(affinity, normalized, count)?;
        let _stage = progress::begin(observer, Stage::Eigenvectors);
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
