//! Substitution with a factor, in double precision whatever the factor's own.
//!
//! Two right-hand sides share a pass. A node's two values lie side by side; within a front they are
//! regrouped by pairs of rows, as the tiles are.

use wide::f64x2;

use super::Cholesky;
use super::tiles::Tile;
use crate::base::lanes::Quad;
use crate::base::linalg::columns::Column;

/// Four rows: for the upper two and the lower two, the values of each right-hand side.
type Rows = [[f64x2; 2]; 2];

impl<Q: Quad> Cholesky<Q> {
    /// Solves for each column.
    pub fn solve(&self, columns: &[Column]) -> Vec<Column> {
        let mut solved = Vec::with_capacity(columns.len());
        for pair in columns.chunks(2) {
            let both = pair[0].iter().zip(&pair[pair.len() - 1]);
            let mut x = Vec::with_capacity(both.len() + 1);
            x.extend(both.map(|(&first, &second)| f64x2::new([first, second])));
            x.push(f64x2::ZERO);
            self.forward(&mut x);
            self.backward(&mut x);
            x.pop();
            solved.extend((0..pair.len()).map(|at| x.iter().map(|x| x.as_array()[at]).collect()));
        }
        solved
    }

    #[inline(never)]
    fn forward(&self, x: &mut [f64x2]) {
        let (mut nodes, mut tiles) = (&self.nodes[..], &self.tiles[..]);
        let (mut inverses, mut room) = (self.inverses.iter(), Vec::new());
        for &(panels, height) in &self.shapes {
            let own;
            (own, nodes) = nodes.split_at(height);
            let local = gather(own, x, &mut room);
            for (at, inverses) in (0..panels).zip(&mut inverses) {
                let panel: &[Tile<Q>];
                (panel, tiles) = tiles.split_at(height - at);
                let mut values = by_node(local[at]);
                for pivot in 0..4 {
                    values[pivot] *= inverses[pivot];
                    for row in pivot + 1..4 {
                        values[row] += values[pivot] * panel[0][pivot].entries()[row].into();
                    }
                    x[own[at][pivot] as usize] = values[pivot];
                }
                for (rows, tile) in local[at + 1..].iter_mut().zip(&panel[1..]) {
                    for (half, pair) in rows.iter_mut().enumerate() {
                        let mut sums = *pair;
                        for (column, value) in tile.iter().zip(&values) {
                            let entries = column.half(half);
                            sums[0] += entries * value.as_array()[0];
                            sums[1] += entries * value.as_array()[1];
                        }
                        *pair = sums;
                    }
                }
            }
            for (nodes, &rows) in own[panels..].iter().zip(&local[panels..]) {
                for (&node, value) in nodes.iter().zip(by_node(rows)) {
                    x[node as usize] = value;
                }
            }
        }
    }

    #[inline(never)]
    fn backward(&self, x: &mut [f64x2]) {
        let (mut nodes, mut tiles) = (&self.nodes[..], &self.tiles[..]);
        let (mut inverses, mut room) = (self.inverses.iter().rev(), Vec::new());
        for &(panels, height) in self.shapes.iter().rev() {
            let own;
            (nodes, own) = nodes.split_at(nodes.len() - height);
            let local = gather(own, x, &mut room);
            for (at, inverses) in (0..panels).rev().zip(&mut inverses) {
                let panel: &[Tile<Q>];
                (tiles, panel) = tiles.split_at(tiles.len() - (height - at));
                let mut sums = [[f64x2::ZERO; 2]; 4];
                // From the far end, so that the sums need not wait for the values just found.
                for (rows, tile) in local[at + 1..].iter().rev().zip(panel.iter().rev()) {
                    for (sums, column) in sums.iter_mut().zip(tile) {
                        let (upper, lower) = (column.half(0), column.half(1));
                        sums[0] += upper * rows[0][0] + lower * rows[1][0];
                        sums[1] += upper * rows[0][1] + lower * rows[1][1];
                    }
                }
                let mut values = by_node(local[at]);
                for pivot in (0..4).rev() {
                    let [upper, lower] = f64x2::transpose(sums[pivot]);
                    let mut sum = upper + lower;
                    for row in (pivot + 1..4).rev() {
                        sum += values[row] * panel[0][pivot].entries()[row].into();
                    }
                    values[pivot] += sum * inverses[pivot];
                    x[own[at][pivot] as usize] = values[pivot];
                }
                local[at] = by_side(values);
            }
        }
    }
}

#[inline(always)]
fn gather<'a>(nodes: &[[u32; 4]], x: &[f64x2], room: &'a mut Vec<Rows>) -> &'a mut [Rows] {
    if room.len() < nodes.len() {
        room.resize(nodes.len(), Rows::default());
    }
    for (rows, &[a, b, c, d]) in room.iter_mut().zip(nodes) {
        *rows = by_side([x[a as usize], x[b as usize], x[c as usize], x[d as usize]]);
    }
    &mut room[..nodes.len()]
}

#[inline(always)]
fn by_side([a, b, c, d]: [f64x2; 4]) -> Rows {
    [f64x2::transpose([a, b]), f64x2::transpose([c, d])]
}

#[inline(always)]
fn by_node([upper, lower]: Rows) -> [f64x2; 4] {
    let ([a, b], [c, d]) = (f64x2::transpose(upper), f64x2::transpose(lower));
    [a, b, c, d]
}
