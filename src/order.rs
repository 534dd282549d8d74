//! Sorting and medians. Every distinct comparison would compile to a sort of its own, at 2 KB or
//! more of the download each, so all of them go through one, by a numeric key.

/// The indices of the keys from the lowest to the highest. Equal keys keep their order.
pub fn ascending(keys: impl Iterator<Item = f64>) -> Vec<u32> {
    // Flipped like this, a float's bits sort as the float does.
    let bits = |key: f64| key.to_bits() ^ ((key.to_bits() as i64 >> 63) as u64 | 1 << 63);
    let mut keyed: Vec<(u64, u32)> = keys.map(bits).zip(0..).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index).collect()
}

/// Sorts from the lowest key to the highest. Equal keys keep their order.
pub fn sort_by<T>(items: &mut Vec<T>, key: impl FnMut(&T) -> f64) {
    let order = ascending(items.iter().map(key));
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|index| unsorted[index as usize].take()));
}

/// The middle value, or the mean of the two middle values, or NaN if there are none.
pub fn median(values: &mut [f64]) -> f64 {
    if values.is_empty() {
        return f64::NAN;
    }
    let even = values.len().is_multiple_of(2);
    let (lower, &mut upper, _) = values.select_nth_unstable_by(values.len() / 2, f64::total_cmp);
    if even { lower.iter().copied().fold(f64::MIN, f64::max).midpoint(upper) } else { upper }
}
