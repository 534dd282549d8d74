//! The whole method: points → neighbours → graph → eigenpairs → embedding → labels → diagnostics.

use std::rc::Rc;

use crate::approximate::{nystrom, subsample};
use crate::diagnostics::{Notice, notices, strays, strays_gap, suggested_k, weak_evidence};
use crate::error::Result;
use crate::graph::Affinity;
use crate::options::{Clusters, Graph, Laplacian, Options, check_distinct};
use crate::points::Points;
use crate::session::{Session, Stage};
use crate::spectrum::Spectrum;
use crate::{auto, labels};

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
        let auto::Choice { affinity, k, reason, fleeting } = auto::choose(self, options)?;
        check_distinct(k, self.space(affinity.neighbors_needed())?.copies().count)?;
        let landmarks = options.nystrom.filter(|&landmarks| landmarks < n);
        let spectrum = match landmarks {
            Some(landmarks) => Rc::new(nystrom::spectrum(self, affinity, k, landmarks, options)?),
            None => self.spectrum_for(affinity, k, options)?,
        };
        self.begin(Stage::Labels);
        let embedding = spectrum.embedding(k, options.laplacian);
        let labels = labels::assign(self.space(0)?, &spectrum.pieces, &embedding, options.seed);
        let sizes = labels.sizes();
        let eigenvalues =
            spectrum.values[..options.reported(k).min(spectrum.values.len())].to_vec();
        let chosen_k = (options.k == Clusters::Auto).then_some(k);
        // Auto has weighed the other gaps already, and found them wanting.
        let holds = |gap: &usize| !fleeting.contains(gap) && chosen_k.is_none_or(|k| k == *gap);
        let suggested_k = suggested_k(&spectrum, eigenvalues.len(), chosen_k).filter(holds);
        let mut notices = notices(self, affinity, &spectrum, &sizes)?;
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
        self.spectrum(affinity, options.laplacian, options.solved(k))
    }
}

impl Options {
    /// How many eigenvalues to report.
    fn reported(&self, k: usize) -> usize {
        self.eigenvalues.map_or((k + 1).max(10), |count| count.max(k))
    }

    /// How many to compute. Rounding up lets neighbouring values of `k` share one spectrum.
    pub(crate) fn solved(&self, k: usize) -> usize {
        self.reported(k).next_multiple_of(if self.eigenvalues.is_some() { 1 } else { 5 })
    }

    pub(crate) fn given_k(&self) -> Option<usize> {
        match self.k {
            Clusters::Auto => None,
            Clusters::Exactly(k) => Some(k),
        }
    }
}
