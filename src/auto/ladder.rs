//! The candidate graphs, from narrow to wide, each solved as a sketch.

use super::sketch::{Links, Sketch};
use super::widths::{NEIGHBORS, Widths};
use super::{FIRST_LOOK, MOST_CLUSTERS};
use crate::base::error::Result;
use crate::judge::{WIDE_GAP, gap, likeliest_k, stands_out};
use crate::spectral::eigen::ZERO;
use crate::spectral::graph::Affinity;
use crate::spectral::space::Space;
use crate::spectral::spectrum::Spectrum;

/// A graph may have this many links for each point, within these bounds on all its links.
const POINT_LINKS: f64 = 400.0;
const ALL_LINKS: (f64, f64) = (9e6, 6e7);
/// Nor may its links times the columns pass this, since each link is a distance to compute.
const LINK_CELLS: f64 = 4e8;

/// The fewest and the most points that the scout looks at.
const SCOUTED: (usize, usize) = (600, 2000);

pub struct Rung<'a> {
    pub sketch: Sketch<'a>,
    pub spectrum: Spectrum,
    /// Whether the real graph is sparse enough to be chosen. The middle rung has a say in `k` anyway.
    pub eligible: bool,
}

pub struct Ladder<'a> {
    /// The first is the middle one, on which every rung's partition is judged.
    pub rungs: Vec<Rung<'a>>,
    /// Rounded data has none: its graphs are small enough to be their own sketches.
    pub links: Option<Links<'a>>,
    space: &'a Space,
    widths: &'a Widths,
    normalized: bool,
    eigenvalues: usize,
}

/// The graph to report when there is nothing to choose by.
pub fn plain(space: &Space, widths: &Widths) -> Affinity {
    let middle = widths.graph(widths.factors[0]);
    if widths.rounded.is_some() || affordable(space, middle) {
        middle
    } else {
        Affinity::Knn { neighbors: knn_neighbors(widths.neighbors) }
    }
}

fn affordable(space: &Space, graph: Affinity) -> bool {
    let n = space.tree.len() as f64;
    let most = (POINT_LINKS * n).clamp(ALL_LINKS.0, ALL_LINKS.1);
    let most = most.min(LINK_CELLS / space.tree.points.dims() as f64);
    n * n <= most || space.links(graph) <= most
}

fn knn_neighbors(neighbors: usize) -> usize {
    neighbors.div_ceil(2)
}

impl<'a> Ladder<'a> {
    /// Solves each rung for this many eigenvalues. Where local scaling is dense, kNN joins them.
    pub fn new(
        space: &'a Space,
        widths: &'a Widths,
        normalized: bool,
        eigenvalues: usize,
    ) -> Result<Self> {
        let links =
            widths.rounded.is_none().then(|| Links::new(space, widths.neighbors, normalized));
        let mut ladder = Self { rungs: Vec::new(), links, space, widths, normalized, eigenvalues };
        for &factor in &widths.factors {
            let eligible = widths.rounded.is_some() || affordable(space, widths.graph(factor));
            if eligible || ladder.rungs.is_empty() {
                ladder.rungs.push(Rung { eligible, ..ladder.rung(factor)? });
            }
        }
        if !ladder.rungs[0].eligible {
            ladder.add_knn()?;
        }
        Ok(ladder)
    }

    /// Solves the candidate with this factor.
    pub fn rung(&self, factor: f64) -> Result<Rung<'a>> {
        self.solve(match &self.links {
            Some(links) => links.local(factor),
            None => Sketch::whole(
                self.space,
                self.widths.graph(factor),
                self.normalized,
                self.eigenvalues,
            )?,
        })
    }

    fn solve(&self, sketch: Sketch<'a>) -> Result<Rung<'a>> {
        Ok(Rung { spectrum: sketch.spectrum(self.eigenvalues)?, sketch, eligible: true })
    }

    /// The values of `k` whose gap may be chance. Some narrow graph nearly always has a gap by
    /// chance, so a gap must be clear on half of the rungs, or else be very wide.
    pub fn fleeting(&self) -> Vec<usize> {
        let spectra = || self.rungs.iter().map(|rung| &rung.spectrum.values);
        let lasts = |k| {
            let clear = spectra().filter(|values| stands_out(values, k)).count();
            let wide = spectra().any(|values| gap(values, k, ZERO) > WIDE_GAP.ln());
            2 * clear >= self.rungs.len() || (wide && clear > 1)
        };
        (2..self.rungs[0].spectrum.values.len()).filter(|&k| !lasts(k)).collect()
    }

    /// The rung with the fewest separate pieces, and how many it has.
    pub fn fewest_pieces(&self) -> Option<(Affinity, usize)> {
        let eligible = self.rungs.iter().filter(|rung| rung.eligible);
        eligible
            .map(|rung| (rung.sketch.graph, rung.spectrum.pieces.count))
            .min_by_key(|rung| rung.1)
    }

    /// Adds the kNN graph, unless it is there, or would link only copies.
    pub fn add_knn(&mut self) -> Result<()> {
        if let Some(links) = &self.links
            && !self.rungs.iter().any(|rung| matches!(rung.sketch.graph, Affinity::Knn { .. }))
        {
            self.rungs.push(self.solve(links.knn(knn_neighbors(links.count)))?);
        }
        Ok(())
    }
}

/// The likeliest `k` in a long spectrum, which is too dear to compute for every rung and point.
/// It is computed for one graph, on a sample that is even because places follow space.
pub fn scout(space: &Space, widths: &Widths, normalized: bool) -> Result<usize> {
    let space = widths.rounded.as_ref().map_or(space, |rounded| &rounded.distinct);
    let n = space.tree.len();
    let count = (n.isqrt() + 1).min(MOST_CLUSTERS + 1);
    if count <= FIRST_LOOK {
        return Ok(1);
    }
    let size = (n / 4).clamp(SCOUTED.0, SCOUTED.1).min(n);
    let places: Vec<u32> =
        (0..size as u64).map(|at| (at * n as u64 / size as u64) as u32).collect();
    let mut sample = Space::in_unit(&space.tree.points.select(&places), space.unit);
    let neighbors = (widths.neighbors * size / n).max(NEIGHBORS / 2);
    sample.find_neighbors(neighbors)?;
    let factor = widths.factors[0] * (NEIGHBORS as f64 / neighbors.min(NEIGHBORS) as f64).sqrt();
    let spectrum = Links::new(&sample, neighbors, normalized).local(factor).spectrum(count)?;
    Ok(likeliest_k(&spectrum))
}
