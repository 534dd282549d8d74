//! Which rows are data. Titles, rules, comments, repeated names and totals are set aside.

use super::cell::{is_number, is_word};
use super::grid::{Grid, Row};
use super::{BadCells, TableNotice, TableOptions, excerpt, header};
use crate::base::error::{Result, ensure};

const TOTALS: &str = "total,totals,grand total,sum,mean,average,median,summe,gesamt,mittelwert,\
    durchschnitt,somme,moyenne,totale,promedio,totaal,gemiddelde";
/// These may also be a name or a place, as Max and SD are, so they count only after a total or an empty row.
const STATISTICS: &str = "sd,std,stdev,std dev,std. dev.,standard deviation,se,sem,var,variance,\
    min,max,minimum,maximum,range,count,n";

pub struct Layout<'a> {
    pub grid: &'a Grid<'a>,
    pub width: usize,
    /// One for each column, empty where the file gives none.
    pub names: Option<Vec<&'a str>>,
    pub rows: Vec<Row>,
}

impl<'a> Layout<'a> {
    pub fn find(
        grid: &'a Grid,
        options: &TableOptions,
        notices: &mut Vec<TableNotice>,
    ) -> Result<Self> {
        ensure!(!grid.rows.is_empty(), NoPoints, "The file is empty. Choose one with rows in it.");
        let top = header::find(grid, options.header)?;
        let header = top.header.map(|at| grid.rows[at]);
        let names = header.map(|row| names(grid, row, top.width));
        let mut layout = Self { grid, width: top.width, names, rows: Vec::new() };

        let above = (0..top.first_data).filter(|&at| Some(at) != top.header);
        let mut skipped: Vec<Row> = above.map(|at| grid.rows[at]).collect();
        let body = &grid.rows[top.first_data..];
        let (body, footer) = body.split_at(layout.footer_start(body));
        for &row in body {
            let repeats_names = header.is_some_and(|names| grid.cells(names).eq(grid.cells(row)));
            let comment = row.width() < top.width && grid.cell(row, 0).starts_with('#');
            if (repeats_names && grid.cells(row).any(is_word)) || comment {
                skipped.push(row);
            } else if !is_rule(grid, row) {
                layout.check_width(row, options)?;
                layout.rows.push(row);
            }
        }
        ensure!(
            !layout.rows.is_empty(),
            NoPoints,
            "The file has no rows of data. It needs a row for each point, below the columns' names."
        );

        skipped.extend(footer);
        skipped.retain(|&row| !is_rule(grid, row));
        notices.extend(layout.describe_skipped(&skipped));
        if options.header.is_none() && header.is_none_or(|row| grid.cells(row).any(is_number)) {
            let role = if header.is_some() { "the columns' names" } else { "data" };
            let line = grid.line(header.unwrap_or(layout.rows[0]));
            let message = format!("Row {line} has numbers in it, and was read as {role}.");
            notices.push(TableNotice { code: "header", message });
        }
        Ok(layout)
    }

    /// How messages refer to a column.
    pub fn column_label(&self, column: usize) -> String {
        match self.names.as_ref().map(|names| names[column]) {
            Some(name) if !name.is_empty() => format!("column {}", excerpt(name)),
            _ => format!("column {}", column + 1),
        }
    }

    /// Where the totals and notes under the data begin.
    fn footer_start(&self, body: &[Row]) -> usize {
        let grid = self.grid;
        let label = |row| grid.cells(row).find(|cell| !cell.is_empty()).unwrap_or("");
        let is_called = |row, words: &str| {
            words.split(',').any(|word| word.eq_ignore_ascii_case(label(row).trim_end_matches(':')))
        };
        let is_total = |row| is_called(row, TOTALS);
        let is_note = |row: Row| {
            let spaced = label(row).contains(' ');
            let alone = grid.reach(row) == 1 && self.width > 1 && is_word(label(row));
            let prose = spaced && row.width() != self.width && grid.cells(row).all(is_word);
            let shape = label(row).starts_with('[')
                && grid.cells(row).any(|cell| cell.ends_with("columns]"));
            is_rule(grid, row)
                || shape
                || prose
                || (alone && (row.width() == 1 || (spaced && self.width > 2)))
        };
        let is_statistic = |row| is_called(row, STATISTICS);
        let last =
            body.iter().rposition(|&row| !is_total(row) && !is_note(row) && !is_statistic(row));
        let Some(last) = last else { return body.len() };
        let is_data =
            |&at: &usize| is_statistic(body[at]) && !grid.follows_a_gap(body[at], body[at - 1]);
        let start = last + 1 + (last + 1..body.len()).take_while(is_data).count();
        // Where rows higher up are called "Total" too, it is one of the column's values.
        if body[start..].iter().any(|&row| is_total(row))
            && body[..start].iter().any(|&row| is_total(row))
        {
            return body.iter().rposition(|&row| !is_note(row)).map_or(start, |last| last + 1);
        }
        start
    }

    fn check_width(&self, row: Row, options: &TableOptions) -> Result<()> {
        let (grid, width) = (self.grid, self.width);
        ensure!(
            row.width() <= width || grid.reach(row) <= width,
            Ragged,
            "Row {} has {} cells, but the table has {width} columns: column {} holds {}. \
             Put quotes around any cell that holds the separator.",
            grid.line(row),
            grid.reach(row),
            grid.reach(row),
            excerpt(grid.cell(row, grid.reach(row) - 1))
        );
        ensure!(
            row.width() >= width || options.bad_cells == BadCells::Missing,
            BadCell,
            "Row {} stops before {}: it has {} of {width} cells. \
             Complete the row, or count such cells as missing.",
            grid.line(row),
            self.column_label(row.width()),
            row.width()
        );
        Ok(())
    }

    fn describe_skipped(&self, skipped: &[Row]) -> Option<TableNotice> {
        const SHOWN: usize = 4;
        let describe = |&row: &Row| {
            let cells: Vec<&str> = self.grid.cells(row).filter(|cell| !cell.is_empty()).collect();
            format!("row {} ({})", self.grid.line(row), excerpt(&cells.join(" ")))
        };
        let mut list = skipped.iter().take(SHOWN).map(describe).collect::<Vec<_>>().join(", ");
        if skipped.len() > SHOWN {
            list += &format!(" and {} more", skipped.len() - SHOWN);
        }
        let message = format!("Not read as data: {list}.");
        (!skipped.is_empty()).then_some(TableNotice { code: "skipped-rows", message })
    }
}

fn names<'a>(grid: &'a Grid, mut row: Row, width: usize) -> Vec<&'a str> {
    if grid.reach(row) > width && grid.cell(row, 0) == "#" {
        row = row.without_first_cell();
    }
    // R and pandas print no name over the row names, so the names belong to the last columns.
    let unnamed = usize::from(row.width() + 1 == width);
    let name = |column: usize| column.checked_sub(unnamed).map_or("", |at| grid.cell(row, at));
    (0..width).map(name).collect()
}

/// A line drawn under the names, or a Markdown code fence.
fn is_rule(grid: &Grid, row: Row) -> bool {
    let drawn = |cell: &str| cell.bytes().all(|byte| b"-=:+_ ".contains(&byte));
    grid.cell(row, 0).starts_with("```")
        || (grid.cells(row).all(drawn) && grid.cells(row).any(|cell| cell.len() >= 3))
}
