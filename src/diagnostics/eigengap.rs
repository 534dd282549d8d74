//! The number of clusters that the eigenvalues suggest.

use crate::eigen::ZERO;

/// The least ratio of one eigenvalue to the one before that counts as a gap.
const CLEAR: f64 = 10.0;

/// The `k ≥ 2` with the largest `λₖ₊₁ / λₖ`. The first eigenvalue is always zero, so says nothing.
pub(crate) fn suggested_k(values: &[f64]) -> Option<usize> {
    let ratios = (2..values.len()).map(|k| (values[k].max(ZERO) / values[k - 1].max(ZERO), k));
    ratios.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 >= CLEAR).map(|best| best.1)
}
