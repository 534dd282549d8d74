//! The lower triangle of a dense symmetric matrix, negated, in 4 × 4 tiles.
//!
//! A *panel* is four columns from the diagonal down, and the panels lie end to end. So once the
//! first pivots are eliminated, the factor's columns come first and the update follows them.

use wide::bytemuck::cast_slice_mut;

use crate::base::lanes::Quad;

/// Column by column.
pub type Tile<Q> = [Q; 4];

/// The tiles in a triangle that is so many high.
#[inline(always)]
pub fn triangle(height: usize) -> usize {
    height * (height + 1) / 2
}

/// The two numbers that add up to an entry's position: one for its row, and one for its column.
#[inline(always)]
pub fn offsets(height: usize, at: usize) -> [usize; 2] {
    let before = triangle(height) - triangle(height - at / 4);
    [16 * (at / 4) + at % 4, 16 * (before - at / 4) + 4 * (at % 4)]
}

/// Adds a smaller triangle, whose rows and columns go to these ascending [`offsets`].
#[inline(never)]
pub fn add_update<Q: Quad>(dense: &mut [Tile<Q>], targets: &[[[usize; 2]; 4]], update: &[Tile<Q>]) {
    let dense: &mut [Q::Entry] = cast_slice_mut(dense);
    let mut update = update.iter();
    for (panel, columns) in targets.iter().enumerate() {
        let Some(corner) = update.next() else { return };
        for column in 0..4 {
            for row in column..4 {
                dense[columns[row][0] + columns[column][1]] += corner[column].entries()[row];
            }
        }
        for (rows, tile) in targets[panel + 1..].iter().zip(&mut update) {
            for (column, quad) in columns.iter().zip(tile) {
                for (row, &entry) in rows.iter().zip(quad.entries()) {
                    dense[row[0] + column[1]] += entry;
                }
            }
        }
    }
}

/// Adds to a panel what the `done` panels' pivots leave there: for each of their
/// columns `w` with pivot `d`, `wwᵀ/d`. `inverses` has `1/d` for each of those.
#[inline(never)]
pub fn add_outer_products<Q: Quad>(
    panel: &mut [Tile<Q>],
    (done, height): (&[Tile<Q>], usize),
    inverses: &[[f64; 4]],
    scaled: &mut Vec<(usize, Tile<Q>)>,
) {
    scaled.clear();
    let mut end = 0;
    for (at, inverses) in inverses.iter().enumerate() {
        end += height - at;
        let first = end - panel.len();
        let mut tile = done[first];
        for (column, &inverse) in tile.iter_mut().zip(inverses) {
            *column = *column * Q::splat(Q::entry(inverse));
        }
        scaled.push((first, tile));
    }
    // Two tiles at a time share the loads of the weights.
    let (pairs, odd) = panel.as_chunks_mut::<2>();
    for (at, pair) in pairs.iter_mut().enumerate() {
        add_products(pair, &done[2 * at..], scaled);
    }
    if let [last] = odd {
        add_products(std::array::from_mut(last), &done[2 * pairs.len()..], scaled);
    }
}

#[inline(always)]
fn add_products<Q: Quad, const N: usize>(
    targets: &mut [Tile<Q>; N],
    done: &[Tile<Q>],
    scaled: &[(usize, Tile<Q>)],
) {
    let mut sums = *targets;
    for (first, weights) in scaled {
        let sources = &done[*first..][..N];
        for (pivot, weights) in weights.iter().enumerate() {
            for column in 0..4 {
                let weight = Q::splat(weights.entries()[column]);
                for (sum, source) in sums.iter_mut().zip(sources) {
                    sum[column] += source[pivot] * weight;
                }
            }
        }
    }
    *targets = sums;
}

/// Eliminates a panel's own four columns, and returns `1/d` for each. `invert` works that out from
/// the column's number, its diagonal entry, and the panel with that entry and those above it zeroed.
#[inline(always)]
pub fn eliminate<Q: Quad>(
    panel: &mut [Tile<Q>],
    invert: impl Fn(usize, f64, &[Tile<Q>]) -> f64,
) -> [f64; 4] {
    let mut inverses = [0.0; 4];
    for pivot in 0..4 {
        let top: &mut [Q::Entry] = cast_slice_mut(&mut panel[0][pivot..=pivot]);
        let diagonal = -top[pivot].into();
        for (row, entry) in top.iter_mut().enumerate() {
            *entry = if row > pivot { *entry } else { Q::entry(0.0) };
        }
        inverses[pivot] = invert(pivot, diagonal, panel);
        let weights = panel[0][pivot] * Q::splat(Q::entry(inverses[pivot]));
        // The weights of this column and the earlier ones are zero.
        for tile in if pivot < 3 { &mut *panel } else { &mut [] } {
            let source = tile[pivot];
            for (column, &weight) in tile[1..].iter_mut().zip(&weights.entries()[1..]) {
                *column += source * Q::splat(weight);
            }
        }
    }
    inverses
}
