//! Gaussian weights `exp(−d²qᵢqⱼ)`, which covers both the rbf graph and local scaling.
//!
//! Weights are handled through their exponent `d²qᵢqⱼ`, which cannot underflow.

use crate::data::points::squared_distance;
use crate::neighbors::{Node, Tree, summarize};

pub struct Kernel<'a> {
    pub tree: &'a Tree,
    /// `q` by place: one over the point's reach.
    pub inverses: Vec<f64>,
    /// The least `q` under each node.
    pub least_inverses: Vec<f64>,
    /// A link is dropped if its exponent is this much over that of a point's strongest. Such links
    /// weigh under 2e-13 of its degree in all, which moves no eigenvalue by more than twice that.
    pub cutoff: f64,
}

impl<'a> Kernel<'a> {
    /// Takes each place's `rᵢ` in `exp(−d²/(rᵢrⱼ))`.
    pub fn new(tree: &'a Tree, reaches: impl Iterator<Item = f64>) -> Self {
        let inverses: Vec<f64> = reaches.map(invert).collect();
        let least_inverses = summarize(&inverses, f64::min);
        Self { tree, inverses, least_inverses, cutoff: (tree.len() as f64 / 2e-13).ln() }
    }

    /// The same weights between some of the points, which `tree` holds and which are at `places` here.
    pub fn among<'b>(&self, tree: &'b Tree, places: &[u32]) -> Kernel<'b> {
        let inverses: Vec<f64> = places.iter().map(|&at| self.inverses[at as usize]).collect();
        Kernel {
            tree,
            least_inverses: summarize(&inverses, f64::min),
            inverses,
            cutoff: self.cutoff,
        }
    }

    /// The exponent of the link between two places that are `squared_distance` apart.
    #[inline]
    pub fn exponent_at(&self, place: usize, other: usize, squared_distance: f64) -> f64 {
        squared_distance * (self.inverses[place] * self.inverses[other])
    }

    #[inline]
    pub fn exponent(&self, place: usize, other: usize) -> f64 {
        let points = &self.tree.points;
        self.exponent_at(place, other, squared_distance(points.row(place), points.row(other)))
    }

    /// The places and exponents of a point's links, as far as the cutoff past its strongest.
    pub fn links_of(&self, place: usize) -> Vec<(u32, f64)> {
        self.search(self.tree.points.row(place), self.inverses[place], Some(place), self.cutoff)
    }

    /// Only those that tie for the strongest.
    pub fn strongest_links(&self, place: usize) -> Vec<(u32, f64)> {
        self.search(self.tree.points.row(place), self.inverses[place], Some(place), 0.0)
    }

    /// The same for a point outside the tree.
    pub fn links_near(&self, point: &[f64], reach: f64) -> Vec<(u32, f64)> {
        self.search(point, invert(reach), None, self.cutoff)
    }

    fn search(
        &self,
        point: &[f64],
        inverse: f64,
        skip: Option<usize>,
        cutoff: f64,
    ) -> Vec<(u32, f64)> {
        let mut links = Vec::new();
        let mut limit = f64::INFINITY;
        let least = |node: Node| {
            let gap = self.tree.squared_gap(node, (point, point));
            Some(gap * (inverse * self.least_inverses[node.id]))
        };
        self.tree.explore(limit, least, |node| {
            for other in node.places().filter(|&other| Some(other) != skip) {
                let square = squared_distance(point, self.tree.points.row(other));
                let exponent = square * (inverse * self.inverses[other]);
                if exponent <= limit {
                    limit = limit.min(exponent + cutoff);
                    links.push((other as u32, exponent));
                }
            }
            limit
        });
        links.retain(|&(_, exponent)| exponent <= limit);
        links
    }
}

/// Within these bounds every exponent is finite.
fn invert(reach: f64) -> f64 {
    reach.recip().clamp(1e-150, 1e150)
}

/// Turns a point's links, with their exponents, into the chances of a random walk's next step.
pub fn walk(mut links: Vec<(u32, f64)>) -> Vec<(u32, f64)> {
    let least = links.iter().map(|link| link.1).fold(f64::INFINITY, f64::min);
    links.iter_mut().for_each(|link| link.1 = (least - link.1).exp());
    let total: f64 = links.iter().map(|link| link.1).sum();
    links.iter_mut().for_each(|link| link.1 /= total);
    links
}
