//! What one cell says: a number in some notation, a missing value, or a word.

use super::Decimal;

/// What programs write for a missing value.
const MISSING: [&str; 11] =
    ["", "na", "n/a", "nan", "-nan", "null", "#n/a", "#na", "#nv", "<na>", "\\n"];
/// What also means "missing" among numbers, but may be a real answer among words.
const NO_NUMBER: [&str; 6] = ["none", "nil", "missing", "n.a.", "n.a", "n.d."];
/// Currencies that stand before an amount even if it has no cents.
const CURRENCY_CODES: [&str; 7] = ["kr", "Rs", "Rp", "CHF", "EUR", "GBP", "USD"];
/// The most characters in a unit, as in "mmol/L".
const LONGEST_UNIT: usize = 6;
const MINUS: [char; 3] = ['-', '−', '–'];

pub fn is_missing_text(cell: &str) -> bool {
    MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Among numbers, so is any mere punctuation: "-", "..", ":", "?".
pub fn is_missing(cell: &str) -> bool {
    is_missing_text(cell)
        || NO_NUMBER.iter().any(|word| word.eq_ignore_ascii_case(cell))
        || cell.chars().all(|c| "-–—−.…:?*/_".contains(c))
}

/// The cell's value in either notation, and its unit.
pub fn quantity(cell: &str) -> Option<(f64, &str)> {
    number(cell, Decimal::Point).or_else(|| number(cell, Decimal::Comma))
}

/// Whether the cell is a number on its own evidence. "100m" may as well be a name.
pub fn is_number(cell: &str) -> bool {
    quantity(cell).is_some_and(|(_, unit)| is_currency(unit) || !unit.contains(char::is_alphabetic))
}

pub fn is_word(cell: &str) -> bool {
    !is_number(cell) && !is_missing(cell)
}

pub fn has_mark(cell: &str) -> bool {
    cell.bytes().any(|byte| byte == b'.' || byte == b',')
}

/// The decimal mark of a number that can be read in only one way.
pub fn mark_shown(cell: &str) -> Option<Decimal> {
    if !has_mark(cell) {
        return None;
    }
    match (number(cell, Decimal::Point), number(cell, Decimal::Comma)) {
        (Some(_), None) => Some(Decimal::Point),
        (None, Some(_)) => Some(Decimal::Comma),
        _ => None,
    }
}

fn is_currency(unit: &str) -> bool {
    unit.contains(|c| matches!(c, '$' | '¢'..='¥' | '฿' | '₠'..='⃀'))
}

/// A currency is often written on only some amounts. "12%" beside "0.12" is another matter.
pub fn same_unit(a: &str, b: &str) -> bool {
    match (a, b) {
        ("", "") => true,
        ("", unit) | (unit, "") => is_currency(unit),
        _ => a == b,
    }
}

/// The cell without a footnote's mark: stars, or the letters with which statistical offices
/// flag a value as provisional, estimated and so on. No multiplier, such as k or m, is among them.
pub fn without_flag(cell: &str) -> Option<&str> {
    let is_flag = |flag: &str| flag.len() <= 3 && flag.chars().all(|c| "bcdefnprsuz".contains(c));
    let lettered = cell
        .rsplit_once(' ')
        .filter(|(_, flag)| is_flag(flag.trim_matches(['(', ')'])))
        .map(|(bare, _)| bare);
    let starred = Some(cell.trim_end_matches(['*', '†', '‡'])).filter(|bare| bare != &cell);
    lettered.or(starred).map(str::trim_end)
}

/// Text without the apostrophe that keeps a spreadsheet from running it as a formula.
pub fn unguarded(cell: &str) -> &str {
    const OPERATORS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    cell.strip_prefix('\'').filter(|rest| rest.trim_start().starts_with(OPERATORS)).unwrap_or(cell)
}

/// The numbers of "[0.1, 0.2]" or "[0.1 0.2]".
pub fn vector(cell: &str) -> Option<Vec<f64>> {
    let inner = cell.strip_prefix('[')?.strip_suffix(']')?;
    let parts = inner.split([',', ' ', '\r', '\n']).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().ok().filter(|value: &f64| value.is_finite())).collect()
}

/// Whether the cell is its value's shortest spelling, so that the value alone gives it back.
pub fn is_plain(cell: &str, decimal: Decimal) -> bool {
    let digits = cell.strip_prefix('-').unwrap_or(cell).as_bytes();
    let (whole, rest) = digits.split_at(digits.iter().take_while(|b| b.is_ascii_digit()).count());
    let tidy = match rest {
        [] => cell != "-0",
        [mark, fraction @ .., b'1'..=b'9'] => {
            char::from(*mark) == decimal.mark()
                && fraction.iter().all(u8::is_ascii_digit)
                && !fraction.starts_with(b"000000")
        }
        _ => false,
    };
    tidy && matches!(whole, [b'0'] | [b'1'..=b'9', ..]) && digits.len() <= f64::DIGITS as usize
}

/// The cell's finite value, and the unit or currency that is written with it ("" for none).
#[inline]
pub fn number(cell: &str, decimal: Decimal) -> Option<(f64, &str)> {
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

fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

/// Reads a number as a spreadsheet shows it: "-$1,200.50", "(3.25)", "12,5 %", "7-", "308,- kr".
#[cold]
fn formatted(cell: &str, decimal: Decimal) -> Option<(f64, &str)> {
    if !cell.contains(is_digit) {
        // Excel's accounting format shows zero as "$ -".
        let unit = cell.strip_prefix('-').or(cell.strip_suffix('-'))?.trim();
        return (is_currency(unit) && unit.chars().count() <= 3).then_some((0.0, unit));
    }
    let (mut rest, mut signs, mut unit) = (cell, 0, "");
    // A sign may stand on either side of a unit.
    while !(rest.starts_with(is_digit) && rest.ends_with(is_digit)) {
        let bracketed = rest.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
        if let Some(whole) = rest.strip_suffix(MINUS).and_then(|r| r.strip_suffix(decimal.mark())) {
            rest = whole;
        } else if let Some(bare) =
            bracketed.or(rest.strip_prefix(MINUS)).or(rest.strip_suffix(MINUS))
        {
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

/// Any short word or symbol after the number is a unit. One before it must look like money,
/// since "Room 12" is a name.
fn strip_unit(cell: &str) -> Option<(&str, &str)> {
    let opens_unit =
        |c: char| c.is_alphabetic() || "%‰°".contains(c) || is_currency(&c.to_string());
    let in_unit = |c: char| opens_unit(c) || "./²³".contains(c);
    let fits = |unit: &str| unit.starts_with(opens_unit) && unit.chars().count() <= LONGEST_UNIT;

    let after = &cell[cell.trim_end_matches(in_unit).len()..];
    if fits(after) {
        // "1,Bern" is two cells.
        return Some((cell.strip_suffix(after).filter(|bare| !bare.ends_with(','))?, after));
    }
    let symbol = &cell[..cell.len() - cell.trim_start_matches(opens_unit).len()];
    let word = cell.split_once([' ', '\u{a0}']).map_or("", |(word, _)| word);
    let has_cents = matches!(cell.as_bytes(), [.., b'.' | b',', _, _]);
    if fits(symbol) && is_currency(symbol) {
        Some((&cell[symbol.len()..], symbol))
    } else {
        let is_code = CURRENCY_CODES.contains(&word.trim_end_matches('.'));
        let is_money =
            (has_cents || is_code) && fits(word) && word.len() <= 3 && word.chars().all(in_unit);
        is_money.then(|| (&cell[word.len()..], word))
    }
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
