//! The checks on numbers that several kinds of input share.

use super::error::Result;
use super::limits;
use super::mistake::Mistake;

/// Refuses with this mistake unless the condition holds.
pub fn require(holds: bool, mistake: impl Into<Mistake>) -> Result<()> {
    if holds { Ok(()) } else { Err(mistake.into().into()) }
}

pub fn check_clusters(k: usize) -> Result<()> {
    check_count("k", Some(k)).and(check_at_most("k", k, limits::CLUSTERS))
}

pub fn check_distinct(k: usize, distinct: usize) -> Result<()> {
    require(k <= distinct, Mistake::TooFewPoints { k, distinct })
}

pub fn check_at_most(name: &'static str, value: usize, limit: usize) -> Result<()> {
    require(value <= limit, Mistake::PastLimit { name, value, limit })
}

/// For the size of the input, where [`check_at_most`] is for an option.
pub fn check_size(
    count: usize,
    what: &'static str,
    limit: usize,
    remedy: &'static str,
) -> Result<()> {
    require(count <= limit, Mistake::TooMany { count, what, limit, remedy })
}

pub fn check_count(name: &'static str, value: Option<usize>) -> Result<()> {
    require(value != Some(0), Mistake::ZeroCount { name })
}

pub fn check_positive(name: &'static str, value: Option<f64>) -> Result<()> {
    let value = value.unwrap_or(1.0);
    require(value > 0.0 && value.is_finite(), Mistake::NotPositive { name, value })
}

pub fn check_range(name: &'static str, value: f64, most: f64) -> Result<()> {
    require((0.0..=most).contains(&value), Mistake::OutOfRange { name, value, most })
}

/// The choice that goes by `name`.
pub fn look_up<T: Copy>(what: &'static str, name: &str, all: &[(&'static str, T)]) -> Result<T> {
    let found = all.iter().find(|(known, _)| *known == name).map(|&(_, choice)| choice);
    let known = all.iter().map(|&(known, _)| known).collect();
    found.ok_or_else(|| Mistake::UnknownChoice { what, name: name.into(), known }.into())
}

/// For a number of clusters that is to be made of a network's nodes.
pub fn check_nodes(k: usize, nodes: usize) -> Result<()> {
    check_clusters(k).and(require(k <= nodes, Mistake::TooFewNodes { k, nodes }))
}
