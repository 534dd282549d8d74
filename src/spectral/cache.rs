//! One input, with the stages already computed for it.

use std::rc::Rc;

use super::eigen;
use super::graph::{Affinity, Graph, Matrix, Order, SCALE_NEIGHBOR, Spacing};
use super::options::Laplacian;
use super::space::Space;
use super::spectrum::Spectrum;
use super::weighted::{Source, WeightedGraph};
use crate::base::check::require;
use crate::base::error::Result;
use crate::base::progress::{self, Observer, Running, Stage};
use crate::base::{Mistake, memory};
use crate::data::input::Input;
use crate::data::metric::Metric;
use crate::data::network::Network;
use crate::data::points::Points;

/// The most numbers, and the most spectra, to keep besides the newest spectrum.
const KEPT: (usize, usize) = (4_000_000, 16);

/// Past this many nodes, a network is large.
const LARGE: usize = 10_000;

/// Which graph to make of the input.
#[derive(Clone, Copy, PartialEq)]
pub struct Recipe {
    /// How points are linked. A network has its own links.
    pub affinity: Option<Affinity>,
    pub regularize: f64,
}

impl From<Affinity> for Recipe {
    fn from(affinity: Affinity) -> Self {
        Self { affinity: Some(affinity), regularize: 0.0 }
    }
}

/// What a spectrum is kept under.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    recipe: Recipe,
    normalized: bool,
    count: usize,
    rough: bool,
}

/// Computes each stage when it is first asked for. No answer depends on what was asked before.
pub struct Cache {
    input: Input,
    metric: Metric,
    /// The points as the metric sees them, if that differs.
    measured: Option<Points>,
    space: Option<Space>,
    order: Option<Order>,
    /// Oldest first.
    spectra: Vec<(Key, Rc<Spectrum>)>,
    observer: Observer,
}

impl Cache {
    /// Computes nothing yet.
    pub fn new(input: impl Into<Input>) -> Self {
        Self {
            input: input.into(),
            metric: Metric::Euclidean,
            measured: None,
            space: None,
            order: None,
            spectra: Vec::new(),
            observer: Rc::new(|_, _| ()),
        }
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    /// The number of points or nodes.
    pub fn len(&self) -> usize {
        self.input.len()
    }

    /// The points as the [metric](Self::measure) sees them.
    pub fn points(&self) -> Result<&Points> {
        match &self.input {
            Input::Points(points) => Ok(self.measured.as_ref().unwrap_or(points)),
            Input::Network(_) => Err(Mistake::NeedsPoints { what: "Measuring distances" }.into()),
        }
    }

    pub fn network(&self) -> Option<&Network> {
        match &self.input {
            Input::Points(_) => None,
            Input::Network(network) => Some(network),
        }
    }

    /// Whether this is a large network whose links are too entangled to factor.
    pub fn is_large_and_entangled(&mut self) -> bool {
        let Input::Network(network) = &self.input else { return false };
        network.len() > LARGE && !self.order.get_or_insert_with(|| Order::of(network)).separable
    }

    /// From now on, measures distances this way. A change forgets every stage.
    pub fn measure(&mut self, metric: Metric) -> Result<()> {
        if let Input::Points(points) = &self.input
            && metric != self.metric
        {
            self.measured = match metric {
                Metric::Euclidean => None,
                _ => Some(metric.apply(points)?.into_owned()),
            };
            (self.metric, self.space, self.spectra) = (metric, None, Vec::new());
        }
        Ok(())
    }

    pub fn observe(&mut self, observer: Observer) {
        self.observer = observer;
    }

    /// The observer hears of the stage's progress for as long as the result is kept.
    pub fn begin(&self, stage: Stage) -> Running {
        progress::begin(&self.observer, stage)
    }

    /// Refuses `count` eigenvectors that would not fit, before any work is spent on their graph.
    pub fn require_room(&self, count: usize) -> Result<()> {
        let (nodes, count) = (self.len(), count.min(self.len()));
        let mistake = match &self.input {
            Input::Points(points) if self.space.is_none() => {
                return Space::require_room(points, count);
            }
            Input::Points(_) => Mistake::NoRoomForEigenvectors { count, points: nodes },
            Input::Network(_) => Mistake::NoRoomForNetwork { count, nodes },
        };
        let known = self.spectra.iter().any(|(key, _)| key.count == count);
        require(known || memory::fits(eigen::bytes(nodes, count)), mistake)
    }

    /// The median distance to the 7th neighbour: the usual scale of a Gaussian graph.
    pub fn neighbor_scale(&mut self) -> Result<f64> {
        Ok(self.space(SCALE_NEIGHBOR)?.neighbor_scale())
    }

    /// The tree, with at least `neighbors` neighbours of each point.
    pub fn space(&mut self, neighbors: usize) -> Result<&Space> {
        let needed = neighbors.min(self.len() - 1);
        let searching = self.space.as_ref().is_none_or(|space| space.neighbors.count < needed);
        let _stage = searching.then(|| self.begin(Stage::Neighbors));
        let space = match self.space.take() {
            Some(space) => space,
            None => {
                Space::require_room(self.points()?, 0)?;
                Space::new(self.points()?)
            }
        };
        let space = self.space.insert(space);
        space.find_neighbors(needed)?;
        Ok(space)
    }

    /// Fills in an explicit graph's defaults. `Graph::Auto` is not chosen here: it counts as rbf.
    pub fn resolve(&mut self, graph: Graph) -> Result<Affinity> {
        graph.resolve(self)
    }

    pub fn graph(&mut self, Recipe { affinity, regularize }: Recipe) -> Result<WeightedGraph<'_>> {
        let source = match affinity {
            Some(affinity) => Source::Points(self.space(affinity.neighbors_needed())?, affinity),
            None => {
                let Input::Network(network) = &self.input else {
                    return Err(Mistake::NeedsNetwork { what: "A graph of given links" }.into());
                };
                Source::Network(network, self.order.get_or_insert_with(|| Order::of(network)))
            }
        };
        Ok(WeightedGraph { source, regularize, rough: false })
    }

    /// The lowest `count` eigenpairs, or all of them if there are fewer points.
    pub fn spectrum(
        &mut self,
        recipe: impl Into<Recipe>,
        laplacian: Laplacian,
        count: usize,
    ) -> Result<Rc<Spectrum>> {
        let (normalized, count) = (laplacian.is_normalized(), count.min(self.len()));
        let key = Key { recipe: recipe.into(), normalized, count, rough: false };
        if let Some(spectrum) = self.known(key) {
            return Ok(spectrum);
        }
        let matrix = self.matrix(key)?;
        self.solve(key, &matrix)
    }

    /// The same for a picture, with the Laplacian that they belong to.
    pub fn rough_spectrum(
        &mut self,
        recipe: Recipe,
        laplacian: Laplacian,
        count: usize,
    ) -> Result<(Rc<Spectrum>, Matrix)> {
        let (normalized, count) = (laplacian.is_normalized(), count.min(self.len()));
        // Under D − W, a link that counts as strong may weigh less than the faint ones it bypasses.
        let key = Key { recipe, normalized, count, rough: normalized };
        let matrix = self.matrix(key)?.thinned_if_rough();
        let key = Key { rough: matrix.rough, ..key };
        Ok((self.known(key).map_or_else(|| self.solve(key, &matrix), Ok)?, matrix))
    }

    fn known(&self, key: Key) -> Option<Rc<Spectrum>> {
        self.spectra.iter().find(|entry| entry.0 == key).map(|entry| Rc::clone(&entry.1))
    }

    fn matrix(&mut self, key: Key) -> Result<Matrix> {
        let observer = Rc::clone(&self.observer);
        let graph = WeightedGraph { rough: key.rough, ..self.graph(key.recipe)? };
        let _stage = progress::begin(&observer, Stage::Graph);
        graph.laplacian(key.normalized, key.count)
    }

    fn solve(&mut self, key: Key, matrix: &Matrix) -> Result<Rc<Spectrum>> {
        let _stage = self.begin(Stage::Eigenvectors);
        let graph = self.graph(key.recipe)?;
        let spectrum = Rc::new(graph.spectrum(matrix, key.normalized, key.count)?);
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

impl Spacing for Cache {
    fn others(&self) -> usize {
        self.len() - 1
    }

    fn usual_scale(&mut self) -> Result<f64> {
        self.neighbor_scale()
    }

    fn covering(&mut self, neighbors: usize, share: f64) -> Result<f64> {
        self.space(neighbors)?.covering(neighbors, share)
    }
}
