//! From the rows of data to named columns, with whatever is needed to write them back unchanged.

use std::collections::HashSet;

use super::cell::{has_mark, is_missing_text, is_plain, unguarded};
use super::identifier::{Position, are_identifiers, is_named};
use super::layout::Layout;
use super::notation::Notation;
use super::notice::Note;
use super::numbers::Numbers;
use super::{Attempt, ColumnKind, Decimal, Table, TableOptions, totals};
use crate::base::mistake::{Spot, TableFault};

/// One column of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Never empty, and different from the other columns' names.
    pub name: String,
    /// What the file has over the column, if that is not the name.
    pub heading: Option<String>,
    /// One for each row.
    pub values: Values,
    /// The cells of text or IDs as they were written, if the values lose some of that: "007", or
    /// Namibia's "NA".
    pub written: Option<Vec<String>>,
    /// The same for measurements, such as "1.50", with a line for each cell. A table may have
    /// millions of these, which is too many strings.
    pub digits: Option<String>,
    /// Whether this looks like an index or an ID, which says nothing about the groups.
    pub identifier: bool,
}

/// What a column holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    /// Finite numbers, with NaN for a missing one.
    Numbers(Vec<f64>),
    /// Text, with "" for a missing value.
    Text(Vec<String>),
    /// A list of numbers in each cell, such as an embedding. A missing one is all NaN.
    Vectors {
        /// Row by row.
        values: Vec<f64>,
        /// The length of each.
        dims: usize,
    },
}

/// Reads the columns, and moves any totals that their numbers reveal out of the layout's data.
pub fn read_all(layout: &mut Layout, options: &TableOptions) -> Attempt<Table> {
    let first = Draft::of(layout, options)?;
    let totals = totals::find(layout, &first.sources, &first.numbers, &options.keep_rows);
    if totals.is_empty() {
        return first.finish(layout, options);
    }
    layout.set_aside_totals(&totals);
    Draft::of(layout, options)?.finish(layout, options)
}

/// The columns, with their numbers read but their other cells not yet judged.
struct Draft<'a> {
    sources: Vec<Source<'a>>,
    numbers: Vec<Option<Numbers>>,
    decimal: Decimal,
    notes: Vec<Note>,
}

impl<'a> Draft<'a> {
    fn of(layout: &'a Layout, options: &TableOptions) -> Attempt<Self> {
        let sources = Source::all(layout, options)?;
        let notation = Notation::of(&sources, options.decimal, layout.grid.separator);
        let (mut numbers, mut notes) = (Vec::new(), Vec::new());
        for (place, source) in sources.iter().enumerate() {
            numbers.push(source.numbers(notation.decimal(place, source, &mut notes)?));
        }
        Ok(Self { sources, numbers, decimal: notation.usual, notes })
    }

    fn finish(self, layout: &Layout, options: &TableOptions) -> Attempt<Table> {
        let Self { sources, numbers, decimal, mut notes } = self;
        let labels = sources.iter().zip(&numbers).find(|(_, numbers)| numbers.is_none());
        notes.extend(labels.and_then(|(labels, _)| totals::called_total(labels)));
        let mut columns = Vec::new();
        for (source, numbers) in sources.into_iter().zip(numbers) {
            let values = match numbers {
                Some(numbers) => {
                    source.judge(numbers, options.bad_cells, &mut notes)?.map(Values::Numbers)
                }
                None => source.vectors(&mut notes)?,
            };
            columns.push(source.finish(values, columns.is_empty(), decimal));
        }
        let (header, separator) = (layout.header().is_some(), layout.grid.separator.character());
        let notices = notes.into_iter().map(Into::into).collect();
        Ok(Table { columns, header, separator, decimal, notices })
    }
}

/// A column's cells, before they are read.
pub struct Source<'a> {
    pub layout: &'a Layout<'a>,
    pub index: usize,
    pub name: String,
    /// Whether any cell has a point or a comma.
    pub marked: bool,
    /// Whether its kind is settled, whatever the cells look like.
    pub is_text: bool,
    pub is_number: bool,
}

impl<'a> Source<'a> {
    fn all(layout: &'a Layout, options: &TableOptions) -> Attempt<Vec<Self>> {
        let mut marked = vec![false; layout.width];
        // Row by row, which is the order of the text in memory.
        for &row in &layout.rows {
            for (column, marked) in marked.iter_mut().enumerate() {
                *marked = *marked || has_mark(layout.grid.written(row, column));
            }
        }
        let (mut sources, mut taken) = (Vec::new(), HashSet::new());
        for (index, marked) in marked.into_iter().enumerate() {
            let is_filled = |&row| !layout.grid.cell(row, index).is_empty();
            if layout.heading(index).trim().is_empty() && !layout.rows.iter().any(is_filled) {
                continue;
            }
            let name = unique_name(layout, index, sources.len(), &mut taken);
            let kind = options.kinds.get(&name).copied();
            let is_number = kind == Some(ColumnKind::Number);
            let mut source = Self { layout, index, name, marked, is_text: false, is_number };
            source.is_text = kind.map_or_else(|| source.holds_months(), |_| !is_number);
            sources.push(source);
        }
        match options.kinds.keys().find(|name| !taken.contains(*name)) {
            Some(name) => {
                let expected = "the names of columns";
                Err(TableFault::BadOption { name: "kinds", value: name.clone(), expected })
            }
            None if sources.is_empty() => Err(TableFault::NoData),
            None => Ok(sources),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let (layout, index) = (self.layout, self.index);
        layout.rows.iter().map(move |&row| layout.grid.cell(row, index))
    }

    pub fn cell(&self, at: usize) -> &str {
        self.layout.grid.cell(self.layout.rows[at], self.index)
    }

    pub fn spot(&self, at: usize) -> Spot {
        self.layout.spot(self.layout.rows[at], self.index)
    }

    /// Without `values`, the column is text.
    fn finish(self, values: Option<Values>, first: bool, decimal: Decimal) -> Column {
        let layout = self.layout;
        let heading = layout.header().map(|_| layout.heading(self.index));
        let heading = heading.filter(|heading| *heading != self.name).map(String::from);
        let position = Position { first, width: layout.width, named: layout.header().is_some() };
        let identifier = match &values {
            _ if self.is_number => false,
            Some(Values::Numbers(numbers)) => {
                are_identifiers(&self.name, self.cells(), numbers, position)
            }
            _ => is_named(&self.name),
        };
        let (mut written, mut digits) = (None, None);
        let values = if let Some(values) = values {
            if !self.cells().all(|cell| cell.is_empty() || is_plain(cell, decimal)) {
                if identifier {
                    written = Some(self.cells().map(String::from).collect());
                } else {
                    digits = Some(lines(self.cells()));
                }
            }
            values
        } else {
            let text = self.cells().map(|c| if is_missing_text(c) { "" } else { unguarded(c) });
            let padded = layout.rows.iter().map(|&row| layout.grid.written(row, self.index));
            if !text.clone().eq(padded.clone()) {
                written = Some(padded.map(String::from).collect());
            }
            Values::Text(text.map(String::from).collect())
        };
        Column { name: self.name, heading, values, written, digits, identifier }
    }
}

fn lines<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for cell in cells {
        if cell.bytes().any(|byte| byte == b'\n') {
            text.push_str(&cell.replace(['\r', '\n'], " "));
        } else {
            text.push_str(cell);
        }
        text.push('\n');
    }
    text.pop();
    text
}

fn unique_name(layout: &Layout, index: usize, place: usize, taken: &mut HashSet<String>) -> String {
    let mut name = match unguarded(layout.heading(index).trim()) {
        "" if place == 0 && layout.header().is_some() => "index".to_string(),
        "" => format!("column {}", place + 1),
        name => name.split_whitespace().collect::<Vec<_>>().join(" "),
    };
    if taken.contains(&name) {
        name += &format!(" ({})", place + 1);
    }
    while !taken.insert(name.clone()) {
        name.push('\'');
    }
    name
}
