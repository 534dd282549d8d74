//! What one cell says: a number in some notation, a missing value, or a word.

use serde::Deserialize;

/// The mark before the decimals. The other of the two may then group thousands.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Decimal {
    /// 1,234.5
    #[serde(rename = ".")]
    Point,
    /// 1.234,5
    #[serde(rename = ",")]
    Comma,
}

/// What programs write for a missing value.
const MISSING: [&str; 11] =
    ["", "na", "n/a", "nan", "-nan", "null", "#n/a", "#na", "#nv", "<na>", "\\n"];
/// What also means "missing" among numbers, but may be a real answer among words.
const NO_NUMBER: [&str; 13] =
    ["none", "nil", "missing", "n.a.", "n.a", "n.d.", "-", "--", "–", "—", ".", "..", "?"];
const CURRENCIES: [&str; 7] = ["$", "€", "£", "¥", "₹", "US$", "R$"];
const UNITS: [&str; 29] = [
    "%", "°", "°C", "°F", "mm", "cm", "m", "km", "µm", "nm", "in", "ft", "mg", "g", "kg", "lb",
    "ml", "mL", "l", "L", "ms", "s", "min", "h", "years", "USD", "EUR", "GBP", "CHF",
];

pub fn is_missing_text(cell: &str) -> bool {
    MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

pub fn is_missing(cell: &str) -> bool {
    is_missing_text(cell) || NO_NUMBER.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether the cell is a number in either notation.
pub fn is_number(cell: &str) -> bool {
    number(cell, Decimal::Point).or_else(|| number(cell, Decimal::Comma)).is_some()
}

pub fn is_word(cell: &str) -> bool {
    !is_number(cell) && !is_missing(cell)
}

/// Whether the cell could stand in a row of units under the columns' names.
pub fn is_unit(cell: &str) -> bool {
    CURRENCIES.contains(&cell)
        || cell.split('/').any(|part| UNITS.contains(&part))
        || (cell.starts_with(['(', '[', '<'])
            && cell.ends_with([')', ']', '>'])
            && !is_missing(cell)
            && !is_number(cell))
}

/// A currency is often written on only some amounts. "12%" beside "0.12" is another matter.
pub fn same_unit(a: &str, b: &str) -> bool {
    match (a, b) {
        ("", "") => true,
        ("", unit) | (unit, "") => CURRENCIES.contains(&unit),
        _ => a == b,
    }
}

/// The cell's finite value, and the unit or currency that is written with it ("" for none).
#[inline]
pub fn number(cell: &str, decimal: Decimal) -> Option<(f64, &'static str)> {
    let plain = if decimal == Decimal::Point { cell.parse().ok() } else { plain_with_comma(cell) };
    let (value, unit) = plain.map(|value| (value, "")).or_else(|| formatted(cell, decimal))?;
    f64::is_finite(value).then_some((value, unit))
}

/// Reads "-12,5" as quickly as "-12.5": a European file has a million such cells.
fn plain_with_comma(cell: &str) -> Option<f64> {
    let mut buffer = [0; 32];
    let swapped = buffer.get_mut(..cell.len())?;
    for (to, from) in swapped.iter_mut().zip(cell.bytes()) {
        *to = match from {
            b'.' => return None,
            b',' => b'.',
            _ => from,
        };
    }
    str::from_utf8(swapped).ok()?.parse().ok()
}

/// Reads a number as a spreadsheet shows it: "-$1,200.50", "(3.25)", "12,5 %", "7-".
#[cold]
fn formatted(cell: &str, decimal: Decimal) -> Option<(f64, &'static str)> {
    if !cell.chars().any(char::is_numeric) {
        // Excel's accounting format shows zero as "$ -".
        let (before, after) = cell.split_once('-')?;
        let is_rest =
            |unit: &&str| [[*unit, ""], ["", *unit]].contains(&[before.trim(), after.trim()]);
        return CURRENCIES.into_iter().find(is_rest).map(|unit| (0.0, unit));
    }
    const MINUS: [char; 3] = ['-', '−', '–'];
    let (mut rest, mut signs, mut unit) = (cell, 0, "");
    // A sign may stand on either side of a unit.
    while !(rest.starts_with(char::is_numeric) && rest.ends_with(char::is_numeric)) {
        let bracketed = rest.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
        if let Some(bare) = bracketed.or(rest.strip_prefix(MINUS)).or(rest.strip_suffix(MINUS)) {
            (rest, signs) = (bare.trim(), signs + 1);
        } else if let Some((bare, found)) = strip_unit(rest).filter(|_| unit.is_empty()) {
            (rest, unit) = (bare.trim(), found);
        } else {
            break;
        }
    }
    let size = unsigned(rest.strip_prefix('+').unwrap_or(rest), decimal)?;
    (signs <= 1).then_some((if signs == 1 { -size } else { size }, unit))
}

fn strip_unit(cell: &str) -> Option<(&str, &'static str)> {
    let before = CURRENCIES.iter().filter_map(|&unit| Some((cell.strip_prefix(unit)?, unit)));
    let after = CURRENCIES.iter().chain(&UNITS).filter_map(|&u| Some((cell.strip_suffix(u)?, u)));
    before.chain(after).max_by_key(|(_, unit)| unit.len())
}

/// Reads digits with thousands separators, decimals and an exponent.
fn unsigned(digits: &str, decimal: Decimal) -> Option<f64> {
    let (mark, other) = if decimal == Decimal::Point { ('.', ',') } else { (',', '.') };
    let mut plain = String::with_capacity(digits.len());
    // The digits since the last thousands separator, and whether there has been one.
    let (mut run, mut grouped, mut whole) = (0, false, true);
    for written in digits.chars() {
        let c = match written {
            // East Asian keyboards type full-width forms of the same characters.
            '！'..='～' => char::from_u32(written as u32 - 0xfee0)?,
            '−' => '-',
            _ => written,
        };
        if c.is_ascii_digit() {
            run += usize::from(whole);
            plain.push(c);
        } else if whole
            && (c == other || matches!(c, ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’'))
        {
            // India groups by twos, except for the last three digits.
            let shortest = if grouped { 2 } else { 1 };
            if !(shortest..=3).contains(&run) || plain.starts_with('0') {
                return None;
            }
            (run, grouped) = (0, true);
        } else if c == mark || matches!(c, 'e' | 'E') || (!whole && matches!(c, '-' | '+')) {
            whole = false;
            plain.push(if c == mark { '.' } else { c });
        } else {
            return None;
        }
    }
    if grouped && run != 3 { None } else { plain.parse().ok() }
}
