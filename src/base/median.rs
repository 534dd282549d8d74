//! The median, in linear time.

/// The middle value, or the mean of the two middle values, or NaN if there are none.
pub fn median(values: &mut [f64]) -> f64 {
    if values.is_empty() {
        return f64::NAN;
    }
    let even = values.len().is_multiple_of(2);
    let (lower, &mut upper, _) = values.select_nth_unstable_by(values.len() / 2, f64::total_cmp);
    if even { lower.iter().copied().fold(f64::MIN, f64::max).midpoint(upper) } else { upper }
}
