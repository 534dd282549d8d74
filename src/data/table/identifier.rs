//! Telling indexes, IDs, postcodes, telephone numbers and dates from measurements.

use std::collections::HashSet;

/// The cells that show what a column's numbers are like.
const SAMPLE_CELLS: usize = 1000;

/// A name's words in lower case: "customerID" and "Kunden-Nr." have two each.
pub fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for c in name.chars() {
        spaced.extend((after_lower && c.is_uppercase()).then_some(' '));
        spaced.extend(c.to_lowercase());
        after_lower = c.is_lowercase();
    }
    let words = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

/// Whether the name alone says that the column is no measurement.
pub fn is_named(name: &str) -> bool {
    const NAMES: [&str; 12] = [
        "index",
        "idx",
        "row",
        "rowid",
        "rownames",
        "#",
        "no",
        "no.",
        "nr",
        "nr.",
        "...1",
        "unnamed: 0",
    ];
    const WORDS: [&str; 7] = ["postal", "id", "uuid", "zip", "zipcode", "postcode", "plz"];
    // In capitals, NO is nitric oxide.
    (NAMES.contains(&name.to_lowercase().as_str()) && name != "NO")
        || words_of(name).iter().any(|word| WORDS.contains(&word.as_str()))
}

/// Where a column stands.
#[derive(Clone, Copy)]
pub struct Position {
    pub first: bool,
    /// The table's columns, and whether the file names them.
    pub width: usize,
    pub named: bool,
}

/// Judges a column that no file was read for, as if its numbers had been written plainly.
#[cfg(target_arch = "wasm32")]
pub fn is_identifier(column: &super::Column, place: usize, width: usize) -> bool {
    let position = Position { first: place == 0, width, named: true };
    let super::Values::Numbers(numbers) = &column.values else { return is_named(&column.name) };
    let cells: Vec<String> = numbers.iter().take(SAMPLE_CELLS).map(f64::to_string).collect();
    are_identifiers(&column.name, cells.iter().map(String::as_str), numbers, position)
}

/// Judges a column of numbers by its name, its cells as written and their values.
pub fn are_identifiers<'a>(
    name: &str,
    cells: impl Iterator<Item = &'a str>,
    numbers: &[f64],
    position: Position,
) -> bool {
    let is_axis = position.width == 2 && matches!(name, "x" | "y" | "X" | "Y");
    let known = cells.zip(numbers).filter(|(_, number)| !number.is_nan()).take(SAMPLE_CELLS);
    let whole = numbers.iter().all(|number| number.is_nan() || number.fract() == 0.0);
    is_named(name)
        || (position.first && !is_axis && counts_rows(numbers))
        || (whole && are_codes(name, &known.map(|(cell, _)| cell).collect::<Vec<_>>(), position))
}

/// Whether nearly every number is one more than the last: rows may be deleted, or lack theirs.
fn counts_rows(numbers: &[f64]) -> bool {
    let known: Vec<f64> = numbers.iter().copied().filter(|number| !number.is_nan()).collect();
    let skips = known.windows(2).filter(|pair| pair[1] != pair[0] + 1.0).count();
    known.len() >= 5 && 10 * skips < known.len()
}

/// Whether these digits read as 20240315 does. As a number, each new year would be a gap.
fn is_date(digits: &str) -> bool {
    let number: u32 = digits.parse().unwrap_or(0);
    let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
    (1800..2200).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day)
}

fn are_codes(name: &str, cells: &[&str], Position { first, named, .. }: Position) -> bool {
    let is_digits = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit());
    // What a number cannot keep. Hours and months have a leading zero too, but only two digits.
    let is_code = |cell: &&str| match cell.as_bytes() {
        [b'+', rest @ ..] => rest.len() >= 8 && !cell.contains(['.', ',']),
        [b'0', _, _, ..] => is_digits(cell),
        digits => digits.len() > f64::DIGITS as usize && is_digits(cell),
    };
    if cells.iter().any(is_code) {
        return true;
    }
    let (Some(least), Some(most)) = (cells.iter().min(), cells.iter().max()) else { return false };
    if cells.len() < 5 || !cells.iter().all(|cell| is_digits(cell)) {
        return false;
    }
    if cells.iter().all(|cell| is_date(cell)) {
        return true;
    }
    let distinct = cells.iter().collect::<HashSet<_>>().len();
    let unique = 10 * distinct >= 9 * cells.len();
    let shortest = cells.iter().map(|cell| cell.len()).min().unwrap_or(0);
    let fixed_length = if cells.iter().all(|cell| cell.len() == shortest) { shortest } else { 0 };
    let unrounded = 2 * cells.iter().filter(|cell| cell.ends_with('0')).count() < cells.len();

    // Codes use all the numbers of their length. Measurements do not stop at two powers of ten.
    let fills_range = fixed_length >= 5 && least.starts_with('1') && most.starts_with('9');
    let is_long = fixed_length >= if first { 7 } else { 9 };
    let leads_unnamed = first && shortest >= 5 && !named;
    let by_digits = unique && unrounded && (fills_range || is_long || leads_unnamed);
    // These endings alone would also take "Amount paid" or "Atomic number".
    const ENDINGS: [&str; 9] =
        ["no", "nr", "number", "nummer", "code", "key", "id", "account", "phone"];
    let last_word = words_of(name).pop().unwrap_or_default();
    let is_ending = ENDINGS.contains(&last_word.as_str());
    let is_compound = last_word.len() >= 6 && ENDINGS.iter().any(|end| last_word.ends_with(end));
    let by_name = (is_ending || is_compound) && fixed_length >= 4;
    by_digits || by_name || (is_ending && first && distinct == cells.len())
}
