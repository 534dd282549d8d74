//! A few long vectors in single precision, stored row by row. A sparse product then finds all that
//! it needs of a node in one cache line, and works on four numbers at a time.
//!
//! A row is `Q` quads, so a panel holds `4Q` vectors.

use nalgebra::DMatrix;
use wide::bytemuck::cast_slice;
use wide::f32x4;

/// Rows summed in single precision before their sum is added to the rest. They stay in the cache, too.
const STRETCH: usize = 256;

pub type Row<const Q: usize> = [f32x4; Q];
pub type Panel<const Q: usize> = Vec<Row<Q>>;

/// `sum += weight · row`.
#[inline(always)]
pub fn add<const Q: usize>(sum: &mut Row<Q>, weight: f32, row: &Row<Q>) {
    sum.iter_mut().zip(row).for_each(|(sum, &value)| *sum += value * f32x4::splat(weight));
}

#[inline(always)]
pub fn values<const Q: usize>(row: &Row<Q>) -> &[f32] {
    cast_slice(row)
}

#[inline(always)]
pub fn row_of<const Q: usize>(mut value: impl FnMut(usize) -> f32) -> Row<Q> {
    std::array::from_fn(|quad| f32x4::new(std::array::from_fn(|lane| value(4 * quad + lane))))
}

/// `weightsᵀ · rows`.
pub fn weighted_sum<const Q: usize>(rows: &[Row<Q>], weights: &[f32]) -> Row<Q> {
    let mut total = [f32x4::ZERO; Q];
    for (rows, weights) in rows.chunks(STRETCH).zip(weights.chunks(STRETCH)) {
        let mut sum = [f32x4::ZERO; Q];
        rows.iter().zip(weights).for_each(|(row, &weight)| add(&mut sum, weight, row));
        add(&mut total, 1.0, &sum);
    }
    total
}

/// `rows += weights · row`.
pub fn add_outer<const Q: usize>(rows: &mut [Row<Q>], weights: &[f32], row: Row<Q>) {
    rows.iter_mut().zip(weights).for_each(|(own, &weight)| add(own, weight, &row));
}

/// `AᵀB` for the first `count` vectors of each, where that is known to be symmetric.
pub fn inner<const Q: usize>(a: &[Panel<Q>], b: &[Panel<Q>], count: usize) -> DMatrix<f64> {
    let width = 4 * Q;
    let size = a.len() * width;
    let mut out = DMatrix::zeros(size, size);
    for start in (0..a[0].len()).step_by(STRETCH) {
        let rows = start..a[0].len().min(start + STRETCH);
        for column in (0..count).step_by(2) {
            let right = &b[column / width][rows.clone()];
            for (panel, left) in a.iter().enumerate().skip(column / width) {
                let sums = two_sums(&left[rows.clone()], right, column % width / 2);
                for (column, sums) in (column..).zip(&sums) {
                    let cells = out.as_mut_slice()[column * size + panel * width..].iter_mut();
                    cells.zip(values(sums)).for_each(|(cell, &sum)| *cell += f64::from(sum));
                }
            }
        }
    }
    out.fill_upper_triangle_with_lower_triangle();
    out.view((0, 0), (count, count)).into_owned()
}

/// The sums of `rows`, weighted by each of a pair of the vectors in `weights`.
#[inline(never)]
fn two_sums<const Q: usize>(rows: &[Row<Q>], weights: &[Row<Q>], pair: usize) -> [Row<Q>; 2] {
    let mut sums = [[f32x4::ZERO; Q]; 2];
    for (row, weights) in rows.iter().zip(weights) {
        let [first, second] = values(weights).as_chunks().0[pair];
        add(&mut sums[0], first, row);
        add(&mut sums[1], second, row);
    }
    sums
}

/// Replaces `X` by `X · weights`, and any vectors past the columns of that by zeros.
pub fn rotate<const Q: usize>(panels: &mut [Panel<Q>], weights: &DMatrix<f64>) {
    let (size, length) = (weights.nrows(), panels.first().map_or(0, Vec::len));
    let weight = |row, column| weights.get((row, column)).map_or(0.0, |&weight| weight as f32);
    let part = |at: usize| row_of(|lane| weight(at % size, at / size * 4 * Q + lane));
    let weights: Vec<Row<Q>> = (0..size * panels.len()).map(part).collect();
    let mut old = [0, 1].map(|_| vec![[f32x4::ZERO; Q]; panels.len()]);
    // Two rows at a time share the loads of the weights.
    for first in (0..length).step_by(2) {
        let second = (first + 1).min(length - 1);
        for (at, panel) in panels.iter().enumerate() {
            (old[0][at], old[1][at]) = (panel[first], panel[second]);
        }
        let [upper, lower] = old.each_ref().map(|old| cast_slice::<_, f32>(old.as_flattened()));
        for (panel, weights) in panels.iter_mut().zip(weights.chunks_exact(size)) {
            let mut sums = [[f32x4::ZERO; Q]; 2];
            for ((&upper, &lower), weights) in upper.iter().zip(lower).zip(weights) {
                add(&mut sums[0], upper, weights);
                add(&mut sums[1], lower, weights);
            }
            [panel[first], panel[second]] = sums;
        }
    }
}

/// Takes from each image its vector times that vector's factor, which leaves the residuals.
pub fn subtract<const Q: usize>(images: &mut [Row<Q>], vectors: &[Row<Q>], factors: &[f64]) {
    let factors: Row<Q> = row_of(|at| factors.get(at).map_or(0.0, |&factor| factor as f32));
    for (y, x) in images.iter_mut().zip(vectors) {
        *y = std::array::from_fn(|quad| y[quad] - factors[quad] * x[quad]);
    }
}

/// The dot product of each vector in `a` with its counterpart in `b`.
pub fn dots<const Q: usize>(a: &[Row<Q>], b: &[Row<Q>]) -> Vec<f64> {
    let mut sums = [f32x4::ZERO; Q];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|quad| sums[quad] + a[quad] * b[quad]);
    }
    values(&sums).iter().copied().map(f64::from).collect()
}
