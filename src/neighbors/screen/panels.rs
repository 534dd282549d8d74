//! Rounded rows regrouped so that one instruction compares two columns of four rows. Each question
//! about a block is answered by a mask, with a bit for each of its rows.

use wide::bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{i8x16, i16x8, i32x4, u32x4};

use super::blocks::{BLOCK, BOX_COLUMNS, Branch};
use super::rounded::Rounded;

/// Rows in a panel: four vectors of four.
const PANEL: usize = 16;

pub struct Panels {
    /// Pairs of columns.
    pairs: usize,
    /// For each panel and pair of columns, the values of its rows.
    cells: Vec<[i16x8; 4]>,
    halves: Vec<[i32x4; 4]>,
}

impl Panels {
    /// Of the first `columns`, filled up with zeros to whole blocks.
    pub fn new(rows: &Rounded, columns: usize) -> Self {
        let (pairs, padded) = (columns.div_ceil(2), rows.len().next_multiple_of(BLOCK));
        let mut cells = vec![[i16x8::ZERO; 4]; padded / PANEL * pairs];
        let mut halves = vec![[i32x4::ZERO; 4]; padded / PANEL];
        cast_slice_mut(&mut halves)[..rows.len()].copy_from_slice(&rows.halves);
        for at in 0..rows.len() {
            let panel: &mut [[i32; PANEL]] =
                cast_slice_mut(&mut cells[at / PANEL * pairs..][..pairs]);
            for (cell, &pair) in panel.iter_mut().zip(cast_slice(rows.row(at))) {
                cell[at % PANEL] = pair;
            }
        }
        Self { pairs, cells, halves }
    }

    /// The rows of a block that are within their `limits` of another's box.
    pub fn near_box(&self, block: &Branch, limits: &[i32; BLOCK], other: &Branch) -> u64 {
        let pairs = |corner| cast::<_, [i32; BOX_COLUMNS / 2]>(corner);
        let (low, high) = (pairs(other.low), pairs(other.high));
        let mut far = 0;
        for (at, &limits) in limits.as_chunks::<PANEL>().0.iter().enumerate() {
            let mut squares = [i32x4::ZERO; 4];
            let panel = self.panel(block.rows.start / PANEL + at);
            for (cells, (&low, &high)) in panel.iter().zip(low.iter().zip(&high)) {
                for (square, &cell) in squares.iter_mut().zip(cells) {
                    let gap = cell.max(splat(low)).min(splat(high)).saturating_sub(cell);
                    *square += gap.dot(gap);
                }
            }
            // A whole square needs all 32 bits.
            let halves = squares.map(|square| cast::<u32x4, i32x4>(cast::<_, u32x4>(square) >> 1));
            let limits: [i32x4; 4] = cast(limits);
            far |= negative([0, 1, 2, 3].map(|quad| limits[quad] - halves[quad])) << (at * PANEL);
        }
        !far
    }

    /// For two of the `rows` that these panels were made from, each with its limit: the rows of a
    /// block whose half square from it is within that limit, or within their own of `limits`.
    #[inline(never)]
    pub fn near_rows(
        &self,
        block: &Branch,
        limits: &[i32; BLOCK],
        rows: &Rounded,
        queries: [(usize, i32); 2],
    ) -> [u64; 2] {
        let [first, second] =
            queries.map(|(at, _)| &cast_slice::<_, i32>(rows.row(at))[..self.pairs]);
        let own = queries.map(|(at, limit)| (i32x4::splat(rows.halves[at]), i32x4::splat(limit)));
        let mut far = [0; 2];
        for (at, limits) in limits.as_chunks::<PANEL>().0.iter().enumerate() {
            let panel = block.rows.start / PANEL + at;
            let mut squares = own.map(|(half, _)| self.halves[panel].map(|other| half + other));
            for (cells, (&first, &second)) in self.panel(panel).iter().zip(first.iter().zip(second))
            {
                for (quad, cell) in cells.iter().enumerate() {
                    squares[0][quad] -= cell.dot(splat(first));
                    squares[1][quad] -= cell.dot(splat(second));
                }
            }
            let limits: [i32x4; 4] = cast(*limits);
            for (far, (squares, (_, limit))) in far.iter_mut().zip(squares.iter().zip(own)) {
                let room = [0, 1, 2, 3].map(|quad| limits[quad].max(limit) - squares[quad]);
                *far |= negative(room) << (at * PANEL);
            }
        }
        far.map(|far| !far)
    }

    #[inline(always)]
    fn panel(&self, panel: usize) -> &[[i16x8; 4]] {
        &self.cells[panel * self.pairs..][..self.pairs]
    }
}

/// A pair of columns, four times over.
#[inline(always)]
fn splat(pair: i32) -> i16x8 {
    cast(i32x4::splat(pair))
}

/// A bit for each negative value. Narrowing with saturation keeps the signs.
#[inline(always)]
fn negative([a, b, c, d]: [i32x4; 4]) -> u64 {
    let halves = [[a, b], [c, d]].map(|pair| i16x8::from_i32x8_saturate(cast(pair)));
    u64::from(i8x16::from_i16x16_saturate(cast(halves)).to_bitmask())
}
