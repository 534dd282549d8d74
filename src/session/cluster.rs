//! The whole method: points → neighbours → graph → eigenpairs → embedding → labels → diagnostics.

use std::rc::Rc;

use crate::auto::Choice;
use crate::base::Stage;
use crate::base::check::check_distinct;
use crate::base::error::Result;
use crate::data::points::Points;
use crate::judge::{Notice, notices, strays, strays_gap, suggested_k, weak_evidence};
use crate::session::Session;
use crate::session::approximate::{nystrom, subsample};
use crate::spectral::graph::Affinity;
use crate::spectral::labels;
use crate::spectral::options::{Clusters, Graph, Laplacian, Options};
use crate::spectral::spectrum::Spectrum;

/// The result of [`cluster`].
#[derive(Clone, Debug, PartialEq)]
pub struct Clustering {
    /// Each point's cluster, from 0 to `k − 1`, numbered in order of first appearance.
    pub labels: Vec<u32>,
    /// The number of points in each cluster.
    pub sizes: Vec<u32>,
    /// The number of clusters.
    pub k: usize,
    /// The number of clusters that the eigenvalues suggest, if they have a clear gap.
    pub suggested_k: Option<usize>,
    /// The Laplacian's lowest eigenvalues, ascending.
    pub eigenvalues: Vec<f64>,
    /// The rows handed to k-means: `n × k`, row by row.
    pub embedding: Vec<f64>,
    /// The graph, with every default resolved. Passing it back with `k` gives the same labels.
    pub graph: Graph,
    /// The Laplacian that was used.
    pub laplacian: Laplacian,
    /// Whether `nystrom` or `subsample` left out some points.
    pub approximate: bool,
    /// What the user should know about this result.
    pub notices: Vec<Notice>,
    /// Why Auto chose this graph, in a sentence, if the graph was left to it.
    pub reason: Option<String>,
}

/// Spectral clustering. To cluster the same points more than once, use a [`Session`].
pub fn cluster(points: &Points, options: &Options) -> Result<Clustering> {
    Session::new(points.clone()).cluster(options)
}

impl Session {
    /// Spectral clustering of this session's points.
    pub fn cluster(&mut self, options: &Options) -> Result<Clustering> {
        options.check()?;
        let n = self.points().len();
        if let Some(size) = options.subsample.filter(|&size| size < n) {
            return subsample::cluster(self.points(), size, options);
        }
        let Choice { affinity, k, reason, fleeting } = self.choose(options)?;
        check_distinct(k, self.cache.space(affinity.neighbors_needed())?.copies().count)?;
        let landmarks = options.nystrom.filter(|&landmarks| landmarks < n);
        let spectrum = match landmarks {
            Some(landmarks) => {
                Rc::new(nystrom::spectrum(&mut self.cache, affinity, k, landmarks, options)?)
            }
            None => self.spectrum_for(affinity, k, options)?,
        };
        self.cache.begin(Stage::Labels);
        let embedding = spectrum.embedding(k, options.laplacian);
        let labels =
            labels::assign(self.cache.space(0)?, &spectrum.pieces, &embedding, options.seed);
        let sizes = labels.sizes();
        let eigenvalues =
            spectrum.values[..options.reported(k).min(spectrum.values.len())].to_vec();
        let chosen_k = (options.k == Clusters::Auto).then_some(k);
        // Auto has weighed the other gaps already, and found them wanting.
        let holds = |gap: &usize| !fleeting.contains(gap) && chosen_k.is_none_or(|k| k == *gap);
        let suggested_k = suggested_k(&spectrum, eigenvalues.len(), chosen_k).filter(holds);
        let mut notices = notices(&mut self.cache, affinity, &spectrum, &sizes)?;
        if suggested_k.is_none() {
            notices.extend(strays_gap(&spectrum, eigenvalues.len()).map(strays));
        }
        notices.extend(chosen_k.filter(|&k| k > 1 && suggested_k != Some(k)).map(weak_evidence));
        Ok(Clustering {
            notices,
            reason,
            labels: labels.part_of,
            sizes,
            k,
            suggested_k,
            eigenvalues,
            embedding: embedding.into_data(),
            graph: affinity.into(),
            laplacian: options.laplacian,
            approximate: landmarks.is_some(),
        })
    }

    /// The exact spectrum behind a result with `k` clusters.
    pub(crate) fn spectrum_for(
        &mut self,
        affinity: Affinity,
        k: usize,
        options: &Options,
    ) -> Result<Rc<Spectrum>> {
        self.cache.spectrum(affinity, options.laplacian, options.solved(k))
    }
}
