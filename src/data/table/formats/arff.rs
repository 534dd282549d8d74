//! Weka's ARFF: `@attribute` lines that name the columns, then `@data` and dense or sparse rows.

use super::push_row;
use crate::base::limits;
use crate::base::mistake::TableFault;
use crate::data::table::{Attempt, ColumnKind};

pub struct Arff {
    /// The rows keep their lines, and the names take that of `@data`.
    pub csv: String,
    pub header_row: usize,
    /// Nominal attributes and strings are text, even if their values are digits.
    pub kinds: Vec<(String, ColumnKind)>,
}

struct Attribute {
    name: String,
    is_text: bool,
    /// The first of a nominal attribute's values, which a sparse row leaves out.
    first_level: Option<String>,
}

/// Gives `None` for any other format.
pub fn as_csv(text: &str) -> Attempt<Option<Arff>> {
    let is_content = |line: &&str| !line.is_empty() && !line.starts_with('%');
    let lines = text.lines().map(str::trim);
    let first = lines.clone().find(is_content).unwrap_or("");
    if after(first, "@relation").or(after(first, "@attribute")).is_none() {
        return Ok(None);
    }
    let (mut csv, mut attributes, mut header_row) = (String::new(), Vec::new(), None);
    for (line, number) in lines.zip(1..) {
        if header_row.is_some() && is_content(&line) {
            let cells = cells(line, &attributes).ok_or(TableFault::BadArff { line: number })?;
            push_row(&mut csv, cells.iter().map(|cell| if cell == "?" { "" } else { cell }), ',');
            // Sparse rows can stand for far more than the file's size.
            if csv.len() > 2 * limits::TABLE_BYTES {
                return Err(TableFault::TooManyCells);
            }
        } else if after(line, "@data").is_some() {
            push_row(&mut csv, attributes.iter().map(|attribute| &attribute.name), ',');
            header_row = Some(number);
        } else {
            attributes.extend(after(line, "@attribute").map(attribute));
            csv.push('\n');
        }
    }
    let texts = attributes.into_iter().filter(|attribute| attribute.is_text);
    let kinds = texts.map(|attribute| (attribute.name, ColumnKind::Text)).collect();
    Ok(Some(Arff { csv, header_row: header_row.ok_or(TableFault::NoData)?, kinds }))
}

fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest.trim_start())
}

fn attribute(declaration: &str) -> Attribute {
    let (name, kind) = value(declaration, |c| c.is_whitespace() || c == '{');
    let levels = kind.trim_start().strip_prefix('{');
    Attribute {
        name: name.split_whitespace().collect::<Vec<_>>().join(" "),
        is_text: levels.is_some() || after(kind.trim_start(), "string").is_some(),
        first_level: levels.map(|levels| value(levels, |c| c == ',' || c == '}').0),
    }
}

fn cells(line: &str, attributes: &[Attribute]) -> Option<Vec<String>> {
    let Some(mut rest) = line.strip_prefix('{') else { return Some(dense(line, attributes.len())) };
    let zero = |attribute: &Attribute| attribute.first_level.clone().unwrap_or_else(|| "0".into());
    let mut cells: Vec<String> = attributes.iter().map(zero).collect();
    while !rest.trim_start().starts_with('}') {
        let (index, more) = value(rest, char::is_whitespace);
        let (cell, more) = value(more, |c| c == ',' || c == '}');
        *cells.get_mut(index.parse::<usize>().ok()?)? = cell;
        rest = more.trim_start().trim_start_matches(',');
    }
    Some(cells)
}

/// Commas separate the values, or else white space does. A weight or a comment may follow them.
fn dense(line: &str, width: usize) -> Vec<String> {
    let commas = line.contains(',');
    let ends = |c: char| c == '%' || if commas { c == ',' } else { c.is_whitespace() };
    let (mut cells, mut rest) = (Vec::new(), line);
    loop {
        let (cell, more) = value(rest, ends);
        cells.push(cell);
        let more = more.trim_start();
        rest = more.strip_prefix(',').unwrap_or(more).trim_start();
        if more.is_empty()
            || rest.starts_with('%')
            || (cells.len() >= width && rest.starts_with('{'))
        {
            return cells;
        }
    }
}

/// The value that `text` starts with, in either kind of quotes or none, and what follows it.
fn value(text: &str, ends: impl Fn(char) -> bool) -> (String, &str) {
    let text = text.trim_start();
    let Some(quote) = text.chars().next().filter(|c| ['\'', '"'].contains(c)) else {
        let (bare, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        return (bare.trim_end().into(), rest);
    };
    let (mut value, mut rest) = (String::new(), text[1..].chars());
    while let Some(c) = rest.next().filter(|&c| c != quote) {
        value.extend(if c == '\\' { rest.next() } else { Some(c) });
    }
    (value, rest.as_str())
}
