//! Algebra on a few long vectors, which is where an iterative eigensolver spends its time.

use nalgebra::DMatrix;
use wide::f64x2;

pub type Column = Vec<f64>;

/// Rows handled at once, so that a stretch of every column stays in the cache.
const STRETCH: usize = 512;

/// The columns of the identity matrix.
pub fn identity(size: usize) -> Vec<Column> {
    (0..size).map(|at| (0..size).map(|row| f64::from(row == at)).collect()).collect()
}

fn stretches(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    (0..length).step_by(STRETCH).map(move |start| start..length.min(start + STRETCH))
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    dots([a], [b])[0][0]
}

#[inline(always)]
fn dots<const A: usize, const B: usize>(a: [&[f64]; A], b: [&[f64]; B]) -> [[f64; B]; A] {
    let (length, pairs) = (a[0].len(), a[0].len() / 2);
    let (a_pairs, b_pairs) =
        (a.map(|a| &a.as_chunks().0[..pairs]), b.map(|b| &b.as_chunks().0[..pairs]));
    let mut sums = [[f64x2::ZERO; B]; A];
    for at in 0..pairs {
        for (sums, a) in sums.iter_mut().zip(a_pairs) {
            for (sum, b) in sums.iter_mut().zip(b_pairs) {
                *sum += f64x2::new(a[at]) * f64x2::new(b[at]);
            }
        }
    }
    let last = |i: usize, j: usize| {
        if length % 2 == 1 { a[i][length - 1] * b[j][length - 1] } else { 0.0 }
    };
    std::array::from_fn(|i| std::array::from_fn(|j| sums[i][j].reduce_add() + last(i, j)))
}

/// `AᵀB`.
pub fn inner(a: &[Column], b: &[Column]) -> DMatrix<f64> {
    fn block<const A: usize>(
        a: &[Column],
        b: &[Column],
        first: usize,
        rows: &std::ops::Range<usize>,
        out: &mut DMatrix<f64>,
    ) {
        let left: [_; A] = std::array::from_fn(|i| &a[(first + i).min(a.len() - 1)][rows.clone()]);
        for j in (0..b.len()).step_by(2) {
            let sums = dots(left, [j, (j + 1).min(b.len() - 1)].map(|j| &b[j][rows.clone()]));
            for (i, sums) in (first..a.len()).zip(sums) {
                (j..b.len()).zip(sums).for_each(|(j, sum)| out[(i, j)] += sum);
            }
        }
    }
    let mut out = DMatrix::zeros(a.len(), b.len());
    for rows in stretches(b.first().map_or(0, Vec::len)) {
        for first in (0..a.len()).step_by(4) {
            let block = if a.len() - first > 2 { block::<4> } else { block::<2> };
            block(a, b, first, &rows, &mut out);
        }
    }
    out
}

/// Adds to each of two targets its own weighted sum of the sources.
#[inline(always)]
pub fn accumulate<const N: usize>(
    targets: [&mut [f64]; 2],
    sources: [&[f64]; N],
    weights: [[f64; N]; 2],
) {
    let [first, second] = targets;
    let length = first.len();
    let (second, sources) = (&mut second[..length], sources.map(|source| &source[..length]));
    if length % 2 == 1 {
        for (at, source) in sources.iter().enumerate() {
            first[length - 1] += weights[0][at] * source[length - 1];
            second[length - 1] += weights[1][at] * source[length - 1];
        }
    }
    let weights = weights.map(|weights| weights.map(f64x2::splat));
    let sources = sources.map(|source| &source.as_chunks::<2>().0[..length / 2]);
    let (first, second) = (first.as_chunks_mut().0, second.as_chunks_mut().0);
    for at in 0..length / 2 {
        let mut sums = [f64x2::new(first[at]), f64x2::new(second[at])];
        for (index, source) in sources.iter().enumerate() {
            sums[0] += weights[0][index] * f64x2::new(source[at]);
            sums[1] += weights[1][index] * f64x2::new(source[at]);
        }
        (first[at], second[at]) = (sums[0].to_array(), sums[1].to_array());
    }
}

/// `targets += sources · weights`.
pub fn add_product(targets: &mut [Column], sources: &[Column], weights: &DMatrix<f64>) {
    fn block<const N: usize>(
        targets: [&mut [f64]; 2],
        sources: &[Column],
        start: usize,
        weight: impl Fn(usize, usize) -> f64,
    ) {
        let weights = [0, 1].map(|target| std::array::from_fn(|source| weight(source, target)));
        if weights != [[0.0; N]; 2] {
            let source = |at: usize| &sources[at.min(sources.len() - 1)][start..];
            accumulate::<N>(targets, std::array::from_fn(source), weights);
        }
    }
    let mut spare = [0.0; STRETCH];
    for rows in stretches(targets.first().map_or(0, Vec::len)) {
        for (j, pair) in (0..).step_by(2).zip(targets.chunks_mut(2)) {
            for (i, sources) in (0..).step_by(4).zip(sources.chunks(4)) {
                let (first, rest) = pair.split_at_mut(1);
                let second =
                    rest.first_mut().map_or(&mut spare[..], |next| &mut next[rows.clone()]);
                let targets = [&mut first[0][rows.clone()], second];
                let weight =
                    |source, target| *weights.get((i + source, j + target)).unwrap_or(&0.0);
                let block = if sources.len() > 2 { block::<4> } else { block::<2> };
                block(targets, sources, rows.start, weight);
            }
        }
    }
}

/// `sources · weights`.
pub fn product(sources: &[Column], weights: &DMatrix<f64>) -> Vec<Column> {
    let mut targets: Vec<_> = (0..weights.ncols()).map(|_| vec![0.0; sources[0].len()]).collect();
    add_product(&mut targets, sources, weights);
    targets
}

/// Removes from `columns` what lies along the orthonormal `basis`, and returns those amounts.
pub fn project_out(basis: &[Column], columns: &mut [Column]) -> DMatrix<f64> {
    let along = inner(basis, columns);
    add_product(columns, basis, &-&along);
    along
}

/// Orthonormal columns spanning what `columns` add to `basis`, less those that add next to nothing.
/// `deflate` removes any further directions that they must avoid.
pub fn orthonormalize(
    basis: &[Column],
    mut columns: Vec<Column>,
    deflate: impl Fn(&mut [Column]),
) -> Vec<Column> {
    // Cancellation spoils orthogonality, and a second pass restores it (Giraud et al., 2005).
    for _ in 0..4 {
        let before: Vec<f64> = columns.iter().map(|column| dot(column, column)).collect();
        deflate(&mut columns);
        project_out(basis, &mut columns);
        let (weights, surviving) = whitening(&inner(&columns, &columns), &before);
        columns = product(&columns, &weights);
        if surviving > 1e-3 {
            break;
        }
    }
    columns
}

/// Gram-Schmidt carried out on the Gram matrix. Returns the weights that make the columns
/// orthonormal, and the least share of its squared length `before` that a kept column retains.
fn whitening(gram: &DMatrix<f64>, before: &[f64]) -> (DMatrix<f64>, f64) {
    let size = gram.nrows();
    let (mut weights, mut images): (Vec<Column>, Vec<Column>) = Default::default();
    let mut surviving = 1.0f64;
    for (index, column) in gram.as_slice().chunks_exact(size.max(1)).enumerate() {
        let (mut weight, mut image) = (vec![0.0; size], column.to_vec());
        weight[index] = 1.0;
        for (earlier_weight, earlier_image) in weights.iter().zip(&images) {
            let along = earlier_image[index];
            weight.iter_mut().zip(earlier_weight).for_each(|(own, other)| *own -= along * other);
            image.iter_mut().zip(earlier_image).for_each(|(own, other)| *own -= along * other);
        }
        let left = image[index];
        if left > 1e-12 * column[index] && left > 1e-30 * before[index] {
            surviving = surviving.min(left / before[index]);
            let scale = left.sqrt().recip();
            weight.iter_mut().chain(&mut image).for_each(|value| *value *= scale);
            weights.push(weight);
            images.push(image);
        }
    }
    (DMatrix::from_vec(size, weights.len(), weights.concat()), surviving)
}
