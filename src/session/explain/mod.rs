//! The method's stages laid open, and two experiments on its graph, for teaching.
//!
//! The [`Session`] methods here take the options that reproduce a result: its
//! reported graph and `k`. They always describe the exact method. Points are named by input row.

mod cut;
mod heat;
mod ink;
mod links;
mod lloyd;
mod piles;

pub use cut::Cut;
pub use heat::HeatMaps;
pub use ink::{Ink, Moment};
pub use links::{Edges, Pair, Probe};
pub use lloyd::{Round, Run, kmeans_steps};
pub use piles::{Pile, Piles, piles};

use std::rc::Rc;

use crate::base::Partition;
use crate::base::error::{Result, ensure};
use crate::session::Session;
use crate::spectral::graph::Affinity;
use crate::spectral::options::Options;
use crate::spectral::spectrum::Spectrum;

impl Session {
    /// The unit eigenvectors of the symmetric Laplacian, or of `D − W`, before any scaling of rows.
    pub fn eigenvectors(&mut self, options: &Options) -> Result<Vec<Vec<f64>>> {
        let spectrum = self.spectrum_behind(options)?;
        let vector = |rank: usize| {
            let rows = spectrum.functions.rows().zip(&spectrum.log_masses);
            rows.map(|(row, log_mass)| row[rank] * (0.5 * log_mass).exp()).collect()
        };
        Ok((0..spectrum.values.len()).map(vector).collect())
    }

    fn choice(&mut self, options: &Options) -> Result<(Affinity, usize)> {
        options.check()?;
        self.choose(options).map(|choice| (choice.affinity, choice.k))
    }

    fn spectrum_behind(&mut self, options: &Options) -> Result<Rc<Spectrum>> {
        let (affinity, k) = self.choice(options)?;
        self.spectrum_for(affinity, k, options)
    }

    fn check_point(&self, point: usize) -> Result<()> {
        let count = self.points().len();
        ensure!(point < count, BadOption, "There is no point {point}. Give 0 to {}.", count - 1);
        Ok(())
    }

    fn parts(&self, labels: &[u32]) -> Result<Partition> {
        let count = self.points().len();
        ensure!(
            labels.len() == count && labels.iter().all(|&label| label as usize <= count),
            BadLabels,
            "These labels do not fit {count} points. Give each point one, counted from 0."
        );
        Ok(Partition::renumbered(labels.iter().copied(), count + 1))
    }
}
