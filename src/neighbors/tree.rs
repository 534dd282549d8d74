//! A kd-tree in any dimension (Bentley, 1975).
//!
//! The tree reorders the points, and the graph and the eigensolver keep that order: a point's
//! *place* in it is close to its neighbours' places, which makes every later stage cache-friendly.

use std::cell::OnceCell;
use std::ops::Range;

use crate::base::lanes::{GROUP, Lanes};
use crate::data::points::{Points, widen};

/// A search scans nodes this small rather than splitting them.
pub(super) const BUCKET: usize = 4 * GROUP;

/// A node of the tree. Nodes are numbered in preorder, so the left child is the next node.
#[derive(Clone, Copy)]
pub struct Node {
    pub id: usize,
    pub start: usize,
    pub end: usize,
}

impl Node {
    pub fn root(count: usize) -> Self {
        Self { id: 0, start: 0, end: count }
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn places(self) -> Range<usize> {
        self.start..self.end
    }

    /// A leaf is one group of [`Lanes`].
    pub fn is_leaf(self) -> bool {
        self.len() <= GROUP
    }

    /// The two halves. The shape of the tree depends on nothing but the number of points.
    #[inline]
    pub fn children(self) -> [Self; 2] {
        let groups = self.len().div_ceil(GROUP) / 2;
        let middle = self.start + groups * GROUP;
        [
            Self { id: self.id + 1, start: self.start, end: middle },
            Self { id: self.id + 2 * groups, start: middle, end: self.end },
        ]
    }
}

pub struct Tree {
    /// The points by place.
    pub points: Points,
    /// The input row at each place.
    pub row_at: Vec<u32>,
    /// The place of each input row.
    pub place_of: Vec<u32>,
    /// The earliest input row under each node, for breaking ties.
    pub first_row: Vec<u32>,
    /// These two are each as large as the points, and a search in many columns needs neither.
    lanes: OnceCell<Lanes>,
    /// Each node's low corner, then its high corner.
    boxes: OnceCell<Vec<f64>>,
}

impl Tree {
    pub fn new(input: &Points) -> Self {
        let (count, dims) = (input.len(), input.dims());
        let mut entries: Vec<u64> = (0..count as u64).collect();
        split(input, Node::root(count), &mut entries, &mut vec![0.0; 2 * dims]);
        let row_at: Vec<u32> = entries.into_iter().map(row_of).collect();
        Self::ordered(input.select(&row_at), row_at)
    }

    /// Leaves the points in their own order, for a search that has no use for the tree's boxes.
    pub(super) fn unsorted(points: Points) -> Self {
        let rows = (0..points.len() as u32).collect();
        Self::ordered(points, rows)
    }

    fn ordered(points: Points, row_at: Vec<u32>) -> Self {
        let mut place_of = vec![0; row_at.len()];
        for (place, &row) in row_at.iter().enumerate() {
            place_of[row as usize] = place as u32;
        }
        let first_row = summarize(&row_at, u32::min);
        Self { points, row_at, place_of, first_row, lanes: OnceCell::new(), boxes: OnceCell::new() }
    }

    /// The points by place, for SIMD.
    #[inline]
    pub fn lanes(&self) -> &Lanes {
        self.lanes.get_or_init(|| Lanes::new(self.points.data(), self.points.dims()))
    }

    pub fn places_of(&self, rows: &[u32]) -> Vec<u32> {
        rows.iter().map(|&row| self.place_of[row as usize]).collect()
    }

    pub fn len(&self) -> usize {
        self.row_at.len()
    }

    pub fn root(&self) -> Node {
        Node::root(self.len())
    }

    /// The low and high corners of a node's box.
    #[inline]
    pub fn corners(&self, node: Node) -> (&[f64], &[f64]) {
        let dims = self.points.dims();
        let boxes = self.boxes.get_or_init(|| {
            let mut boxes = vec![0.0; self.first_row.len() * 2 * dims];
            enclose(&self.points, self.root(), &mut boxes);
            boxes
        });
        boxes[2 * dims * node.id..][..2 * dims].split_at(dims)
    }

    /// The least squared distance between a node's box and another box, which may be a point.
    #[inline]
    pub fn squared_gap(&self, node: Node, (low, high): (&[f64], &[f64])) -> f64 {
        let (own_low, own_high) = self.corners(node);
        let sides = own_low.iter().zip(own_high).zip(low.iter().zip(high));
        sides.fold(0.0, |sum, ((own_low, own_high), (low, high))| {
            // x + |x| is twice the positive part, without a branch to mispredict.
            let (above, below) = (own_low - high, low - own_high);
            let gap = 0.5 * ((above + above.abs()) + (below + below.abs()));
            sum + gap * gap
        })
    }

    /// Shows `scan` the small nodes whose `least` cost is within a limit, the cheapest first. It
    /// returns the limit from then on. A node with no cost is passed over.
    pub fn explore(
        &self,
        mut limit: f64,
        least: impl Fn(Node) -> Option<f64>,
        mut scan: impl FnMut(Node) -> f64,
    ) {
        let mut pending = vec![(self.root(), Some(0.0))];
        while let Some((node, cost)) = pending.pop() {
            if cost.is_none_or(|cost| cost > limit) {
                continue;
            }
            if node.len() <= BUCKET {
                limit = scan(node);
                continue;
            }
            let [left, right] = node.children().map(|child| (child, least(child)));
            pending.extend(if left.1 < right.1 { [right, left] } else { [left, right] });
        }
    }

    /// The leaves in order.
    pub fn leaves(&self) -> impl Iterator<Item = Node> + use<> {
        let mut pending = vec![self.root()];
        std::iter::from_fn(move || {
            let mut node = pending.pop()?;
            while !node.is_leaf() {
                let [left, right] = node.children();
                pending.push(right);
                node = left;
            }
            Some(node)
        })
    }
}

/// Combines values given by place into one value for each node.
pub fn summarize<T: Copy>(values: &[T], combine: fn(T, T) -> T) -> Vec<T> {
    fn fill<T: Copy>(node: Node, values: &[T], combine: fn(T, T) -> T, out: &mut [T]) -> T {
        out[node.id] = if node.is_leaf() {
            values[node.start + 1..node.end].iter().copied().fold(values[node.start], combine)
        } else {
            let [left, right] = node.children();
            combine(fill(left, values, combine, out), fill(right, values, combine, out))
        };
        out[node.id]
    }
    let mut out = vec![values[0]; 2 * values.len().div_ceil(GROUP) - 1];
    fill(Node::root(values.len()), values, combine, &mut out);
    out
}

/// An entry holds a row in its low bits, under the key that it is being sorted by.
const ROW_BITS: u32 = 18;
const _: () = assert!(crate::base::limits::POINTS < 1 << ROW_BITS);
pub const ROW_MASK: u64 = (1 << ROW_BITS) - 1;

fn row_of(entry: u64) -> u32 {
    (entry & ROW_MASK) as u32
}

/// Halves a node's points along the longest side of the box around a sample of them.
fn split(input: &Points, node: Node, entries: &mut [u64], corners: &mut [f64]) {
    if node.is_leaf() {
        return;
    }
    let dims = input.dims();
    let own = &mut entries[node.places()];
    let (low, high) = corners.split_at_mut(dims);
    let mut longest = 0;
    // A sample that holds only copies of one point tells nothing.
    for stride in [own.len() / (own.len() / 8).clamp(8, 64).min(own.len()), 1] {
        let sample = own.iter().step_by(stride).map(|&entry| input.row(row_of(entry) as usize));
        surround(low, high, sample);
        let side = |column: usize| high[column] - low[column];
        longest = (1..dims).fold(0, |best, next| if side(next) > side(best) { next } else { best });
        if side(longest) > 0.0 {
            break;
        }
    }
    for entry in own.iter_mut() {
        let bits =
            (input.data()[row_of(*entry) as usize * dims + longest] - low[longest]).to_bits();
        // Flipped like this, a float's bits sort as the float does.
        let key = bits ^ ((bits as i64 >> 63) as u64 | 1 << 63);
        *entry = (key & !ROW_MASK) | (*entry & ROW_MASK);
    }
    let [left, right] = node.children();
    own.select_nth_unstable(left.len());
    split(input, left, entries, corners);
    split(input, right, entries, corners);
}

/// Writes the boxes of a node and of all the nodes under it, which follow it in `boxes`.
fn enclose(points: &Points, node: Node, boxes: &mut [f64]) {
    let dims = points.dims();
    let (own, below) = boxes.split_at_mut(2 * dims);
    let (low, high) = own.split_at_mut(dims);
    if node.is_leaf() {
        return surround(low, high, node.places().map(|place| points.row(place)));
    }
    let [left, right] = node.children();
    let (first, second) = below.split_at_mut(2 * dims * (right.id - left.id));
    enclose(points, left, first);
    enclose(points, right, second);
    surround(low, high, first.chunks(dims).take(2).chain(second.chunks(dims).take(2)));
}

#[inline]
fn surround<'a>(low: &mut [f64], high: &mut [f64], points: impl Iterator<Item = &'a [f64]>) {
    low.fill(f64::INFINITY);
    high.fill(f64::NEG_INFINITY);
    points.for_each(|point| widen(low, high, point));
}
