//! Points written in brackets, one to a line: `A (1, 2)` as on a blackboard, or as NumPy prints them.

use crate::data::table::Decimal;
use crate::data::table::cell::{is_number, number};

const OPENING: [char; 2] = ['(', '['];
const CLOSING: [char; 2] = [')', ']'];

/// The same lines as CSV, if all but the names are such points.
pub fn as_csv(text: &str) -> Option<String> {
    let mut csv = String::new();
    let (mut lines, mut points, mut amounts) = (0, 0, 0);
    for whole in text.split_inclusive(['\r', '\n']) {
        let line = whole.trim_end_matches(['\r', '\n']);
        if !line.trim_matches(is_wrapping).is_empty() {
            lines += 1;
            let tuple = split(line);
            if let Some((_, inner)) = tuple.filter(|(_, inner)| cells(inner).all(is_number)) {
                points += 1;
                amounts += usize::from(number(inner, Decimal::Point).is_some());
            } else if lines > 1 || (tuple.is_none() && line.contains(['\t', ';'])) {
                // Under such names, the brackets are one column's vectors.
                return None;
            }
            match tuple {
                Some((label, inner)) => {
                    let label = Some(label).filter(|label| !["", "array"].contains(label));
                    csv += &label.into_iter().chain(cells(inner)).collect::<Vec<_>>().join(",");
                }
                None => csv += line,
            }
        }
        csv += &whole[line.len()..];
    }
    // An accountant's "(1,200)" is one negative amount.
    (points > amounts).then_some(csv)
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || c == ',' || OPENING.contains(&c) || CLOSING.contains(&c)
}

/// What stands before the brackets, and what is in them, if that is two cells or more.
fn split(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.trim_end().trim_end_matches(',').split_once(OPENING)?;
    let inner = rest.strip_suffix(CLOSING)?.trim_matches(is_wrapping);
    let label = label.trim().trim_end_matches([':', '=', ',', ' ']);
    let plain = !label.contains(['\t', ',', ';', '|', '"']) && !inner.contains(OPENING);
    (plain && cells(inner).nth(1).is_some()).then_some((label, inner))
}

fn cells(inner: &str) -> impl Iterator<Item = &str> {
    inner.split([',', ' ']).filter(|cell| !cell.is_empty())
}
