//! Text split into rows of cells, with quotes undone and empty rows left out.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use memchr::{memchr2, memchr3};

use super::Attempt;
use super::cell::is_number;
use super::separator::Separator;
use crate::base::limits;
use crate::base::mistake::TableFault;

pub struct Grid<'a> {
    pub separator: Separator,
    source: Cow<'a, str>,
    /// The text of the quoted cells, end to end. Its places are numbered on from the source's.
    unquoted: String,
    /// Where each cell starts and ends: a million small strings would cost more than the parsing.
    spans: Vec<[u32; 2]>,
    pub rows: Vec<Row>,
    /// The row's line and the column of each quote that opens no cell, and was kept as a character.
    pub stray_quotes: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
pub struct Row {
    first_cell: u32,
    cells: u32,
    line: u32,
    /// Whether an empty row lies above this one.
    pub after_gap: bool,
}

impl Row {
    pub fn width(self) -> usize {
        self.cells as usize
    }

    /// The row's number as an editor shows it.
    pub fn line(self) -> usize {
        self.line as usize
    }
}

impl<'a> Grid<'a> {
    pub fn split(source: &'a str, separator: Separator, most_rows: usize) -> Attempt<Self> {
        let source = separator.normalize(source);
        let (input, gap) = (source.as_bytes(), separator.byte());
        let mut reader = ReaderBuilder::new().delimiter(gap).build();
        let (mut unquoted, mut spans) = (String::new(), Vec::new());
        let (mut rows, mut stray_quotes) = (Vec::<Row>::new(), Vec::new());
        let (mut at, mut next_line, mut after_gap) = (0, 1, false);

        while at < input.len() && rows.len() < most_rows {
            let (row_start, first_cell, line) = (at, spans.len(), next_line);
            loop {
                // Skipping spaces lets a quote open after ", " and makes a run of them one gap.
                let padded = at;
                while input.get(at) == Some(&b' ') {
                    at += 1;
                }
                let column = spans.len() - first_cell + 1;
                let quoted = (input.get(at) == Some(&b'"')).then(|| {
                    let (text, length) = unquote(&mut reader, &input[at..]);
                    let (field, usual) = (&input[at..at + length], rows.last().map(|r| r.width()));
                    let stray = runs_away(field)
                        || (line_ends(field) > 0
                            && holds_rows(
                                &input[row_start..],
                                at + length - row_start,
                                gap,
                                usual,
                            ));
                    stray_quotes.extend(stray.then_some((line as usize, column)));
                    (!stray).then_some((text, field))
                });
                if let Some(Some((text, field))) = quoted {
                    let start = input.len() + unquoted.len();
                    unquoted.push_str(&String::from_utf8_lossy(&text));
                    spans.push([start as u32, (input.len() + unquoted.len()) as u32]);
                    (at, next_line) = (at + field.len(), next_line + line_ends(field) as u32);
                } else {
                    let start = if separator.is_spaces() { at } else { padded };
                    at += memchr3(gap, b'\n', b'\r', &input[at..]).unwrap_or(input.len() - at);
                    spans.push([start as u32, at as u32]);
                }
                if column > limits::TABLE_COLUMNS || spans.len() > limits::TABLE_CELLS {
                    return Err(TableFault::TooManyCells);
                }
                at += 1;
                if input.get(at - 1) != Some(&gap) {
                    break;
                }
            }
            at += usize::from(input.get(at - 1..=at) == Some(b"\r\n"));
            next_line += 1;
            let is_blank = |&span| trim(text_of(&source, &unquoted, span)).is_empty();
            let empty = spans[first_cell..].iter().all(is_blank);
            if empty {
                spans.truncate(first_cell);
            } else {
                let cells = (spans.len() - first_cell) as u32;
                rows.push(Row { first_cell: first_cell as u32, cells, line, after_gap });
            }
            after_gap = empty;
        }
        Ok(Self { separator, source, unquoted, spans, rows, stray_quotes })
    }

    /// A cell with its padding; empty past the end of the row.
    #[inline]
    pub fn written(&self, row: Row, column: usize) -> &str {
        if column >= row.width() {
            return "";
        }
        text_of(&self.source, &self.unquoted, self.spans[row.first_cell as usize + column])
    }

    /// A cell without its padding.
    #[inline]
    pub fn cell(&self, row: Row, column: usize) -> &str {
        trim(self.written(row, column))
    }

    pub fn is_quoted(&self, row: Row, column: usize) -> bool {
        let start = || self.spans[row.first_cell as usize + column][0] as usize;
        column < row.width() && start() >= self.source.len()
    }

    pub fn cells(&self, row: Row) -> impl DoubleEndedIterator<Item = &str> + Clone {
        (0..row.width()).map(move |column| self.cell(row, column))
    }

    /// The cells that hold something.
    pub fn filled(&self, row: Row) -> impl Iterator<Item = &str> + Clone {
        self.cells(row).filter(|cell| !cell.is_empty())
    }

    /// The number of cells up to the last that holds something.
    pub fn reach(&self, row: Row) -> usize {
        row.width() - self.cells(row).rev().take_while(|cell| cell.is_empty()).count()
    }
}

#[inline]
fn text_of<'a>(source: &'a str, unquoted: &'a str, [start, end]: [u32; 2]) -> &'a str {
    let (start, end) = (start as usize, end as usize);
    match start.checked_sub(source.len()) {
        None => &source[start..end],
        Some(place) => &unquoted[place..place + end - start],
    }
}

#[inline]
fn trim(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => cell.trim_matches(|c: char| c.is_whitespace() || c.is_ascii_control()),
    }
}

/// The text of the quoted cell that `input` starts with, and its length as written.
fn unquote(reader: &mut Reader, input: &[u8]) -> (Vec<u8>, usize) {
    reader.reset();
    let (mut read, mut text, mut chunk) = (0, Vec::new(), [0; 64]);
    let length = loop {
        let (result, taken, given) = reader.read_field(&input[read..], &mut chunk);
        read += taken;
        text.extend(&chunk[..given]);
        match result {
            ReadFieldResult::Field { .. } => break read - 1,
            ReadFieldResult::OutputFull => {}
            ReadFieldResult::InputEmpty | ReadFieldResult::End => break read,
        }
    };
    // The quotes in `"Big" Joe` are part of the text.
    let field = &input[..length];
    (if field.trim_ascii_end().ends_with(b"\"") { text } else { field.to_vec() }, length)
}

/// Whether a quoted field as written swallows what follows it instead of closing.
fn runs_away(field: &[u8]) -> bool {
    let field = field.trim_ascii_end();
    let closed = field.len() > 1 && field.ends_with(b"\"");
    let quotes = field.iter().filter(|&&byte| byte == b'"').count();
    quotes == 1 || (line_ends(field) > 0 && (!closed || quotes % 2 == 1))
}

/// Whether the lines of `row` up to `field_end` are whole rows in themselves, so that the quotes
/// around the field are two strays that happen to pair up.
fn holds_rows(row: &[u8], field_end: usize, gap: u8, usual_width: Option<usize>) -> bool {
    let end = field_end + memchr2(b'\r', b'\n', &row[field_end..]).unwrap_or(row.len() - field_end);
    let lines = row[..end].split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
    let shapes = lines.map(|line| {
        let cells = line.split(|&byte| byte == gap).map(String::from_utf8_lossy);
        (cells.clone().count(), cells.filter(|cell| is_number(cell.trim())).count())
    });
    let shapes: Vec<(usize, usize)> = shapes.collect();
    let whole = |&(width, _): &(usize, usize)| width > 1 && Some(width) == usual_width;
    shapes.iter().all(whole) && (shapes.len() > 2 || shapes.iter().all(|shape| shape.1 > 0))
}

fn line_ends(text: &[u8]) -> usize {
    let is_end = |&at: &usize| text[at] == b'\n' || text.get(at + 1) != Some(&b'\n');
    memchr::memchr2_iter(b'\r', b'\n', text).filter(is_end).count()
}
