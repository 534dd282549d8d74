//! A kd-tree over the sketches, whose leaves are blocks of consecutive rows.

use std::ops::Range;

use wide::bytemuck::{cast, cast_slice};
use wide::i16x8;

use super::rounded::{Rounded, WIDTH};

/// Rows in a block: one for each bit of a mask.
pub const BLOCK: usize = 64;
/// Boxes span this many of the leading columns at most.
pub const BOX_COLUMNS: usize = 16;
/// A cut is judged on about this many rows.
const SAMPLE: usize = 128;

pub type Corner = [i16; BOX_COLUMNS];

pub struct Branch {
    pub rows: Range<usize>,
    /// None for a block.
    pub children: Option<[usize; 2]>,
    pub low: Corner,
    pub high: Corner,
}

/// Children come before their parent, so the root is last.
pub struct Blocks(pub Vec<Branch>);

impl Blocks {
    /// The tree, and the order that it puts the rows in. Unless `divide` is 0, the first cut is
    /// before that row, which must begin a block.
    pub fn new(sketches: &Rounded, divide: usize) -> (Self, Vec<u32>) {
        let mut entries: Vec<u64> = (0..sketches.len() as u64).collect();
        let mut blocks = Self(Vec::new());
        blocks.grow(sketches, &mut entries, 0, divide);
        (blocks, entries.into_iter().map(|entry| entry as u32).collect())
    }

    /// An entry holds a row in its low half, under the key that it is being sorted by.
    fn grow(
        &mut self,
        sketches: &Rounded,
        entries: &mut [u64],
        start: usize,
        divide: usize,
    ) -> usize {
        let rows = start..start + entries.len();
        let mut corners = Vec::new();
        let mut children = None;
        if entries.len() > BLOCK {
            let middle = if divide > 0 { divide } else { cut(sketches, entries) };
            let (left, right) = entries.split_at_mut(middle);
            let ids = [
                self.grow(sketches, left, start, 0),
                self.grow(sketches, right, start + middle, 0),
            ];
            corners.extend(ids.iter().flat_map(|&id| [self.0[id].low, self.0[id].high]));
            children = Some(ids);
        } else {
            corners.extend(entries.iter().map(|&entry| corner(sketches, entry)));
        }
        let (mut low, mut high) = (corners[0], corners[0]);
        for corner in &corners {
            low = std::array::from_fn(|at| low[at].min(corner[at]));
            high = std::array::from_fn(|at| high[at].max(corner[at]));
        }
        self.0.push(Branch { rows, children, low, high });
        self.0.len() - 1
    }
}

impl Branch {
    /// At most the half square of any pair with a row in each.
    #[inline]
    pub fn gap(&self, other: &Self) -> i32 {
        let vectors = |corner: Corner| cast::<_, [i16x8; BOX_COLUMNS / WIDTH]>(corner);
        let [low, high, other_low, other_high] =
            [self.low, self.high, other.low, other.high].map(vectors);
        let square = |at: usize| {
            let above = low[at].saturating_sub(other_high[at]);
            let gap = above.max(other_low[at].saturating_sub(high[at])).max(i16x8::ZERO);
            gap.dot(gap) >> 1
        };
        let halves: wide::i32x4 = (0..low.len()).map(square).sum();
        halves.reduce_add()
    }
}

fn corner(sketches: &Rounded, entry: u64) -> Corner {
    let row = sketches.row(entry as u32 as usize);
    cast([0, 1].map(|at| row.get(at).copied().unwrap_or(i16x8::ZERO)))
}

/// Divides the rows across their column of greatest variance, and returns how many come first: a
/// number of whole blocks. Unlike the median, the mean tends to fall between clusters.
fn cut(sketches: &Rounded, entries: &mut [u64]) -> usize {
    let (mut sums, mut squares) = ([0.0; BOX_COLUMNS], [0.0; BOX_COLUMNS]);
    let sample = entries.iter().step_by(entries.len().div_ceil(SAMPLE));
    let count = sample.len() as f64;
    for &entry in sample {
        for (at, value) in corner(sketches, entry).map(f64::from).into_iter().enumerate() {
            sums[at] += value;
            squares[at] += value * value;
        }
    }
    let spread = |at: usize| squares[at] - sums[at] * sums[at] / count;
    let columns = 0..sketches.dims.min(BOX_COLUMNS);
    let widest = columns.max_by(|&a, &b| spread(a).total_cmp(&spread(b))).unwrap_or(0);
    let mean = (sums[widest] / count) as i16;
    let mut below = 0;
    for entry in entries.iter_mut() {
        let row = *entry as u32;
        let value = cast_slice::<_, i16>(sketches.row(row as usize))[widest];
        below += usize::from(value < mean);
        *entry = u64::from(value.abs_diff(i16::MIN)) << 32 | u64::from(row);
    }
    let blocks = entries.len().div_ceil(BLOCK);
    let fewest = blocks.div_ceil(8);
    let middle = ((below + BLOCK / 2) / BLOCK).clamp(fewest, blocks - fewest) * BLOCK;
    entries.select_nth_unstable(middle);
    middle
}
