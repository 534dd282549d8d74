//! The checks on numbers that several kinds of option share.

use super::error::{Result, ensure};
use super::limits;

pub(crate) fn check_clusters(k: usize) -> Result<()> {
    check_count("k", Some(k)).and(check_at_most("k", k, limits::CLUSTERS))
}

pub(crate) fn check_distinct(k: usize, distinct: usize) -> Result<()> {
    ensure!(
        k <= distinct,
        TooFewPoints,
        "k is {k}, but there {}. Lower k, or add points.",
        match distinct {
            1 => "is only 1 distinct point".to_owned(),
            _ => format!("are only {distinct} distinct points"),
        }
    );
    Ok(())
}

pub(crate) fn check_at_most(name: &str, value: usize, limit: usize) -> Result<()> {
    ensure!(value <= limit, TooLarge, "{name} is {value}, past the limit of {limit}. Lower it.");
    Ok(())
}

pub(crate) fn check_count(name: &str, value: Option<usize>) -> Result<()> {
    ensure!(value != Some(0), BadOption, "{name} is 0. Give a whole number of 1 or more.");
    Ok(())
}

pub(crate) fn check_positive(name: &str, value: Option<f64>) -> Result<()> {
    let value = value.unwrap_or(1.0);
    ensure!(
        value > 0.0 && value.is_finite(),
        BadOption,
        "{name} is {value}. Give a finite number above 0."
    );
    Ok(())
}
