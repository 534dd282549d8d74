//! Chooses whichever of the graph and `k` the options leave open. `docs/auto.md` has the reasons.
//!
//! A [`ladder`] of graphs from narrow to wide is solved, each as a cheap [`sketch`]. A gap that
//! stays open along the ladder gives `k`, and the [`judge`] picks the graph whose partition is best.

mod judge;
mod ladder;
mod sketch;

use crate::diagnostics::{likeliest_k, suggested_k};
use crate::error::Result;
use crate::graph::Affinity;
use crate::limits;
use crate::options::{Graph, Options, check_distinct};
use crate::session::{Session, Stage};
use crate::words::number;
use judge::Ruling;

/// The eigenvalues that are looked at first.
const FIRST_LOOK: usize = 10;

/// An explicit setting.
#[derive(Clone)]
pub(crate) struct Choice {
    pub affinity: Affinity,
    pub k: usize,
    /// Why this graph, if the options left it open.
    pub reason: Option<String>,
}

pub(crate) fn choose(session: &mut Session, options: &Options) -> Result<Choice> {
    if options.graph != Graph::Auto {
        let affinity = session.resolve(options.graph)?;
        let k = options.given_k().map_or_else(|| k_of_graph(session, affinity, options), Ok)?;
        return Ok(Choice { affinity, k, reason: None });
    }
    let question = (options.given_k(), options.laplacian.is_normalized());
    if let Some((_, choice)) = session.chosen.as_ref().filter(|chosen| chosen.0 == question) {
        return Ok(choice.clone());
    }
    let choice = survey(session, question.0, question.1)?;
    session.chosen = Some((question, choice.clone()));
    Ok(choice)
}

/// With the graph given, its own eigenvalues are all that there is to go by.
fn k_of_graph(session: &mut Session, affinity: Affinity, options: &Options) -> Result<usize> {
    let count = options.eigenvalues.unwrap_or(0).max(FIRST_LOOK);
    let spectrum = session.spectrum(affinity, options.laplacian, count)?;
    let k = suggested_k(&spectrum, count, None).unwrap_or_else(|| likeliest_k(&spectrum));
    Ok(k.min(session.space(1)?.copies().count).min(limits::CLUSTERS))
}

fn survey(session: &mut Session, given: Option<usize>, normalized: bool) -> Result<Choice> {
    let neighbors = ladder::neighbors(session)?;
    session.space(Affinity::Local { neighbors, factor: 1.0 }.neighbors_needed())?;
    session.begin(Stage::Eigenvectors);
    let space = session.space(0)?;
    let distinct = space.copies().count;
    check_distinct(given.unwrap_or(1), distinct)?;
    let n = space.tree.len();
    // A group needs two points, and a gap needs an eigenvalue after it.
    let most = distinct.min(n / 2);
    if given.map_or(most < 2, |k| k == 1 || k == distinct) {
        let reason = "There is only one such partition, so Auto kept to a plain graph.".into();
        let affinity = ladder::plain(space, neighbors);
        return Ok(Choice { affinity, k: given.unwrap_or(1), reason: Some(reason) });
    }
    let range = match given {
        Some(k) => k..=k,
        None => judge::range(ladder::scout(space, neighbors, normalized)?, most),
    };
    let rungs = ladder::climb(space, neighbors, normalized, range.end() + 1)?;
    let ruling = judge::rule(&rungs, range)?;
    Ok(Choice {
        affinity: ruling.graph,
        k: ruling.k,
        reason: Some(reason(&ruling, given.is_none())),
    })
}

fn reason(&Ruling { graph, k, compared, agreeing }: &Ruling, chose_k: bool) -> String {
    let graph = match graph {
        Affinity::Local { neighbors, factor } => {
            format!("local scaling with {neighbors} neighbours and factor {}", number(factor))
        }
        _ => format!("a graph of {} nearest neighbours", graph.neighbors_needed()),
    };
    let count = if chose_k {
        format!("k = {k}, whose gap held up best across them, and ")
    } else {
        String::new()
    };
    let support = match agreeing {
        1 => "no other gives the same partition".into(),
        _ => format!("{agreeing} of the {compared} agree on its partition"),
    };
    format!(
        "Auto compared {compared} graphs and took {count}{graph}, which cut most cleanly; {support}."
    )
}
