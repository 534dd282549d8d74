//! Nested dissection (George, 1973): an order of elimination that keeps a Cholesky factor sparse.
//!
//! The kd-tree has already halved the points again and again. At each halving, a few nodes that
//! touch every link across it form a separator, and are eliminated after both halves.

use std::ops::Range;

use super::cover::Cover;
use crate::base::Rows;
use crate::neighbors::Node;
use crate::spectral::graph::Sparse;

/// Regions this small are eliminated as one dense block.
const SMALL: usize = 32;

/// A set of nodes eliminated together. Nodes are numbered in order of elimination.
pub struct Front {
    pub pivots: Range<usize>,
    /// The later nodes that the elimination touches, ascending, as a range of `boundaries`.
    pub boundary: Range<usize>,
    /// How many of the fronts still waiting before it pass their updates to this one.
    pub children: usize,
}

pub struct Dissection {
    /// The nodes in order of elimination.
    pub order: Vec<u32>,
    pub fronts: Vec<Front>,
    pub boundaries: Vec<u32>,
    /// The matrix's upper triangle in the new numbering.
    pub upper: Rows<(u32, f64)>,
    /// The numbers in the factor.
    pub fill: usize,
}

impl Dissection {
    /// Plans the factorisation of `matrix`, whose nodes lie at these ascending `places` of a tree of
    /// `points`. Gives up if it would take more than `budget` multiplications.
    pub fn new(matrix: &Sparse, places: &[u32], points: usize, budget: f64) -> Option<Self> {
        let (owners, mut farthest) = (matrix.upper.owners(), vec![0; places.len()]);
        let entries = owners.iter().zip(&matrix.upper.items);
        for (&row, &(column, _)) in entries.clone() {
            farthest[row as usize] = column.max(farthest[row as usize]);
        }
        let mut cutter = Cutter {
            matrix,
            places,
            farthest,
            taken: vec![false; places.len()],
            cover: Cover::new(places.len()),
            separators: Vec::new(),
            order: Vec::with_capacity(places.len()),
            fronts: Vec::new(),
            budget,
        };
        cutter.cut(Node::root(points), 0..places.len())?;
        let Cutter { order, fronts, .. } = cutter;
        let mut rank = vec![0; order.len()];
        order.iter().enumerate().for_each(|(at, &node)| rank[node as usize] = at as u32);
        let renumbered = entries
            .map(|(&row, &(column, value))| ([rank[row as usize], rank[column as usize]], value));
        let upper = Sparse::new(vec![0.0; order.len()], renumbered).upper;
        Self { order, fronts, boundaries: Vec::new(), upper, fill: 0 }.with_boundaries(budget)
    }

    /// The nodes of each front, and its shape, as a [factor](super::Cholesky) keeps them.
    pub(super) fn in_quads(&self) -> (Vec<[u32; 4]>, Vec<(usize, usize)>) {
        let (mut nodes, none) = (Vec::new(), self.order.len() as u32);
        let shape = |front: &Front| {
            let (start, boundary) = (nodes.len(), &self.boundaries[front.boundary.clone()]);
            nodes.extend_from_slice(&self.order[front.pivots.clone()]);
            nodes.resize(nodes.len().next_multiple_of(4), none);
            nodes.extend(boundary.iter().map(|&node| self.order[node as usize]));
            nodes.resize(nodes.len().next_multiple_of(4), none);
            (front.pivots.len().div_ceil(4), (nodes.len() - start) / 4)
        };
        let shapes = self.fronts.iter().map(shape).collect();
        (nodes.as_chunks().0.to_vec(), shapes)
    }

    fn with_boundaries(mut self, mut budget: f64) -> Option<Self> {
        let mut seen_by = vec![usize::MAX; self.order.len()];
        let mut waiting: Vec<Range<usize>> = Vec::new();
        let mut touched = vec![0; self.order.len()];
        for (index, front) in self.fronts.iter_mut().enumerate() {
            let mut count = 0;
            let mut touch = |node: u32| {
                let fresh = std::mem::replace(&mut seen_by[node as usize], index) != index;
                touched[count] = node;
                count += usize::from(fresh & (node as usize >= front.pivots.end));
            };
            for child in waiting.drain(waiting.len() - front.children..) {
                self.boundaries[child].iter().for_each(|&node| touch(node));
            }
            self.upper.span(front.pivots.clone()).iter().for_each(|item| touch(item.0));
            touched[..count].sort_unstable();
            front.boundary = self.boundaries.len()..self.boundaries.len() + count;
            self.boundaries.extend_from_slice(&touched[..count]);
            waiting.push(front.boundary.clone());
            let pivots = front.pivots.len();
            budget -= multiplications(pivots + count) - multiplications(count);
            if budget < 0.0 {
                return None;
            }
            self.fill += pivots * (pivots + 1) / 2 + pivots * count;
        }
        Some(self)
    }
}

/// The cost of factoring a dense matrix.
fn multiplications(size: usize) -> f64 {
    (size as f64).powi(3) / 6.0
}

struct Cutter<'a> {
    matrix: &'a Sparse,
    places: &'a [u32],
    /// Each node's highest neighbour: most nodes link to nothing across a halving.
    farthest: Vec<u32>,
    /// Whether a node is in a separator.
    taken: Vec<bool>,
    cover: Cover,
    /// The separators on the way down from the root, end to end.
    separators: Vec<u32>,
    order: Vec<u32>,
    fronts: Vec<Front>,
    budget: f64,
}

impl Cutter<'_> {
    /// Orders the nodes of a region, and returns how many fronts it leaves waiting.
    fn cut(&mut self, region: Node, nodes: Range<usize>) -> Option<usize> {
        let mut children = 0;
        let own = self.separators.len();
        if nodes.len() <= SMALL {
            self.separators.extend(nodes.filter(|&node| !self.taken[node]).map(|node| node as u32));
        } else {
            let [left, right] = region.children();
            let before = |&place: &u32| (place as usize) < left.end;
            let middle = nodes.start + self.places[nodes.clone()].partition_point(before);
            self.separate(nodes.start..middle, middle..nodes.end)?;
            children = self.cut(left, nodes.start..middle)? + self.cut(right, middle..nodes.end)?;
        }
        if self.separators.len() == own {
            return Some(children);
        }
        let start = self.order.len();
        self.order.extend(self.separators.drain(own..));
        self.fronts.push(Front { pivots: start..self.order.len(), boundary: 0..0, children });
        Some(1)
    }

    /// Takes the fewest nodes that leave no link between the halves, unless they are past the budget.
    fn separate(&mut self, left: Range<usize>, right: Range<usize>) -> Option<()> {
        let crosses =
            |&other: &u32| right.contains(&(other as usize)) && !self.taken[other as usize];
        for node in
            left.filter(|&node| self.farthest[node] as usize >= right.start && !self.taken[node])
        {
            let others = self.matrix.upper.row(node).iter().map(|item| item.0);
            self.cover.link(node as u32, others.filter(crosses));
        }
        let own = self.separators.len();
        self.cover.take(&mut self.separators);
        self.separators[own..].iter().for_each(|&node| self.taken[node as usize] = true);
        // The fronts that border on a separator cost several times what its own does.
        self.budget -= 4.0 * multiplications(self.separators.len() - own);
        (self.budget >= 0.0).then_some(())
    }
}
