//! An adjacency or similarity matrix, with or without names along its top and down its side.

use super::NetworkFormat;
use super::draft::{Draft, plain_name, weight};
use super::sheet::{Sheet, value};
use crate::base::error::Result;
use crate::base::mistake::NetworkFault;
use crate::data::network::Network;
use crate::data::table::{Decimal, Row, is_missing, is_number};

/// The nodes among which the triangle inequality is tried.
const SAMPLE_NODES: usize = 30;
/// Entries this close are equal, but for the digits that were printed.
const ROUNDING: f64 = 1e-6;

/// Where the numbers stand in a sheet.
pub struct Square<'a> {
    sheet: &'a Sheet<'a>,
    header: Option<Row>,
    rows: &'a [Row],
    /// The first column of numbers: 1 if the rows have names.
    left: usize,
    decimal: Decimal,
}

pub fn not_square(sheet: &Sheet) -> NetworkFault {
    let has_words = |&row: &Row| sheet.grid.filled(row).skip(1).any(|cell| !is_number(cell));
    let rows = &sheet.rows()[usize::from(has_words(&sheet.rows()[0]))..];
    let named = rows.iter().any(|&row| !is_number(sheet.grid.cell(row, 0)));
    let widths = rows.iter().map(|&row| sheet.grid.reach(row).saturating_sub(named.into()));
    let odd = widths.clone().find(|&width| width != rows.len());
    NetworkFault::NotSquare { rows: rows.len(), columns: odd.unwrap_or(rows.len()) }
}

impl<'a> Square<'a> {
    pub fn find(sheet: &'a Sheet<'a>) -> Option<Self> {
        let (grid, all) = (&sheet.grid, sheet.rows());
        let width = sheet.width(all);
        let is_entry = |cell: &str| is_number(cell) || is_missing(cell);
        // With numbers for names, only an empty corner or a count from 0 or 1 gives the names away.
        let counts = |from: usize| {
            let names = last(grid.filled(all[0]), all.len() - 1);
            names.zip(from..).all(|(name, number)| name.parse() == Ok(number))
        };
        let has_words = !grid.cells(all[0]).skip(1).all(is_entry);
        let is_corner = !is_number(grid.cell(all[0], 0)) || all[0].width() < width;
        let repeats_side = || {
            let side = all[1..].iter().map(|&row| grid.cell(row, 0));
            let top = last(grid.filled(all[0]), all.len() - 1);
            side.eq(top.clone()) && top.clone().skip(1).zip(top).all(|(a, b)| a != b)
        };
        let titled = has_words || (is_corner && (counts(0) || counts(1) || repeats_side()));
        let shapes = [(1, 1), (0, 0), (1, 0), (0, 1)].into_iter();
        let (top, left) =
            shapes.filter(|&shape| shape != (1, 1) || titled).find(|&(top, left)| {
                let rows = &all[top..];
                // One bad cell is a fault to report, not a reason to see something other than a matrix.
                let words = rows.iter().flat_map(|&row| grid.cells(row).skip(left));
                rows.len() > 1
                    && width == rows.len() + left
                    && (top == 1 || !has_words)
                    && words.filter(|cell| !is_entry(cell)).nth(rows.len() / 4).is_none()
            })?;
        let rows = &all[top..];
        let decimal = sheet.decimal(rows.iter().flat_map(|&row| grid.cells(row).skip(left)));
        Some(Self { sheet, header: (top == 1).then(|| all[0]), rows, left, decimal })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    fn cell(&self, row: usize, column: usize) -> &'a str {
        self.sheet.grid.cell(self.rows[row], self.left + column)
    }

    /// An entry, with 0 for whatever is no number.
    pub fn value(&self, row: usize, column: usize) -> f64 {
        value(self.cell(row, column), self.decimal).unwrap_or(0.0)
    }

    /// Each pair of different nodes.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + Clone + use<> {
        (0..self.len()).flat_map(|row| (0..row).map(move |column| (row, column)))
    }

    pub fn is_symmetric(&self) -> bool {
        self.pairs().all(|(a, b)| {
            let (there, back) = (self.value(a, b), self.value(b, a));
            (there - back).abs() <= ROUNDING * there.abs()
        })
    }

    /// Whether only one half is filled in.
    pub fn is_triangular(&self) -> bool {
        self.pairs().all(|(a, b)| self.value(a, b) == 0.0)
            || self.pairs().all(|(a, b)| self.value(b, a) == 0.0)
    }

    fn top_names(&self) -> Option<Vec<&'a str>> {
        let names: Vec<&str> = last(self.sheet.grid.filled(self.header?), self.len()).collect();
        (names.len() == self.len()).then_some(names)
    }

    fn side_names(&self) -> Option<Vec<&'a str>> {
        (self.left == 1)
            .then(|| self.rows.iter().map(|&row| self.sheet.grid.cell(row, 0)).collect())
    }

    pub fn has_same_names_both_ways(&self) -> bool {
        let sorted = |names: Option<Vec<&'a str>>| {
            let mut names: Vec<_> = names?.into_iter().map(plain_name).collect();
            names.sort();
            Some(names)
        };
        sorted(self.top_names()).is_some_and(|top| Some(top) == sorted(self.side_names()))
    }

    /// Distances are 0 from a node to itself only, and never longer than a detour.
    fn holds_distances(&self) -> bool {
        let nodes = 0..self.len().min(SAMPLE_NODES);
        let apart = |a: usize, b: usize| self.value(a, b).max(self.value(b, a));
        let pairs = self.pairs().take_while(|pair| pair.0 < SAMPLE_NODES);
        let is_direct = |(a, b): (usize, usize)| {
            apart(a, b) > 0.0
                && nodes.clone().all(|via| apart(a, b) <= 1.01 * (apart(a, via) + apart(via, b)))
        };
        self.len() > 3
            && nodes.clone().all(|node| self.value(node, node) == 0.0)
            && pairs.clone().any(|(a, b)| apart(a, b) != apart(1, 0))
            && pairs.clone().all(is_direct)
    }

    fn nodes(&self) -> Result<Draft> {
        // R and pandas number the rows, whatever the columns are called.
        let is_numbered = |names: &Vec<&str>| names.iter().all(|name| is_number(name));
        let side = self.side_names().filter(|side| {
            !is_numbered(side) || self.top_names().is_none() || self.has_same_names_both_ways()
        });
        let line =
            |at: usize| self.header.filter(|_| side.is_none()).unwrap_or(self.rows[at]).line();
        let Some(names) = side.clone().or_else(|| self.top_names()) else {
            return Draft::numbered(NetworkFormat::Matrix, self.len());
        };
        let mut draft = Draft::new(NetworkFormat::Matrix);
        for (at, name) in names.into_iter().enumerate() {
            draft.declare(name, line(at))?;
        }
        Ok(draft)
    }

    pub fn read(&self) -> Result<Draft> {
        Network::check_affinity_size(self.len())?;
        let mut draft = self.nodes()?;
        let mut column_of: Vec<usize> = (0..self.len()).collect();
        if let Some(names) = self.top_names().filter(|_| self.has_same_names_both_ways()) {
            for (column, node) in names.iter().filter_map(|name| draft.find(name)).enumerate() {
                column_of[node as usize] = column;
            }
        }
        // A short row is a half that was left out, or else a cell was lost and the rest moved up.
        let is_short = |row: &&Row| row.width() < self.left + self.len();
        if let Some(row) = self.rows.iter().find(is_short).filter(|_| !self.is_triangular()) {
            return Err(
                NetworkFault::Expected { line: row.line(), what: "a cell for each node" }.into()
            );
        }
        let entry = |row: usize, node: usize| match self.cell(row, column_of[node]) {
            "" | "-" | "." => Ok(0.0),
            cell => weight(value(cell, self.decimal), cell, self.rows[row].line()),
        };
        let mut uneven = 0;
        for (b, a) in self.pairs() {
            let (there, back) = (entry(a, b)?, entry(b, a)?);
            uneven += usize::from((there - back).abs() > ROUNDING * there);
            if there.max(back) > 0.0 {
                draft.links.push((a as u32, b as u32, there.max(back)));
            }
        }
        draft.notices.extend(self.sheet.skipped_above(self.header.unwrap_or(self.rows[0])));
        if uneven > 0 && !self.is_triangular() {
            let message =
                "The matrix is not symmetric. Each pair took the larger of its two weights.";
            draft.note("two-way-links", message.into());
        }
        if (0..self.len()).any(|node| self.value(node, column_of[node]) != 0.0) {
            draft.note(
                "self-links",
                "The diagonal was ignored: no node is linked to itself.".into(),
            );
        }
        if self.holds_distances() {
            let message = "These look like distances, but are read as similarities: the larger, the \
                           closer. Convert distances first, as with exp(−d²/2s²).";
            draft.note("distances", message.into());
        }
        Ok(draft)
    }
}

/// The last `count` cells: a row of names may or may not have one over the rows' own names.
fn last<'a>(
    cells: impl Iterator<Item = &'a str> + Clone,
    count: usize,
) -> impl Iterator<Item = &'a str> + Clone {
    let extra = cells.clone().count().saturating_sub(count);
    cells.skip(extra)
}
