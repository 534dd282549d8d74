//! An undirected network with weights above 0, checked once so that no later stage has to.
//!
//! Repeats of a link add up, a link given in both directions takes the larger weight, and
//! self-links are ignored.

use std::collections::HashMap;
use std::sync::Arc;

use crate::base::check::{check_size, require};
use crate::base::error::Result;
use crate::base::{Mistake, Partition, Rows, limits};

/// Entries of a matrix that differ by less than this share are equal but for rounding.
const ROUNDING: f64 = 1e-9;
/// Within these, no sum or product of degrees overflows or vanishes.
const TOTAL_WEIGHT: std::ops::RangeInclusive<f64> = 1e-100..=1e100;

/// At least one node, within the [`limits`]. Clones share their links.
///
/// ```
/// use spectral_playground::{Network, Options, cluster};
///
/// let pairs = [(0, 1), (0, 2), (1, 2), (2, 3), (3, 4), (3, 5), (4, 5)];
/// let triangles = Network::new(6, &pairs.map(|(a, b)| (a, b, 1.0)))?;
/// assert_eq!(cluster(&triangles, &Options::default())?.labels, [0, 0, 0, 1, 1, 1]);
/// # Ok::<(), spectral_playground::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// Each link is in the rows of both its ends.
    adjacency: Arc<Rows<(u32, f64)>>,
    pub(crate) tidied: Tidied,
}

/// How many links were not taken as they were given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tidied {
    pub repeated: usize,
    pub two_way: usize,
    pub self_links: usize,
}

/// A link as one of its ends sees it.
#[derive(Clone, Copy, Default)]
struct End {
    other: u32,
    outgoing: bool,
    weight: f64,
}

impl Network {
    /// Takes each link as its source, target and weight. Nodes are numbered from 0.
    pub fn new(nodes: usize, links: &[(u32, u32, f64)]) -> Result<Self> {
        Self::check_shape(nodes, links.len())?;
        for (link, &(source, target, weight)) in links.iter().enumerate() {
            let node = source.max(target);
            if node as usize >= nodes {
                return Err(Mistake::UnknownNode { link, node: node.into(), nodes }.into());
            }
            if !is_weight(weight) {
                return Err(Mistake::BadWeight { link, weight }.into());
            }
        }
        Self::merged(nodes, links)
    }

    /// The same, with links that name their nodes. Results follow the order of `names`.
    pub fn named(names: &[impl AsRef<str>], links: &[(&str, &str, f64)]) -> Result<Self> {
        let places = Names::new(names)?;
        let numbered = links.iter().enumerate().map(|(link, &(source, target, weight))| {
            Ok((places.find(link, source)?, places.find(link, target)?, weight))
        });
        Self::new(names.len(), &numbered.collect::<Result<Vec<_>>>()?)
    }

    /// Takes a square matrix of weights: scikit-learn's "precomputed" affinity.
    pub fn from_affinity(rows: &[impl AsRef<[f64]>]) -> Result<Self> {
        Self::check_affinity_size(rows.len())?;
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            let (rows, length) = (rows.len(), values.len());
            require(length == rows, Mistake::NotSquare { rows, row, length })?;
            if let Some(column) = values.iter().position(|&weight| !is_weight(weight)) {
                return Err(Mistake::BadAffinity { row, column, weight: values[column] }.into());
            }
        }
        let (mut links, mut two_way) = (Vec::new(), 0);
        for (a, b) in (0..rows.len()).flat_map(|a| (a..rows.len()).map(move |b| (a, b))) {
            let (there, back) = (rows[a].as_ref()[b], rows[b].as_ref()[a]);
            let weight = there.max(back);
            two_way += usize::from((there - back).abs() > ROUNDING * weight);
            if weight > 0.0 {
                links.push((a as u32, b as u32, weight));
            }
        }
        let mut network = Self::new(rows.len(), &links)?;
        network.tidied.two_way = two_way;
        Ok(network)
    }

    /// Refuses a size before anything is allocated for it.
    pub(crate) fn check_shape(nodes: usize, links: usize) -> Result<()> {
        require(nodes > 0, Mistake::NoNodes)?;
        check_size(nodes, "nodes", limits::POINTS, "Use a part of the network")?;
        check_size(links, "links", limits::LINKS, "Drop the weakest, or list each only once")
    }

    pub(crate) fn check_affinity_size(rows: usize) -> Result<()> {
        let remedy = "Give the network as a list of links";
        check_size(rows.saturating_mul(rows), "cells", limits::CELLS, remedy)
    }

    fn merged(nodes: usize, links: &[(u32, u32, f64)]) -> Result<Self> {
        let present = links.iter().filter(|link| link.2 > 0.0);
        let self_links = present.clone().filter(|link| link.0 == link.1).count();
        let ends = present.filter(|link| link.0 != link.1).flat_map(|&(source, target, weight)| {
            let end = |other, outgoing| End { other, outgoing, weight };
            [(source, end(target, true)), (target, end(source, false))]
        });
        let ends = Rows::collect(nodes, ends);
        let mut tidied = Tidied { self_links, ..Tidied::default() };
        let mut adjacency = Rows::with_capacity(ends.items.len());
        let mut slot_of = vec![u32::MAX; nodes];
        // Each neighbour, with the weight from it and the weight to it.
        let mut sums: Vec<(u32, [f64; 2])> = Vec::new();
        for (node, row) in (0..).zip(ends.iter()) {
            for end in row {
                let slot = &mut slot_of[end.other as usize];
                if sums.get(*slot as usize).is_none_or(|sum| sum.0 != end.other) {
                    *slot = sums.len() as u32;
                    sums.push((end.other, [0.0; 2]));
                }
                let sum = &mut sums[*slot as usize].1[usize::from(end.outgoing)];
                tidied.repeated += usize::from(end.outgoing & (*sum > 0.0));
                *sum += end.weight;
            }
            let two_way =
                |&&(other, [from, to]): &&(u32, [f64; 2])| from.min(to) > 0.0 && node < other;
            tidied.two_way += sums.iter().filter(two_way).count();
            adjacency.push(sums.drain(..).map(|(other, [from, to])| (other, from.max(to))));
        }
        let total = adjacency.items.iter().map(|link| link.1).sum::<f64>() / 2.0;
        require(total == 0.0 || TOTAL_WEIGHT.contains(&total), Mistake::ExtremeWeights { total })?;
        Ok(Self { adjacency: Arc::new(adjacency), tidied })
    }

    /// The number of nodes, never zero.
    #[expect(clippy::len_without_is_empty, reason = "there is always a node")]
    pub fn len(&self) -> usize {
        self.adjacency.len()
    }

    /// The number of links, each counted once.
    pub fn link_count(&self) -> usize {
        self.adjacency.items.len() / 2
    }

    /// The other end and the weight of each of a node's links.
    #[inline]
    pub fn neighbors(&self, node: usize) -> &[(u32, f64)] {
        self.adjacency.row(node)
    }

    /// Each link once, with its lower end first.
    pub fn links(&self) -> impl Iterator<Item = (u32, u32, f64)> + Clone {
        let all = (0u32..).zip(self.adjacency.iter());
        all.flat_map(|(node, row)| row.iter().map(move |&(other, weight)| (node, other, weight)))
            .filter(|link| link.0 < link.1)
    }

    /// The connected components.
    pub(crate) fn pieces(&self) -> Partition {
        const UNSEEN: u32 = u32::MAX;
        let mut pieces = Partition { part_of: vec![UNSEEN; self.len()], count: 0 };
        let (mut unseen, mut stack) = (self.len(), Vec::new());
        for start in 0..self.len() {
            if pieces.part_of[start] != UNSEEN {
                continue;
            }
            let piece = pieces.count as u32;
            (pieces.part_of[start], pieces.count) = (piece, pieces.count + 1);
            stack.push(start);
            unseen -= 1;
            // In a well-linked network, all nodes are seen long before all links.
            while let Some(node) = stack.pop().filter(|_| unseen > 0) {
                for &(other, _) in self.neighbors(node) {
                    if std::mem::replace(&mut pieces.part_of[other as usize], piece) == UNSEEN {
                        stack.push(other as usize);
                        unseen -= 1;
                    }
                }
            }
        }
        pieces
    }

    /// The sum of each node's weights.
    pub fn degrees(&self) -> Vec<f64> {
        self.adjacency.iter().map(|row| row.iter().fold(0.0, |sum, link| sum + link.1)).collect()
    }
}

fn is_weight(weight: f64) -> bool {
    weight >= 0.0 && weight.is_finite()
}

/// The place of each node's name.
pub(crate) struct Names<'a>(HashMap<&'a str, u32>);

impl<'a> Names<'a> {
    pub fn new(names: &'a [impl AsRef<str>]) -> Result<Self> {
        let mut places = HashMap::with_capacity(names.len());
        for (name, place) in names.iter().map(AsRef::as_ref).zip(0..) {
            if places.insert(name, place).is_some() {
                return Err(Mistake::RepeatedName { name: name.into() }.into());
            }
        }
        Ok(Self(places))
    }

    /// The node that this link calls `name`.
    pub fn find(&self, link: usize, name: &str) -> Result<u32> {
        let unknown = || Mistake::UnknownName { link, name: name.into() }.into();
        self.0.get(name).copied().ok_or_else(unknown)
    }
}
