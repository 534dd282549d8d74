//! The search for many columns: every pair is screened once, by single-precision dot products.
//!
//! `|x|² + |y|² − 2x·y`, less its worst rounding error, is a lower bound on the squared distance.
//! Each point keeps its lowest bounds, a few more than it needs, and measures those exactly. The
//! list is proven if the highest bound kept is beyond the last neighbour.

use wide::f32x4;

use super::{Nearest, Neighbors, Tree, distance};
use crate::data::points::squared_distance;

/// Points in a panel: two vectors of four.
const PANEL: usize = 8;
/// Panels in a block. Two blocks stay in the cache together, and are skipped together if far apart.
const BLOCK: usize = 8;
const SPARE: usize = 3;

/// Fills `found`, and returns the places whose lists are not proven.
pub fn search(tree: &Tree, found: &mut Neighbors) -> Vec<usize> {
    let mut screen = Screen::new(tree, found.count + SPARE);
    let balls: Vec<Ball> = tree
        .points
        .data()
        .chunks(BLOCK * PANEL * screen.dims)
        .map(|rows| Ball::around(rows, screen.dims))
        .collect();
    // The highest bound that any point of each block still accepts.
    let mut limits = vec![f32::INFINITY; balls.len()];
    // Blocks that are near in the tree come first, as they tighten the limits the most.
    for offset in 0..balls.len() {
        for (first, second) in (offset..balls.len()).enumerate() {
            let limit = limits[first].max(limits[second]);
            if balls[first].squared_gap(&balls[second]) <= f64::from(limit) {
                screen.compare(first, second);
                limits[first] = screen.limit_of(first);
                limits[second] = screen.limit_of(second);
            }
        }
    }
    let mut nearest = Nearest::new(found.count);
    let mut unproven = Vec::new();
    for (place, kept) in screen.kept.chunks_exact(screen.keep).take(tree.len()).enumerate() {
        nearest.clear();
        for &(_, other) in kept.iter().filter(|(bound, _)| bound.is_finite()) {
            nearest.offer(tree, other as usize, distance(tree, place, other as usize));
        }
        found.record(place, nearest.found());
        if f64::from(screen.limits[place]) <= found.distances(place)[found.count - 1].powi(2) {
            unproven.push(place);
        }
    }
    unproven
}

struct Screen {
    dims: usize,
    keep: usize,
    /// For each panel and column, eight centred values.
    panels: Vec<[f32x4; 2]>,
    /// Squared lengths less the rounding allowance; infinite for the padding.
    norms: Vec<f32>,
    /// Each point's `keep` lowest bounds, ascending, with the places they belong to.
    kept: Vec<(f32, u32)>,
    /// The last of each point's bounds.
    limits: Vec<f32>,
}

impl Screen {
    fn new(tree: &Tree, keep: usize) -> Self {
        let (dims, padded) = (tree.points.dims(), tree.len().next_multiple_of(PANEL));
        let center = Ball::around(tree.points.data(), dims).center;
        let allowance = (dims + 16) as f64 * f64::from(f32::EPSILON);
        let mut panels = vec![[f32x4::ZERO; 2]; padded / PANEL * dims];
        let mut norms = vec![f32::INFINITY; padded];
        for (place, row) in tree.points.rows().enumerate() {
            let columns = panels[place / PANEL * dims..].iter_mut().zip(row.iter().zip(&center));
            for (column, (value, center)) in columns {
                column[place % PANEL / 4].as_mut_array()[place % 4] = (value - center) as f32;
            }
            // The constant covers products that underflow.
            norms[place] = (squared_distance(row, &center) * (1.0 - allowance) - 1e-30) as f32;
        }
        let kept = vec![(f32::INFINITY, 0); padded * keep];
        Self { dims, keep, panels, norms, kept, limits: vec![f32::INFINITY; padded] }
    }

    fn limit_of(&self, block: usize) -> f32 {
        self.limits[block * BLOCK * PANEL..].iter().take(BLOCK * PANEL).copied().fold(0.0, f32::max)
    }

    /// Screens every pair with a point in each block.
    #[inline(never)]
    fn compare(&mut self, first: usize, second: usize) {
        let count = self.norms.len() / PANEL;
        let panels = |block: usize| block * BLOCK..count.min((block + 1) * BLOCK);
        for own in panels(first) {
            for other in panels(second).filter(|&other| other >= own) {
                self.compare_half::<0>(own, other);
                self.compare_half::<1>(own, other);
            }
        }
    }

    #[inline(always)]
    fn compare_half<const HALF: usize>(&mut self, own: usize, other: usize) {
        let panel = |index: usize| &self.panels[index * self.dims..][..self.dims];
        let mut dots = [[f32x4::ZERO; 2]; 4];
        for (rows, columns) in panel(own).iter().zip(panel(other)) {
            for (dots, &value) in dots.iter_mut().zip(rows[HALF].as_array()) {
                dots[0] += f32x4::splat(value) * columns[0];
                dots[1] += f32x4::splat(value) * columns[1];
            }
        }
        let four = |values: &[f32], at: usize| f32x4::new(values.as_chunks().0[at]);
        for half in 0..2 {
            let quad = 2 * other + half;
            let (norms, limits) = (four(&self.norms, quad), four(&self.limits, quad));
            for (place, dots) in (own * PANEL + 4 * HALF..).zip(dots) {
                let bounds = norms + f32x4::splat(self.norms[place]) - (dots[half] + dots[half]);
                if bounds.simd_lt(limits.fast_max(f32x4::splat(self.limits[place]))).any() {
                    self.offer_pairs(place, 4 * quad, bounds);
                }
            }
        }
    }

    #[inline(never)]
    fn offer_pairs(&mut self, place: usize, first: usize, bounds: f32x4) {
        for (other, bound) in (first..).zip(bounds.to_array()).filter(|pair| pair.0 > place) {
            self.offer(place, other, bound);
            self.offer(other, place, bound);
        }
    }

    #[inline(always)]
    fn offer(&mut self, place: usize, other: usize, bound: f32) {
        if bound < self.limits[place] {
            let kept = &mut self.kept[place * self.keep..][..self.keep];
            let mut at = self.keep - 1;
            while at > 0 && kept[at - 1].0 > bound {
                kept[at] = kept[at - 1];
                at -= 1;
            }
            kept[at] = (bound, other as u32);
            self.limits[place] = kept[self.keep - 1].0;
        }
    }
}

/// In many dimensions a ball hugs a group of points far more closely than a box does.
struct Ball {
    center: Vec<f64>,
    radius: f64,
}

impl Ball {
    fn around(rows: &[f64], dims: usize) -> Self {
        let share = dims as f64 / rows.len() as f64;
        let mut center = vec![0.0; dims];
        for row in rows.chunks_exact(dims) {
            center.iter_mut().zip(row).for_each(|(mean, value)| *mean += value * share);
        }
        let squares = rows.chunks_exact(dims).map(|row| squared_distance(row, &center));
        let radius = squares.fold(0.0, f64::max).sqrt() * (1.0 + 1e-9);
        Self { center, radius }
    }

    fn squared_gap(&self, other: &Self) -> f64 {
        let between = squared_distance(&self.center, &other.center).sqrt() * (1.0 - 1e-9);
        (between - self.radius - other.radius).max(0.0).powi(2)
    }
}
