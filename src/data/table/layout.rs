//! Which rows are data. Titles, rules, comments, repeated names and footnotes are set aside.

use super::body::Body;
use super::cell::{is_number, is_word};
use super::grid::{Grid, Row};
use super::notice::{Note, Rows};
use super::separator::Separator;
use super::{Attempt, BadCells, Role, StrayQuotes, TableOptions};
use crate::base::mistake::{Spot, TableFault};
use crate::base::words::excerpt;

pub struct Layout<'a> {
    pub grid: &'a Grid<'a>,
    pub width: usize,
    /// One for each of the grid's rows.
    pub roles: Vec<Role>,
    /// Those that are data.
    pub rows: Vec<Row>,
    header: Option<Row>,
    misnamed: Option<Row>,
}

impl<'a> Layout<'a> {
    pub fn find(grid: &'a Grid, options: &TableOptions) -> Self {
        let (skipped, kept) = (sorted(&options.skip_rows), sorted(&options.keep_rows));
        let is_in = |lines: &[usize], row: Row| lines.binary_search(&row.line()).is_ok();
        let first_line = options.header_row.unwrap_or(0);
        let is_open = |&row: &Row| row.line() >= first_line && !is_in(&skipped, row);
        let open = grid.rows.iter().copied().filter(is_open).filter(|&row| !is_rule(grid, row));
        let open: Vec<Row> = open.collect();

        let body = Body::of(grid, &open);
        let named = options.header_row.is_some() && options.header != Some(false);
        let top = if named && !open.is_empty() { body.top_at(0) } else { body.top(options.header) };
        let header = top.header.map(|at| open[at]);
        let width = body.width.max(header.filter(|_| named).map_or(0, |row| grid.reach(row)));
        let data = &open[top.first_data..];
        let data = &data[..footer_start(&body, data)];
        let lines = data.first().zip(data.last()).map(|(first, last)| first.line()..=last.line());

        let role = |&row: &Row| {
            let repeats_names = || header.is_some_and(|names| body.same(names, row));
            let comment = row.width() < width && grid.cell(row, 0).starts_with('#');
            if is_in(&skipped, row) {
                Role::LeftOut
            } else if header.is_some_and(|names| names.line() == row.line()) {
                Role::Names
            } else if is_in(&kept, row) {
                Role::Data
            } else if !lines.as_ref().is_some_and(|lines| lines.contains(&row.line()))
                || (repeats_names() && grid.cells(row).any(is_word))
                || comment
                || is_rule(grid, row)
            {
                Role::Note
            } else {
                Role::Data
            }
        };
        let (roles, misnamed) =
            (grid.rows.iter().map(role).collect(), top.misnamed.map(|at| open[at]));
        let mut layout = Self { grid, width, roles, rows: Vec::new(), header, misnamed };
        layout.rows = layout.with_role(Role::Data).collect();
        layout
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = Row> {
        self.grid
            .rows
            .iter()
            .zip(&self.roles)
            .filter(move |(_, r)| **r == role)
            .map(|(row, _)| *row)
    }

    fn place_of(&self, line: usize) -> usize {
        self.grid.rows.partition_point(|row| row.line() < line)
    }

    pub fn set_aside_totals(&mut self, totals: &[Row]) {
        for row in totals {
            let place = self.place_of(row.line());
            self.roles[place] = Role::Total;
        }
        self.rows = self.with_role(Role::Data).collect();
    }

    pub fn header(&self) -> Option<Row> {
        self.header
    }

    /// What the file has over a column, with its padding.
    pub fn heading(&self, column: usize) -> &'a str {
        let Some(row) = self.header else { return "" };
        let commented = self.grid.cell(row, 0) == "#" && self.grid.reach(row) > self.width;
        // R and pandas print no name over the row names, so the names belong to the last columns.
        let unnamed = usize::from(row.width() + 1 == self.width);
        let place = (column + usize::from(commented)).checked_sub(unnamed);
        place.map_or("", |place| self.grid.written(row, place))
    }

    /// A cell as messages refer to it.
    pub fn spot(&self, row: Row, column: usize) -> Spot {
        let name = match self.heading(column).trim() {
            "" => (column + 1).to_string(),
            name => excerpt(name),
        };
        let cell = self.grid.cell(row, column).into();
        Spot { line: row.line(), column: format!("column {name}"), cell }
    }

    /// Refuses rows that do not make a table.
    pub fn check(&self, options: &TableOptions) -> Attempt<Option<Note>> {
        let (grid, width) = (self.grid, self.width);
        if grid.rows.is_empty() {
            return Err(TableFault::Empty);
        }
        if let Some(line) = options.header_row.filter(|_| options.header != Some(false))
            && self.header.is_none_or(|row| row.line() != line)
        {
            let expected = "the number of a row that has cells, counted from 1";
            return Err(TableFault::BadOption {
                name: "headerRow",
                value: line.to_string(),
                expected,
            });
        }
        let is_read = |line| matches!(self.roles[self.place_of(line)], Role::Data | Role::Names);
        let stray = grid.stray_quotes.iter().find(|&&(line, _)| is_read(line));
        if let (Some(&(line, column)), StrayQuotes::Refuse) = (stray, options.stray_quotes) {
            return Err(TableFault::OpenQuote { line, column });
        }
        let first = self.rows.first().ok_or(TableFault::NoData)?;
        if let Some(row) = self.misnamed {
            let (line, names) = (row.line(), grid.reach(row));
            return Err(TableFault::Misnamed { line, names, data_line: first.line(), width });
        }
        let rows = self.rows.iter().copied();
        if let Some(row) = rows.clone().find(|&row| row.width() > width && grid.reach(row) > width)
        {
            let cells = grid.reach(row);
            return Err(TableFault::LongRow { last: self.spot(row, cells - 1), cells, width });
        }
        self.check_short_rows(options.bad_cells)
    }

    /// Some programs drop a row's empty last cells. That is safe to assume where they are empty in
    /// a whole row too.
    fn check_short_rows(&self, bad_cells: BadCells) -> Attempt<Option<Note>> {
        let (rows, width) = (self.rows.iter().copied(), self.width);
        let mut short = rows.clone().filter(|row| row.width() < width);
        let Some(first) = short.clone().next() else { return Ok(None) };
        let count = short.clone().count();
        let whole = rows.clone().filter(|row| row.width() >= width).map(|row| self.grid.reach(row));
        let needed = whole.min().or(rows.map(Row::width).max()).unwrap_or(width);
        match short.find(|row| row.width() < needed) {
            Some(row) if bad_cells == BadCells::Refuse => {
                let cells = row.width();
                Err(TableFault::ShortRow { lacking: self.spot(row, cells), cells, width })
            }
            _ => Ok(Some(Note::ShortRows { line: first.line(), count })),
        }
    }

    pub fn describe(&self, rows: impl Iterator<Item = Row>) -> Option<Rows> {
        let text = |row| self.grid.filled(row).take(20).collect::<Vec<_>>().join(" ");
        Some(rows.map(|row| (row.line(), text(row))).collect())
            .filter(|rows: &Rows| !rows.is_empty())
    }

    /// What was set aside, and whether the top row was in doubt.
    pub fn notes(&self, options: &TableOptions) -> impl Iterator<Item = Note> {
        let grid = self.grid;
        // Where text is laid out as a table, its lines are no rows.
        let drawn = grid.separator.is_spaces() || grid.separator == Separator::Byte(b'|');
        let skipped = self.with_role(Role::Note).filter(|&row| !(drawn && is_rule(grid, row)));
        let guessed = options.header.is_none() && options.header_row.is_none();
        let doubtful = guessed && self.header.is_none_or(|row| grid.cells(row).any(is_number));
        let top = self.header.or(self.rows.first().copied()).filter(|_| doubtful);
        [
            self.describe(skipped).map(Note::Skipped),
            self.describe(self.with_role(Role::Total)).map(Note::Totals),
            self.describe(self.with_role(Role::LeftOut)).map(Note::LeftOut),
            top.map(|row| Note::NumbersOnTop { line: row.line(), as_names: self.header.is_some() }),
        ]
        .into_iter()
        .flatten()
    }
}

fn sorted(lines: &[usize]) -> Vec<usize> {
    let mut lines = lines.to_vec();
    lines.sort_unstable();
    lines
}

/// Where the notes under the data begin. A row that may be a record with nothing but its name is
/// data: it is then dropped for its missing values, and stays in the export.
fn footer_start(body: &Body, data: &[Row]) -> usize {
    let grid = body.grid;
    let is_alone = |row| grid.reach(row) == 1 && body.width > 1 && is_word(grid.cell(row, 0));
    let is_prose = |row: Row| {
        let label = grid.filled(row).next().unwrap_or("");
        let shape =
            label.starts_with('[') && grid.cells(row).any(|cell| cell.ends_with("columns]"));
        shape || (label.contains(' ') && row.width() != body.width && grid.cells(row).all(is_word))
    };
    let Some(last) = data.iter().rposition(|&row| !is_alone(row) && !is_prose(row)) else {
        return data.len();
    };
    let longest = || data[..=last].iter().map(|&row| grid.cell(row, 0).len()).max().unwrap_or(0);
    let longest = if last + 1 < data.len() { longest() } else { 0 };
    let is_record = |&&row: &&Row| {
        let name = grid.cell(row, 0);
        row.width() >= body.width
            && !(is_prose(row) || row.after_gap || body.is_numeric(0))
            && name.len() <= 2 * longest + 4
            && !name.contains(": ")
    };
    last + 1 + data[last + 1..].iter().take_while(is_record).count()
}

/// A line drawn under the names, or a Markdown code fence.
fn is_rule(grid: &Grid, row: Row) -> bool {
    let drawn = |cell: &str| cell.bytes().all(|byte| b"-=:+_ ".contains(&byte));
    grid.cell(row, 0).starts_with("```")
        || (grid.cells(row).all(drawn) && grid.cells(row).any(|cell| cell.len() >= 3))
}
