//! A list of links: on each row two nodes, and perhaps a weight.

use super::NetworkFormat;
use super::draft::{Draft, weight};
use super::sheet::{Sheet, value};
use crate::base::error::Result;
use crate::base::mistake::NetworkFault;
use crate::base::words::{counted, excerpt};
use crate::data::table::{Row, is_number, unguarded};

/// What programs call the two ends of a link, in lower case and without "node" or "id".
const END_NAMES: [[&str; 2]; 9] = [
    ["source", "target"],
    ["from", "to"],
    ["src", "dst"],
    ["src", "dest"],
    ["source", "destination"],
    ["origin", "destination"],
    ["sender", "receiver"],
    ["tail", "head"],
    ["ego", "alter"],
];
const WEIGHT_NAMES: [&str; 5] = ["weight", "value", "strength", "similarity", "count"];
/// How far down the columns' names are looked for.
const TOP_ROWS: usize = 10;
const SAMPLE_ROWS: usize = 200;

/// Where the links stand in a sheet.
pub struct List<'a> {
    pub sheet: &'a Sheet<'a>,
    pub header: Option<Row>,
    pub rows: &'a [Row],
    /// The columns of the two ends.
    pub ends: [usize; 2],
    /// Whether the columns' names say which these are.
    pub named: bool,
}

fn simplified(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The columns called "source" and "target", or "node 1" and "node 2", or the like.
fn named_ends(names: &[String]) -> Option<[usize; 2]> {
    let is_node = |name: &str| ["node", "vertex"].iter().any(|word| name.contains(word));
    let bare: Vec<String> =
        names.iter().map(|name| name.replace("node", "").replace("id", "")).collect();
    let place = |word: &str| bare.iter().position(|name| name == word);
    let nodes: Vec<usize> = (0..names.len()).filter(|&at| is_node(&names[at])).collect();
    let called = END_NAMES.iter().find_map(|[from, to]| Some([place(from)?, place(to)?]));
    called.or(nodes.try_into().ok())
}

impl<'a> List<'a> {
    pub fn find(sheet: &'a Sheet<'a>, header: Option<bool>) -> Self {
        let (grid, rows) = (&sheet.grid, sheet.rows());
        let mut list = Self { sheet, header: None, rows, ends: [0, 1], named: false };
        for (at, &row) in rows.iter().enumerate().take(TOP_ROWS).filter(|_| header != Some(false)) {
            let found = Self { header: Some(row), rows: &rows[at + 1..], named: true, ..list };
            // Nodes may themselves be called node1 and node2, but then so are the others.
            let ends = named_ends(&found.names()).filter(|&[source, _]| {
                let is_node = |row: &Row| simplified(grid.cell(*row, source)).contains("node");
                !found.rows.iter().take(TOP_ROWS).any(is_node) && (at == 0 || !is_node(&rows[0]))
            });
            if let Some(ends) = ends {
                return Self { ends, ..found };
            }
        }
        if header.unwrap_or_else(|| list.opens_with_names()) {
            (list.header, list.rows) = (Some(rows[0]), &rows[1..]);
            // R and pandas number the rows, in a column with no name.
            if list.names().first().is_some_and(String::is_empty) {
                list.ends = [1, 2];
            }
        }
        let is_arrow = |&row: &Row| ["--", "->", "-", "<->"].contains(&grid.cell(row, 1));
        if list.sample().iter().all(is_arrow) {
            list.ends = [0, 2];
        }
        list
    }

    pub fn sample(&self) -> &[Row] {
        &self.rows[..self.rows.len().min(SAMPLE_ROWS)]
    }

    pub fn column(&self, at: usize) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let grid = &self.sheet.grid;
        self.rows.iter().map(move |&row| grid.cell(row, at))
    }

    /// The columns' names as written. R writes none over the rows' numbers.
    fn headings(&self) -> Vec<&'a str> {
        let Some(header) = self.header else { return Vec::new() };
        let grid = &self.sheet.grid;
        let numbered =
            |&row: &Row| row.width() == header.width() + 1 && is_number(grid.cell(row, 0));
        let counts_rows =
            self.column(0).zip(1..).take(3).all(|(cell, row)| cell.parse() == Ok(row));
        let unnamed = (counts_rows && self.sample().iter().all(numbered)).then_some("");
        unnamed.into_iter().chain(grid.cells(header)).collect()
    }

    fn names(&self) -> Vec<String> {
        self.headings().into_iter().map(simplified).collect()
    }

    /// Whether the first row has a word over numbers, or two names that no link ever uses.
    fn opens_with_names(&self) -> bool {
        let grid = &self.sheet.grid;
        let (first, below) = (self.rows[0], Self { rows: &self.rows[1..], ..*self });
        let over_numbers = |at: usize| {
            let mut cells = below.column(at).take(SAMPLE_ROWS);
            !is_number(grid.cell(first, at)) && cells.all(is_number)
        };
        let is_unused = |at: usize| {
            let name = grid.cell(first, at);
            !is_number(name) && !below.column(0).chain(below.column(1)).any(|cell| cell == name)
        };
        below.rows.len() > 1
            && grid.reach(first) > 1
            && (grid.cell(first, 0).is_empty()
                || (0..grid.reach(first)).any(over_numbers)
                || (below.rows.len() > 3 && is_unused(0) && is_unused(1)))
    }

    /// Whether the sheet is wider than lists of links are, and mostly numbers.
    pub fn is_block_of_numbers(&self) -> bool {
        let grid = &self.sheet.grid;
        let numbers = |row: Row| grid.cells(row).filter(|cell| is_number(cell)).count();
        let wide = self.sample().iter().filter(|&&row| self.extent(row).0 > 4 && numbers(row) > 3);
        2 * wide.count() > self.sample().len()
    }

    /// The column with a weight's name, or else the one after the ends if it holds numbers.
    fn weight_column(&self, insist: bool) -> Option<usize> {
        let names = self.names();
        let others = || (0..names.len()).filter(|at| !self.ends.contains(at));
        let called =
            WEIGHT_NAMES.iter().find_map(|word| others().find(|&at| names[at].contains(word)));
        let next = self.ends[0].max(self.ends[1]) + 1;
        let cells = self.column(next).filter(|cell| !cell.is_empty()).take(SAMPLE_ROWS);
        let numeric =
            2 * cells.clone().filter(|cell| is_number(cell)).count() >= cells.count().max(1);
        // Among several named columns, nothing says that the first is the weight.
        called.or((numeric && (insist || names.len() <= next + 1)).then_some(next))
    }

    /// The cells of a row up to any remark, and the weight among the attributes that NetworkX writes.
    fn extent(&self, row: Row) -> (usize, Option<&'a str>) {
        let grid = &self.sheet.grid;
        let reach = grid.reach(row);
        let ends_row =
            |&at: &usize| grid.cell(row, at) == "#" || grid.cell(row, at).starts_with('{');
        let Some(end) = (2..reach).find(ends_row) else { return (reach, None) };
        let words = (end..reach).flat_map(|at| grid.cell(row, at).split_whitespace());
        let mut after_key = words.skip_while(|word| !word.ends_with("'weight':")).skip(1);
        let value = after_key.next().map(|word| word.trim_end_matches([',', '}']));
        // NumPy's numbers print as np.float64(0.5).
        (end, value.map(|word| word.rsplit('(').next().unwrap_or(word).trim_end_matches(')')))
    }

    /// How many columns the first rows have.
    pub fn width(&self) -> usize {
        self.sample().iter().map(|&row| self.extent(row).0).max().unwrap_or(0)
    }

    /// The most cells that a row may have: more means a name was split, or several links share it.
    fn most_cells(&self) -> usize {
        if self.header.is_some() {
            return self.headings().len().max(self.ends[1] + 1);
        }
        let narrowest =
            self.sample().iter().map(|&row| self.extent(row).0).filter(|&n| n > 1).min();
        narrowest.unwrap_or(0).max(self.ends[1] + 2)
    }

    /// Some lists open with the numbers of nodes and of links.
    fn opens_with_sizes(&self) -> bool {
        let Some((&first, rest)) = self.rows.split_first() else { return false };
        let sizes: Vec<_> = self.sheet.grid.filled(first).map(str::parse::<usize>).collect();
        let below = Self { rows: rest, ..*self };
        let (&[Ok(nodes), Ok(links)] | &[Ok(nodes), Ok(_), Ok(links)]) = &sizes[..] else {
            return false;
        };
        let highest = below.column(0).chain(below.column(1)).map(|cell| cell.parse().ok()).max();
        links == rest.len()
            && links > nodes
            && highest.flatten().is_some_and(|top: usize| top == nodes || top + 1 == nodes)
    }

    pub fn read(mut self, weighted: Option<bool>) -> Result<Draft> {
        if self.header.is_none() && self.opens_with_sizes() {
            self.rows = &self.rows[1..];
        }
        let grid = &self.sheet.grid;
        let mut draft = Draft::new(NetworkFormat::Links);
        let column = self.weight_column(weighted == Some(true)).filter(|_| weighted != Some(false));
        let decimal = self.sheet.decimal(column.into_iter().flat_map(|at| self.column(at)));
        let usual = self.most_cells();
        let is_sparse = grid.separator.is_spaces();
        let mut unweighted = 0;
        for &row in self.rows {
            let ((cells, attribute), line) = (self.extent(row), row.line());
            let [source, target] = self.ends.map(|at| unguarded(grid.cell(row, at)));
            let written = column.filter(|&at| at < cells).map(|at| grid.cell(row, at));
            let written = written.filter(|cell| !cell.is_empty());
            // Between spaces, a word where only some rows have one is the rest of a name.
            let spills =
                is_sparse && self.header.is_none() && column.is_none() && cells > self.ends[1] + 1;
            if cells > usual
                || (spills && self.extent(self.rows[0]).0 < cells && weighted.is_none())
            {
                let usual = usual.min(cells - 1);
                return Err(NetworkFault::UnevenRow { line, cells, usual }.into());
            }
            if self.header.is_some_and(|names| grid.cells(names).eq(grid.cells(row))) {
                continue;
            }
            if source.is_empty() || (target.is_empty() && written.is_some()) {
                return Err(NetworkFault::MissingEnd { line }.into());
            }
            let source = draft.node(source)?;
            // A name alone is a node with no links.
            if !target.is_empty() {
                let cell = written.or(attribute.filter(|_| weighted != Some(false)));
                let given =
                    cell.map_or(Ok(1.0), |cell| weight(value(cell, decimal), cell, line))?;
                let target = draft.node(target)?;
                draft.links.push((source, target, given));
                unweighted += usize::from(cell.is_none());
            }
        }
        if draft.links.is_empty() {
            let line = self.rows.first().or(self.header.as_ref()).map_or(1, |row| row.line());
            return Err(NetworkFault::Expected {
                line,
                what: "a link: two nodes, and perhaps a weight",
            }
            .into());
        }
        draft.weighted = unweighted < draft.links.len();
        if draft.weighted && unweighted > 0 {
            let links = counted(unweighted, "link");
            draft.note("missing-weights", format!("A weight of 1 was given to {links} with none."));
        }
        draft.note_look_alikes();
        draft.sort_if_numbered();
        self.describe(&mut draft, column);
        Ok(draft)
    }

    fn describe(&self, draft: &mut Draft, weights: Option<usize>) {
        draft.header = self.header.is_some();
        draft.notices.extend(self.sheet.skipped_above(self.header.unwrap_or(self.rows[0])));
        if let Some(row) = self.header.filter(|_| !self.named) {
            draft.note("header", format!("Line {} was read as the columns' names.", row.line()));
        }
        let headings = self.headings();
        let label = |at: usize| headings.get(at).map_or((at + 1).to_string(), |name| excerpt(name));
        if let Some(at) = weights.filter(|&at| self.names().get(at).is_none_or(|n| n != "weight")) {
            let message = "was read as the weights: the larger, the closer two nodes are.";
            draft.note("weights", format!("Column {} {message}", label(at)));
        }
        let width = self.width();
        let is_unused = |&at: &usize| !self.ends.contains(&at) && Some(at) != weights;
        let unused: Vec<String> =
            (self.ends[1] + 1..width).filter(is_unused).take(8).map(label).collect();
        if !unused.is_empty() {
            draft.note("unused-columns", format!("Columns not used: {}.", unused.join(", ")));
        }
    }
}
