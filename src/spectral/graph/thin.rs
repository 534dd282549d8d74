//! A Gaussian graph without its redundant links: about a quarter of the weights, and eigenvalues
//! within about a thousandth.
//!
//! Most links are faint, and are kept only because a faint link may be the one bridge between two
//! pieces. Where strong links join its ends anyway, it hardly counts.

use super::matrix::{Bulk, Matrix};
use super::tiles::Tiles;
use crate::base::Sets;
use crate::base::lanes::GROUP;

/// A link between two groups is strong from this share of the heavier one's mass.
const STRONG: f64 = 3e-3;
/// A tile is faint under this share of the least degree among its points.
const FAINT: f64 = 1e-5;
/// Smaller entries of a vector would turn subnormal in single precision, which is slow.
const NEGLIGIBLE: f64 = 1e-15;

impl Matrix {
    /// Multiplies one vector at a time, in single precision if the matrix is rough.
    pub fn multiplier(&self) -> impl Fn(&[f64]) -> Vec<f64> {
        let scales: Vec<f64> = self.masses.iter().map(|mass| mass.factor.sqrt().recip()).collect();
        move |x| match &self.bulk {
            Some(Bulk::Tiles(tiles)) if self.rough && self.rank_one.is_none() => {
                let single = |x: f64| if x.abs() < NEGLIGIBLE { 0.0 } else { x as f32 };
                let scaled: Vec<_> = x.iter().zip(&scales).map(|(x, by)| single(x * by)).collect();
                let mut y = self.sparse.multiply(x);
                for ((y, w), by) in y.iter_mut().zip(tiles.multiply_roughly(&scaled)).zip(&scales) {
                    *y -= f64::from(w) * by;
                }
                y
            }
            _ => self.multiply(&[x.to_vec()]).remove(0),
        }
    }

    /// A rough matrix without any of its redundant links. Any other stays as it is.
    pub fn thinned_if_rough(self) -> Self {
        match self.rough.then(|| self.thinned()).flatten() {
            Some(thin) => Self { coarse: self.coarse, ..thin },
            None => self,
        }
    }

    /// The Laplacian of the thinner graph, with the same masses, if that halves the cost of a product.
    /// A rough matrix is replaced rather than joined by it, so there a smaller saving pays.
    pub fn thinned(&self) -> Option<Self> {
        let (Some(Bulk::Tiles(tiles)), Some((groups, coarse))) = (&self.bulk, &self.coarse) else {
            return None;
        };
        let mut solid = Sets::new(coarse.len());
        for link in &coarse.links {
            let [a, b] = link.ends.map(|end| coarse.log_masses[end as usize]);
            if link.log_weight > a.max(b) + STRONG.ln() {
                solid.join(link.ends[0], link.ends[1]);
            }
        }
        let solid = groups.then(&solid.into_partition()).part_of;
        let degrees_in = |tiles: &Tiles| tiles.multiply(vec![vec![1.0; self.len()]]).remove(0);
        let degrees = degrees_in(tiles);
        // Each leaf's solid part and the weight that is faint there: none, if it has several parts.
        let leaf = |(parts, degrees): (&[u32], &[f64])| {
            let least = degrees.iter().copied().fold(f64::INFINITY, f64::min);
            let is_solid = parts.iter().all(|&part| part == parts[0]);
            (parts[0], if is_solid { (FAINT * least) as f32 } else { 0.0 })
        };
        let leaves: Vec<_> = solid.chunks(GROUP).zip(degrees.chunks(GROUP)).map(leaf).collect();
        let most = if self.rough { 0.9 } else { 0.5 };
        let thin = tiles.filter(most, |own, other, weight| {
            let (own, other) = (leaves[own], leaves[other]);
            own.0 != other.0 || weight >= own.1.min(other.1)
        })?;
        let mut sparse = self.sparse.clone();
        for (place, kept) in degrees_in(&thin).iter().enumerate() {
            sparse.diagonal[place] -= (degrees[place] - kept) / self.masses[place].factor;
        }
        Some(Self {
            masses: self.masses.clone(),
            sparse,
            bulk: Some(Bulk::Tiles(thin)),
            rank_one: self.rank_one.clone(),
            components: self.components.clone(),
            coarse: None,
            rough: self.rough,
        })
    }
}
