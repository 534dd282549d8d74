//! Text split into rows of cells, with quotes undone and empty rows left out.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use memchr::memchr3;

use super::separator::Separator;
use crate::base::error::{Result, ensure};
use crate::base::limits;

pub struct Grid<'a> {
    pub separator: Separator,
    source: Cow<'a, str>,
    /// The text of the quoted cells, end to end. Its places are numbered on from the source's.
    unquoted: String,
    /// Where each cell starts and ends: a million small strings would cost more than the parsing.
    spans: Vec<[u32; 2]>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy)]
pub struct Row {
    first_cell: u32,
    cells: u32,
    /// Where the row starts in the source.
    offset: u32,
}

impl Row {
    pub fn width(self) -> usize {
        self.cells as usize
    }

    pub fn without_first_cell(self) -> Self {
        Self { first_cell: self.first_cell + 1, cells: self.cells - 1, ..self }
    }
}

impl<'a> Grid<'a> {
    pub fn split(source: &'a str, separator: Separator, most_rows: usize) -> Result<Self> {
        let source = separator.normalize(source);
        let (input, gap) = (source.as_bytes(), separator.byte());
        let mut quoted = ReaderBuilder::new().delimiter(gap).build();
        let (mut unquoted, mut spans, mut rows) = (String::new(), Vec::new(), Vec::new());
        let mut at = 0;

        while at < input.len() && rows.len() < most_rows {
            let (offset, first_cell) = (at as u32, spans.len());
            loop {
                // Skipping spaces lets a quote open after ", " and makes a run of them one gap.
                while input.get(at) == Some(&b' ') {
                    at += 1;
                }
                let (start, column) = (at, spans.len() - first_cell + 1);
                if input.get(at) == Some(&b'"') {
                    let before = unquoted.len();
                    at += unquote(&mut quoted, &input[at..], &mut unquoted);
                    ensure!(
                        !runs_away(&input[start..at]),
                        BadTable,
                        "Row {}, column {column} opens a quote (\") that is never closed. \
                         Close it or remove it.",
                        line_at(input, start)
                    );
                    spans.push(trimmed(&unquoted[before..], input.len() + before));
                } else {
                    at += memchr3(gap, b'\n', b'\r', &input[at..]).unwrap_or(input.len() - at);
                    spans.push(trimmed(&source[start..at], start));
                }
                check_size(column, spans.len())?;
                at += 1;
                if input.get(at - 1) != Some(&gap) {
                    break;
                }
            }
            if spans[first_cell..].iter().all(|[start, end]| start == end) {
                spans.truncate(first_cell);
            } else {
                let cells = (spans.len() - first_cell) as u32;
                rows.push(Row { first_cell: first_cell as u32, cells, offset });
            }
        }
        Ok(Self { separator, source, unquoted, spans, rows })
    }

    /// A cell without its padding; empty past the end of the row.
    #[inline]
    pub fn cell(&self, row: Row, column: usize) -> &str {
        if column >= row.width() {
            return "";
        }
        let [start, end] = self.spans[row.first_cell as usize + column];
        let (start, end) = (start as usize, end as usize);
        match start.checked_sub(self.source.len()) {
            None => &self.source[start..end],
            Some(place) => &self.unquoted[place..place + end - start],
        }
    }

    pub fn cells(&self, row: Row) -> impl DoubleEndedIterator<Item = &str> + Clone {
        (0..row.width()).map(move |column| self.cell(row, column))
    }

    /// The number of cells up to the last that holds something.
    pub fn reach(&self, row: Row) -> usize {
        row.width() - self.cells(row).rev().take_while(|cell| cell.is_empty()).count()
    }

    /// The row's number as an editor shows it. This counts from the top, so it is for messages.
    pub fn line(&self, row: Row) -> usize {
        line_at(self.source.as_bytes(), row.offset as usize)
    }

    /// Whether an empty row lies between this row and the one `above` it.
    pub fn follows_a_gap(&self, row: Row, above: Row) -> bool {
        let between = &self.source.as_bytes()[above.offset as usize..];
        line_at(between, (row.offset - above.offset) as usize) > 2
    }
}

/// The span of `cell`, which starts at `place`, without its padding.
#[inline]
fn trimmed(cell: &str, place: usize) -> [u32; 2] {
    if let [b'!'..=b'~', .., b'!'..=b'~'] = cell.as_bytes() {
        return [place as u32, (place + cell.len()) as u32];
    }
    let is_padding = |c: char| c.is_whitespace() || c.is_ascii_control();
    let rest = cell.trim_start_matches(is_padding);
    let start = place + cell.len() - rest.len();
    [start as u32, (start + rest.trim_end_matches(is_padding).len()) as u32]
}

/// Appends the text of the quoted cell that `input` starts with. Gives its length as written.
fn unquote(reader: &mut Reader, input: &[u8], output: &mut String) -> usize {
    reader.reset();
    let (mut read, mut text, mut chunk) = (0, Vec::new(), [0; 64]);
    let separators = loop {
        let (result, taken, given) = reader.read_field(&input[read..], &mut chunk);
        read += taken;
        text.extend(&chunk[..given]);
        match result {
            ReadFieldResult::Field { .. } => break 1,
            ReadFieldResult::OutputFull => {}
            ReadFieldResult::InputEmpty | ReadFieldResult::End => break 0,
        }
    };
    output.push_str(&String::from_utf8_lossy(&text));
    read - separators
}

#[inline]
fn check_size(columns: usize, cells: usize) -> Result<()> {
    ensure!(
        columns <= limits::TABLE_COLUMNS && cells <= limits::TABLE_CELLS,
        TooLarge,
        "This table is past the limit of {} columns or {} cells. Save a part of it.",
        limits::TABLE_COLUMNS,
        limits::TABLE_CELLS
    );
    Ok(())
}

/// Whether a quoted field as written swallows what follows it instead of closing.
fn runs_away(field: &[u8]) -> bool {
    let field = field.trim_ascii_end();
    let closed = field.len() > 1 && field.ends_with(b"\"");
    let quotes = field.iter().filter(|&&byte| byte == b'"').count();
    quotes == 1 || (field.iter().any(|byte| b"\r\n".contains(byte)) && (!closed || quotes % 2 == 1))
}

fn line_at(text: &[u8], offset: usize) -> usize {
    let ends_line = |at: &usize| match text[*at] {
        b'\r' => text.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    1 + (0..offset).filter(ends_line).count()
}
