//! Gaussian weights `exp(−d²qᵢqⱼ)`, which covers both the rbf graph and local scaling.
//!
//! Weights are handled through their *depth* `d²qᵢqⱼ`, the negated logarithm, which cannot underflow.

use crate::data::points::squared_distance;
use crate::neighbors::{Node, Tree, summarize};

pub struct Kernel<'a> {
    pub tree: &'a Tree,
    /// `q` by place: one over the point's reach.
    pub sharpness: Vec<f64>,
    /// The least `q` under each node.
    pub bluntest: Vec<f64>,
    /// A link this much deeper than a point's strongest is dropped. All of a point's dropped links
    /// then weigh under 2e-13 of its degree, which moves no eigenvalue by more than twice that.
    pub cutoff: f64,
}

impl<'a> Kernel<'a> {
    /// Takes each place's `rᵢ` in `exp(−d²/(rᵢrⱼ))`.
    pub fn new(tree: &'a Tree, reaches: impl Iterator<Item = f64>) -> Self {
        let sharpness: Vec<f64> = reaches.map(sharpness).collect();
        let bluntest = summarize(&sharpness, f64::min);
        Self { tree, sharpness, bluntest, cutoff: (tree.len() as f64 / 2e-13).ln() }
    }

    /// The same weights between some of the points, which `tree` holds and which are at `places` here.
    pub fn among<'b>(&self, tree: &'b Tree, places: &[u32]) -> Kernel<'b> {
        let sharpness: Vec<f64> = places.iter().map(|&at| self.sharpness[at as usize]).collect();
        Kernel { tree, bluntest: summarize(&sharpness, f64::min), sharpness, cutoff: self.cutoff }
    }

    /// The depth of the link between two places that are `squared_distance` apart.
    #[inline]
    pub fn depth_at(&self, place: usize, other: usize, squared_distance: f64) -> f64 {
        squared_distance * (self.sharpness[place] * self.sharpness[other])
    }

    #[inline]
    pub fn depth(&self, place: usize, other: usize) -> f64 {
        let points = &self.tree.points;
        self.depth_at(place, other, squared_distance(points.row(place), points.row(other)))
    }

    /// The places and depths of a point's links, down to the cutoff below its strongest.
    pub fn links_of(&self, place: usize) -> Vec<(u32, f64)> {
        self.search(self.tree.points.row(place), self.sharpness[place], Some(place), self.cutoff)
    }

    /// Only those that tie for the strongest.
    pub fn strongest_links(&self, place: usize) -> Vec<(u32, f64)> {
        self.search(self.tree.points.row(place), self.sharpness[place], Some(place), 0.0)
    }

    /// The same for a point outside the tree.
    pub fn links_near(&self, point: &[f64], reach: f64) -> Vec<(u32, f64)> {
        self.search(point, sharpness(reach), None, self.cutoff)
    }

    fn search(
        &self,
        point: &[f64],
        sharpness: f64,
        skip: Option<usize>,
        cutoff: f64,
    ) -> Vec<(u32, f64)> {
        let mut links = Vec::new();
        let mut limit = f64::INFINITY;
        let least = |node: Node| {
            self.tree.squared_gap(node, (point, point)) * (sharpness * self.bluntest[node.id])
        };
        let mut pending = vec![(self.tree.root(), 0.0)];
        while let Some((node, depth)) = pending.pop() {
            if depth > limit {
                continue;
            }
            if node.len() > 16 {
                let [left, right] = node.children().map(|child| (child, least(child)));
                pending.extend(if left.1 < right.1 { [right, left] } else { [left, right] });
                continue;
            }
            for other in node.places().filter(|&other| Some(other) != skip) {
                let square = squared_distance(point, self.tree.points.row(other));
                let depth = square * (sharpness * self.sharpness[other]);
                if depth <= limit {
                    limit = limit.min(depth + cutoff);
                    links.push((other as u32, depth));
                }
            }
        }
        links.retain(|&(_, depth)| depth <= limit);
        links
    }
}

/// Within these bounds every depth is finite.
fn sharpness(reach: f64) -> f64 {
    reach.recip().clamp(1e-150, 1e150)
}

/// Turns a point's links, with their depths, into the chances of a random walk's next step.
pub fn walk(mut links: Vec<(u32, f64)>) -> Vec<(u32, f64)> {
    let least = links.iter().map(|link| link.1).fold(f64::INFINITY, f64::min);
    links.iter_mut().for_each(|link| link.1 = (least - link.1).exp());
    let total: f64 = links.iter().map(|link| link.1).sum();
    links.iter_mut().for_each(|link| link.1 /= total);
    links
}
