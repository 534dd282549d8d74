//! Multifrontal Cholesky factorisation (Duff and Reid, 1983) of a slightly shifted Laplacian.
//!
//! Each front of the [`Dissection`] is a small dense matrix: its own entries plus the updates that
//! its children left. Eliminating its pivots leaves an update for its parent.

use std::ops::{Add, Mul, Sub, SubAssign};

use wide::bytemuck::{Pod, cast_slice, cast_slice_mut};
use wide::{f64x2, f64x8};

use super::dissection::{Dissection, Front};
use crate::base::linalg::columns::{Column, accumulate};

/// One row of several right-hand sides.
trait Lanes:
    Pod + Add<Output = Self> + Sub<Output = Self> + SubAssign + Mul<f64, Output = Self>
{
}
impl Lanes for f64x2 {}
impl Lanes for f64x8 {}

pub struct Cholesky {
    order: Vec<u32>,
    fronts: Vec<Front>,
    boundaries: Vec<u32>,
    /// The factor's columns end to end, each from its diagonal down, with the diagonal inverted.
    factor: Vec<f64>,
}

impl Cholesky {
    /// Factors the matrix with this diagonal, plus `shift` times the identity.
    pub fn new(plan: Dissection, diagonal: &[f64], shift: f64) -> Self {
        let Dissection { order, fronts, boundaries, upper, fill } = plan;
        let mut factor = Vec::with_capacity(fill);
        let mut local = vec![0; order.len()];
        let (mut dense, mut updates, mut targets) = (Vec::new(), Vec::new(), Vec::new());
        let mut waiting: Vec<&[u32]> = Vec::new();
        for front in &fronts {
            let boundary = &boundaries[front.boundary.clone()];
            let (pivots, size) = (front.pivots.len(), front.pivots.len() + boundary.len());
            let nodes = front.pivots.clone().chain(boundary.iter().map(|&node| node as usize));
            nodes.enumerate().for_each(|(at, node)| local[node] = at);
            // Columns are worked on in pairs, down to an even row.
            let height = size.next_multiple_of(2);
            dense.clear();
            dense.resize(height * height, 0.0);
            for (pivot, column) in front.pivots.clone().zip(dense.chunks_exact_mut(height)) {
                column[local[pivot]] = diagonal[order[pivot] as usize] + shift;
                upper
                    .row(pivot)
                    .iter()
                    .for_each(|&(row, value)| column[local[row as usize]] -= value);
            }
            for child in waiting.drain(waiting.len() - front.children..).rev() {
                targets.clear();
                targets.extend(child.iter().map(|&node| local[node as usize]));
                let start = updates.len() - child.len() * (child.len() + 1) / 2;
                add_update(&mut dense, height, &targets, &updates[start..]);
                updates.truncate(start);
            }
            eliminate(&mut dense, height, pivots, shift);
            for (at, column) in dense.chunks_exact(height).take(size).enumerate() {
                let out = if at < pivots { &mut factor } else { &mut updates };
                out.extend_from_slice(&column[at..size]);
            }
            waiting.push(boundary);
        }
        Self { order, fronts, boundaries, factor }
    }

    /// Solves for each column. Several at a time, in the lanes of a vector, share a pass over the factor.
    pub fn solve(&self, columns: &[Column]) -> Vec<Column> {
        let (eights, rest) = columns.as_chunks::<8>();
        let wide = eights.iter().flat_map(|eight| self.solve_together::<f64x8>(eight));
        wide.chain(rest.chunks(2).flat_map(|pair| self.solve_together::<f64x2>(pair))).collect()
    }

    #[inline(never)]
    fn solve_together<T: Lanes>(&self, columns: &[Column]) -> Vec<Column> {
        let lanes = size_of::<T>() / size_of::<f64>();
        let mut x = vec![T::zeroed(); self.order.len()];
        for (row, &node) in cast_slice_mut(&mut x).chunks_exact_mut(lanes).zip(&self.order) {
            row.iter_mut().zip(columns).for_each(|(value, column)| *value = column[node as usize]);
        }
        self.forward(&mut x);
        self.backward(&mut x);
        let mut solved = vec![vec![0.0; x.len()]; columns.len()];
        for (row, &node) in cast_slice(&x).chunks_exact(lanes).zip(&self.order) {
            row.iter().zip(&mut solved).for_each(|(&value, column)| column[node as usize] = value);
        }
        solved
    }

    fn gather<T: Lanes>(&self, front: &Front, x: &[T], local: &mut Vec<T>) {
        local.clear();
        local.extend(x[front.pivots.clone()].iter().copied());
        local.extend(self.boundaries[front.boundary.clone()].iter().map(|&node| x[node as usize]));
    }

    fn forward<T: Lanes>(&self, x: &mut [T]) {
        let (mut factor, mut local) = (&self.factor[..], Vec::new());
        for front in &self.fronts {
            self.gather(front, x, &mut local);
            let mut rest = &mut local[..];
            for solved in x[front.pivots.clone()].chunks_mut(2) {
                let (first, second);
                (first, factor) = factor.split_at(rest.len());
                let a = rest[0] * first[0];
                solved[0] = a;
                if solved.len() == 1 {
                    rest = &mut rest[1..];
                    rest.iter_mut().zip(&first[1..]).for_each(|(x, &entry)| *x -= a * entry);
                    break;
                }
                // Two columns in one pass halve the loads and stores.
                (second, factor) = factor.split_at(rest.len() - 1);
                let b = (rest[1] - a * first[1]) * second[0];
                (solved[1], rest) = (b, &mut rest[2..]);
                for (x, (&first, &second)) in
                    rest.iter_mut().zip(first[2..].iter().zip(&second[1..]))
                {
                    *x -= a * first + b * second;
                }
            }
            for (&node, &value) in self.boundaries[front.boundary.clone()].iter().zip(&*rest) {
                x[node as usize] = value;
            }
        }
    }

    fn backward<T: Lanes>(&self, x: &mut [T]) {
        let (mut factor, mut local) = (&self.factor[..], Vec::new());
        for front in self.fronts.iter().rev() {
            self.gather(front, x, &mut local);
            for at in (0..front.pivots.len()).rev() {
                let column;
                (factor, column) = factor.split_at(factor.len() - (local.len() - at));
                // From the far end, so that the sum need not wait for the value just found.
                let (near, known) = local[at + 1..].as_rchunks::<2>();
                let (near_entry, entries) = column[1..].as_rchunks::<2>();
                let mut sums = [local[at], T::zeroed()];
                for (known, entries) in known.iter().zip(entries).rev() {
                    sums = [sums[0] - known[0] * entries[0], sums[1] - known[1] * entries[1]];
                }
                if let ([known], [entry]) = (near, near_entry) {
                    sums[1] -= *known * *entry;
                }
                local[at] = (sums[0] + sums[1]) * column[0];
                x[front.pivots.start + at] = local[at];
            }
        }
    }
}

/// Adds a packed lower triangle to the rows and columns `targets`.
#[inline(never)]
fn add_update(dense: &mut [f64], height: usize, targets: &[usize], mut update: &[f64]) {
    for (at, &target) in targets.iter().enumerate() {
        let values;
        (values, update) = update.split_at(targets.len() - at);
        let column = &mut dense[target * height..][..height];
        targets[at..].iter().zip(values).for_each(|(&row, value)| column[row] += value);
    }
}

/// Turns the first `pivots` columns into the factor's, and the rest into the update.
#[inline(never)]
fn eliminate(dense: &mut [f64], height: usize, pivots: usize, shift: f64) {
    for at in (0..height).step_by(2) {
        let (done, rest) = dense.split_at_mut(at * height);
        let (first, second) = rest[..2 * height].split_at_mut(height);
        let (first, second) = (&mut first[at..], &mut second[at..]);
        let ready = at.min(pivots);
        let mut next = 0;
        while next < ready {
            let targets = [&mut *first, &mut *second];
            next += match ready - next {
                1 => subtract::<1>(targets, &done[next * height + at..], height),
                2 | 3 => subtract::<2>(targets, &done[next * height + at..], height),
                _ => subtract::<4>(targets, &done[next * height + at..], height),
            };
        }
        if at < pivots {
            divide(first, shift);
            let weight = first[1];
            second[1..].iter_mut().zip(&first[1..]).for_each(|(own, other)| *own -= weight * other);
        }
        if at + 1 < pivots {
            divide(&mut second[1..], shift);
        }
    }
}

#[inline(always)]
fn subtract<const N: usize>(targets: [&mut [f64]; 2], columns: &[f64], height: usize) -> usize {
    let sources: [_; N] = std::array::from_fn(|at| &columns[at * height..]);
    accumulate(targets, sources, [0, 1].map(|row| sources.map(|source| -source[row])));
    N
}

/// No true pivot is below the shift; one that seems so has only been rounded.
fn divide(column: &mut [f64], shift: f64) {
    let inverse = column[0].max(shift).sqrt().recip();
    column.iter_mut().for_each(|value| *value *= inverse);
    column[0] = inverse;
}
