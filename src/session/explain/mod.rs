//! The method's stages laid open, and two experiments on its graph, for teaching.
//!
//! The [`Session`] methods here take the options that reproduce a result: its
//! reported graph and `k`. They always describe the exact method. Points are named by input row.

mod clock_face;
mod cut;
mod heat;
mod ink;
mod layout;
mod links;
mod lloyd;
mod piles;
mod two_way;

pub use clock_face::{ClockFace, clock_face};
pub use cut::Cut;
pub use heat::HeatMaps;
pub use ink::{Ink, Moment};
pub use layout::layout;
pub use links::{Edges, Pair, Probe};
pub use lloyd::{Round, Run, kmeans_steps, network_kmeans_steps};
pub use piles::{Pile, Piles, piles};
pub use two_way::TwoWay;

use std::rc::Rc;

use super::Session;
use crate::base::check::{check_clusters, require};
use crate::base::error::Result;
use crate::base::{Mistake, Partition};
use crate::spectral::options::{Laplacian, Options};
use crate::spectral::spectrum::Spectrum;
use crate::spectral::weighted::WeightedGraph;

impl Session {
    /// The graph's links, or a sample of them if they are too many to draw.
    pub fn edges(&mut self, options: &Options) -> Result<Edges> {
        links::edges(self.graph(options)?)
    }

    /// A point's links and degree, and its distance from and affinity with `other`.
    pub fn probe(
        &mut self,
        options: &Options,
        point: usize,
        other: Option<usize>,
    ) -> Result<Probe> {
        self.check_point(point.max(other.unwrap_or(0)))?;
        links::probe(self.graph(options)?, point, other)
    }

    /// The matrices in input order, or sorted by `labels`.
    pub fn heat_maps(&mut self, options: &Options, labels: Option<&[u32]>) -> Result<HeatMaps> {
        let parts =
            labels.map_or(Ok(Partition::whole(self.cache.len())), |labels| self.parts(labels))?;
        let spectrum = self.spectrum(options)?;
        let weights = self.graph(options)?.weights()?;
        Ok(HeatMaps::new(&weights, &spectrum.log_masses, options.laplacian, &parts))
    }

    /// The unit eigenvectors of the symmetric Laplacian, or of `D − W`, before any scaling of rows.
    pub fn eigenvectors(&mut self, options: &Options) -> Result<Vec<Vec<f64>>> {
        let spectrum = self.spectrum(options)?;
        Ok((0..spectrum.values.len()).map(|rank| spectrum.unit_vector(rank)).collect())
    }

    /// The same for the random walk, or for `D − W`: the solutions of `(D − W) f = λ M f` for masses
    /// `M`, which are the shapes in which the graph would vibrate if its links were springs.
    pub fn modes(&mut self, options: &Options) -> Result<Vec<Vec<f64>>> {
        let spectrum = self.spectrum(options)?;
        let mode = |rank: usize| spectrum.functions.rows().map(|row| row[rank]).collect();
        Ok((0..spectrum.values.len()).map(mode).collect())
    }

    /// Every cut along the Fiedler vector, and Cheeger's bounds.
    pub fn two_way(&mut self, options: &Options) -> Result<TwoWay> {
        let (settings, plan) = self.plan(options)?;
        let count = settings.solved(plan.k).max(2);
        let spectrum = self.cache.spectrum(plan.recipe, settings.laplacian, count)?;
        let normalized = self.cache.spectrum(plan.recipe, Laplacian::Symmetric, count)?;
        let lambda2 = normalized.values.get(1).copied().unwrap_or(0.0);
        TwoWay::new(self.cache.graph(plan.recipe)?, &spectrum, lambda2)
    }

    /// Follows ink from `point`. `labels` say what its cluster is.
    pub fn ink(&mut self, options: &Options, point: usize, labels: &[u32]) -> Result<Ink> {
        self.check_point(point).and(self.parts(labels))?;
        let (_, plan) = self.plan(options)?;
        let count = ink::EIGENPAIRS + plan.k;
        let (spectrum, matrix) =
            self.cache.rough_spectrum(plan.recipe, Laplacian::Symmetric, count)?;
        Ok(Ink::new(&matrix, self.cache.graph(plan.recipe)?.place_of(), &spectrum, point, labels))
    }

    /// Scores a partition on the graph that `options` describe.
    pub fn cut(&mut self, options: &Options, labels: &[u32]) -> Result<Cut> {
        let parts = self.parts(labels)?;
        check_clusters(parts.count)?;
        let normalized = cut::normalized(self.graph(options)?, &parts)?;
        Ok(Cut { sizes: parts.sizes(), normalized, variance: cut::variance(&self.cache, &parts)? })
    }

    fn graph(&mut self, options: &Options) -> Result<WeightedGraph<'_>> {
        let (_, plan) = self.plan(options)?;
        self.cache.graph(plan.recipe)
    }

    fn spectrum(&mut self, options: &Options) -> Result<Rc<Spectrum>> {
        let (settings, plan) = self.plan(options)?;
        self.cache.spectrum(plan.recipe, settings.laplacian, settings.solved(plan.k))
    }

    fn check_point(&self, point: usize) -> Result<()> {
        let count = self.cache.len();
        require(point < count, Mistake::NoSuchPoint { point, count })
    }

    fn parts(&self, labels: &[u32]) -> Result<Partition> {
        let count = self.cache.len();
        let fit = labels.len() == count && labels.iter().all(|&label| label as usize <= count);
        require(fit, Mistake::UnfitLabels { count })?;
        Ok(Partition::renumbered(labels.iter().copied(), count + 1))
    }
}
