//! What the candidate graphs need to know about the points.

use super::sites::{NEIGHBORS, Sites};
use crate::base::Partition;
use crate::spectral::space::Space;

/// The neighbours that count as near.
pub const NEAR: usize = NEIGHBORS / 2;

/// From this many columns, points are a table and not a drawing, unless they lie on a sheet.
pub const TABLE_COLUMNS: usize = 4;
const SHEET: f64 = 2.2;

pub struct Spacing {
    pub points: usize,
    pub sites: usize,
    /// The number of directions in which points have neighbours.
    pub dimension: f64,
    /// How many columns vary.
    pub columns: usize,
    pub is_table: bool,
    /// The rows at a typical site, which count as one neighbour.
    pub bunch: usize,
    /// Whether values are rounded so coarsely that it shows.
    pub rounded: bool,
    /// The typical distance to the last of the [`NEIGHBORS`], or two steps of rounding.
    pub reach: f64,
    /// The most neighbours that every site has on its own side of the gaps.
    pub own_side: usize,
}

impl Spacing {
    pub fn of(sites: &Sites, pieces: &Partition) -> Self {
        let Space { neighbors, unit, .. } = sites.space();
        let own_side = |(site, piece): (usize, &u32)| {
            let mut near = neighbors.of(site).iter().take(NEAR);
            near.position(|&other| pieces.part_of[other as usize] != *piece)
        };
        let dimension = sites.dimension(NEAR);
        Self {
            points: sites.counts.iter().sum::<f64>() as usize,
            sites: sites.len(),
            dimension,
            columns: sites.columns,
            is_table: sites.columns >= TABLE_COLUMNS && dimension > SHEET,
            bunch: sites.typical_count() as usize,
            rounded: sites.step > 0.0,
            reach: sites.spacing(NEIGHBORS).max(2.0 * sites.step) * unit,
            own_side: pieces.part_of.iter().enumerate().filter_map(own_side).min().unwrap_or(NEAR),
        }
    }
}
