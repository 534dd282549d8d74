//! Text split into rows of cells, with quotes undone and empty rows left out.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::separator::Separator;
use crate::error::{Result, ensure};
use crate::limits;

pub struct Grid<'a> {
    pub separator: Separator,
    source: Cow<'a, str>,
    /// Every cell's text, end to end: a million small strings would cost more than the parsing.
    text: String,
    /// Where each cell starts in `text`, and then where the last one ends.
    bounds: Vec<u32>,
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
        let mut reader = ReaderBuilder::new().delimiter(separator.byte()).build();
        let input = source.as_bytes();
        let mut text = vec![0; input.len() + 1];
        let (mut bounds, mut rows) = (vec![0], Vec::new());
        let (mut read, mut written) = (0, 0);
        let skip = |from: usize, bytes: &[u8]| {
            from + input[from..].iter().take_while(|byte| bytes.contains(byte)).count()
        };

        while rows.len() < most_rows {
            read = skip(read, b" \r\n");
            if read == input.len() {
                break;
            }
            let (offset, first_cell, row_start) = (read, bounds.len() - 1, written);
            let mut row_ended = false;
            while !row_ended {
                // Skipping spaces here lets a quote open after ", " and makes a run of them one gap.
                let start = skip(read, b" ");
                read = start;
                row_ended = loop {
                    let (result, taken, given) =
                        reader.read_field(&input[read..], &mut text[written..]);
                    (read, written) = (read + taken, written + given);
                    match result {
                        ReadFieldResult::InputEmpty => {}
                        ReadFieldResult::Field { record_end } => break record_end,
                        ReadFieldResult::End | ReadFieldResult::OutputFull => break true,
                    }
                };
                bounds.push(written as u32);
                let column = bounds.len() - 1 - first_cell;
                ensure!(
                    !runs_away(&input[start..read], separator.byte()),
                    BadTable,
                    "Row {}, column {column} opens a quote (\") that is never closed. \
                     Close it or remove it.",
                    line_at(input, start)
                );
                check_size(column, bounds.len() - 1)?;
            }
            if text[row_start..written].iter().all(|&byte| byte <= b' ') {
                bounds.truncate(first_cell + 1);
                written = row_start;
            } else {
                let cells = (bounds.len() - 1 - first_cell) as u32;
                rows.push(Row { first_cell: first_cell as u32, cells, offset: offset as u32 });
            }
        }
        text.truncate(written);
        let text = String::from_utf8(text).expect("only whole characters were taken out");
        Ok(Self { separator, source, text, bounds, rows })
    }

    /// A cell without its padding; empty past the end of the row.
    pub fn cell(&self, row: Row, column: usize) -> &str {
        if column >= row.width() {
            return "";
        }
        let at = row.first_cell as usize + column;
        let cell = &self.text[self.bounds[at] as usize..self.bounds[at + 1] as usize];
        cell.trim_matches(|c: char| c.is_whitespace() || c.is_ascii_control())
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
}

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

/// Whether a field as written opens a quote and swallows what follows instead of closing it.
fn runs_away(field: &[u8], separator: u8) -> bool {
    if field.first() != Some(&b'"') {
        return false;
    }
    let field = field.strip_suffix(&[separator]).unwrap_or(field).trim_ascii_end();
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
