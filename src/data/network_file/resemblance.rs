//! Whether a sheet is a network and not a table of points.
//!
//! A square of numbers is one if its rows and columns stand for the same things. Two columns are
//! the ends of links if they draw on one set of names, and pair them as links do: seldom with
//! themselves, seldom twice, and often enough to hold the nodes together.

use std::collections::HashSet;

use super::NetworkFormat;
use super::draft::{Draft, plain_name};
use super::links::List;
use super::matrix::Square;
use super::sheet::{Sheet, without_comments};
use crate::base::error::Result;
use crate::data::table::is_number;

/// Enough to tell what the columns hold.
const SAMPLE_ROWS: usize = 200;
/// Two ends, a weight and a time. Beyond that, only the columns' names can speak for a network.
const MOST_COLUMNS: usize = 4;

pub fn is_network(text: &str) -> Result<bool> {
    let body = without_comments(text);
    let sample = Sheet::new(&body, SAMPLE_ROWS)?;
    let width = sample.width(sample.rows());
    // Most tables are told by their first rows. A matrix has no more rows than columns.
    let top = if width > SAMPLE_ROWS / 2 { &Sheet::new(&body, 2 * width)? } else { &sample };
    if Square::find(top).is_some_and(|square| is_affinity(&square)) {
        return Ok(true);
    }
    let list = List::find(&sample, None);
    let ends =
        || list.ends.into_iter().flat_map(|at| list.column(at)).filter(|end| !end.is_empty());
    let numbered = ends().all(|end| plain_name(end).parse::<u64>().is_ok());
    let worded = !ends().any(is_number);
    let is_narrow = list.width() <= MOST_COLUMNS;
    if list.named && width <= 3 && ends().all(|end| !end.contains('.') || worded || numbered) {
        return Ok(true);
    }
    // Columns of numbers that are called something else are measurements.
    let possible = list.named || (is_narrow && (worded || (numbered && !has_own_names(&list))));
    if !possible {
        return Ok(false);
    }
    let whole = Sheet::new(&body, usize::MAX)?;
    let pairing = Pairing::of(&List::find(&whole, None))?;
    let opening = super::opening(text);
    let mut remarks = opening.lines().take_while(|line| line.starts_with(['#', '%']));
    let announced =
        remarks.any(|line| ["node", "edge", "graph", "network"].iter().any(|w| line.contains(w)));
    Ok(if list.named || announced { pairing.shared > 0.0 } else { pairing.is_like_links(numbered) })
}

/// Names other than two that differ only in their last character, as "id1" and "id2" do.
/// With fewer letters they are coordinates: "x1" and "x2".
fn has_own_names(list: &List) -> bool {
    list.header.is_some_and(|row| {
        let [first, second] = list.ends.map(|at| {
            let mut letters = list.sheet.grid.cell(row, at).chars();
            letters.next_back();
            letters.as_str()
        });
        first != second || first.len() < 2
    })
}

fn is_affinity(square: &Square) -> bool {
    let entries = || square.pairs().flat_map(|(a, b)| [square.value(a, b), square.value(b, a)]);
    let is_hollow = (0..square.len()).all(|node| square.value(node, node) == 0.0);
    let is_adjacency = is_hollow && entries().all(|entry| entry == 0.0 || entry == 1.0);
    square.len() > 2
        && entries().any(|entry| entry != 0.0)
        && (square.has_same_names_both_ways()
            || square.is_symmetric()
            || (square.len() > 3 && (is_adjacency || square.is_triangular())))
}

/// How two columns pair their values. Shares are from 0 to 1.
struct Pairing {
    nodes: usize,
    /// Different pairs for each node. A network in one piece has about 1 at the least.
    pairs_per_node: f64,
    /// The share of the values of the column with fewer that the other has too.
    shared: f64,
    /// The share of rows that pair a value with itself, or repeat an earlier row's pair.
    untidy: f64,
    /// The share of the whole numbers from the lowest to the highest that occur.
    coverage: f64,
    /// Whether the first column never falls, as when links are listed node by node.
    sorted: bool,
    /// Whether the first column only counts the rows, beside a column of a few codes.
    indexed: bool,
}

impl Pairing {
    fn of(list: &List) -> Result<Self> {
        let mut draft = Draft::new(NetworkFormat::Links);
        let mut pairs = Vec::new();
        for (from, to) in list.column(list.ends[0]).zip(list.column(list.ends[1])) {
            if !to.is_empty() {
                pairs.push((draft.node(from)?, draft.node(to)?));
            }
        }
        let (rows, nodes) = (pairs.len().max(1) as f64, draft.names.len());
        let (sources, targets): (HashSet<u32>, HashSet<u32>) = pairs.iter().copied().unzip();
        let numbers: Vec<f64> =
            draft.names.iter().map(|name| name.parse().unwrap_or(0.0)).collect();
        let sorted = pairs.is_sorted_by_key(|pair| numbers[pair.0 as usize]);
        let [lowest, highest] = [f64::min, f64::max].map(|of| numbers.iter().copied().reduce(of));
        let distinct = |pairs: &mut Vec<(u32, u32)>| {
            pairs.sort_unstable();
            pairs.dedup();
            pairs.len() as f64
        };
        pairs.retain(|pair| pair.0 != pair.1);
        let untidy = 1.0 - distinct(&mut pairs) / rows;
        pairs.iter_mut().for_each(|pair| *pair = (pair.0.min(pair.1), pair.0.max(pair.1)));
        Ok(Self {
            nodes,
            pairs_per_node: distinct(&mut pairs) / nodes as f64,
            shared: sources.intersection(&targets).count() as f64
                / sources.len().min(targets.len()) as f64,
            untidy,
            coverage: nodes as f64 / (highest.unwrap_or(0.0) - lowest.unwrap_or(0.0) + 1.0),
            sorted,
            indexed: sources.len() as f64 == rows && 3 * targets.len() < sources.len(),
        })
    }

    fn is_like_links(&self, numbered: bool) -> bool {
        let holds_together = self.nodes > 2 && self.pairs_per_node >= 0.75;
        if !numbered {
            return holds_together && self.shared >= 0.2 && self.untidy <= 0.5;
        }
        // Whole-numbered coordinates share values too, but then some points lie on the diagonal.
        let is_tidy =
            self.untidy == 0.0 || (self.untidy <= 0.1 && (self.sorted || self.coverage < 0.1));
        holds_together && is_tidy && !self.indexed && (self.coverage >= 0.9 || self.shared >= 0.5)
    }
}
