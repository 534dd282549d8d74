//! Chooses whichever of the graph and `k` the options leave open. `docs/auto.md` has the reasons.
//!
//! A [`ladder`] of graphs of several [`widths`] is solved, each as a cheap [`sketch`]. A gap that
//! stays open along the ladder gives `k`, and the [`judge`] picks the graph whose partition is best.
//! Where no gap lasts, one much narrower graph may still find [`strands`].

mod judge;
mod ladder;
pub mod network;
mod sketch;
mod strands;
mod widths;

use crate::base::Stage;
use crate::base::check::check_distinct;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::words::number;
use crate::judge::{likeliest_k, suggested_k};
use crate::spectral::graph::{Affinity, Graph};
use crate::spectral::{Cache, Settings};
use judge::Ruling;
use ladder::Ladder;
use widths::Widths;

/// The eigenvalues that are looked at first.
const FIRST_LOOK: usize = 10;
/// The most clusters whose gap is looked for.
const MOST_CLUSTERS: usize = 64;

/// An explicit setting.
#[derive(Clone)]
pub(crate) struct Choice {
    pub affinity: Affinity,
    pub k: usize,
    /// Why this graph, if the options left it open.
    pub reason: Option<String>,
    /// The values of `k` whose gap did not hold across the graphs compared.
    pub fleeting: Vec<usize>,
}

pub(crate) fn choose(cache: &mut Cache, options: &Settings) -> Result<Choice> {
    if options.graph != Graph::Auto {
        let affinity = cache.resolve(options.graph)?;
        let k = options.given_k().map_or_else(|| k_of_graph(cache, affinity, options), Ok)?;
        return Ok(Choice { affinity, k, reason: None, fleeting: Vec::new() });
    }
    survey(cache, options.given_k(), options.laplacian.is_normalized())
}

/// With the graph given, its own eigenvalues are all that there is to go by.
fn k_of_graph(cache: &mut Cache, affinity: Affinity, options: &Settings) -> Result<usize> {
    let count = options.eigenvalues.unwrap_or(0).max(FIRST_LOOK);
    let spectrum = cache.spectrum(affinity, options.laplacian, count)?;
    let k = suggested_k(&spectrum, count, None).unwrap_or_else(|| likeliest_k(&spectrum));
    Ok(k.min(cache.space(1)?.copies().count).min(limits::CLUSTERS))
}

fn survey(cache: &mut Cache, given: Option<usize>, normalized: bool) -> Result<Choice> {
    let widths = Widths::of(cache)?;
    cache.begin(Stage::Eigenvectors);
    let space = cache.space(1)?;
    let distinct = space.copies().count;
    check_distinct(given.unwrap_or(1), distinct)?;
    let n = space.tree.len();
    // A group needs two points, and a gap needs an eigenvalue after it.
    let most = distinct.min(n / 2);
    if given.map_or(most < 2, |k| k == 1 || k == distinct) {
        let reason = "There is only one such partition, so Auto kept to a plain graph.".into();
        let affinity = ladder::plain(space, &widths);
        return Ok(Choice {
            affinity,
            k: given.unwrap_or(1),
            reason: Some(reason),
            fleeting: Vec::new(),
        });
    }
    let range = match given {
        Some(k) => k..=k,
        None => {
            // The scout sees only a sample, so the ladder looks a little past its guess.
            let scouted = ladder::scout(space, &widths, normalized)?;
            2..=(scouted + scouted / 8).max(FIRST_LOOK).min(most)
        }
    };
    let mut ladder = Ladder::new(space, &widths, normalized, range.end() + 1)?;
    let beyond = |&(_, pieces): &(_, usize)| given.is_none() && pieces > *range.end();
    if let Some((affinity, pieces)) = ladder.fewest_pieces().filter(beyond) {
        let reason =
            format!("Every graph that Auto compared falls into {pieces} separate pieces or more.");
        return Ok(Choice {
            affinity,
            k: pieces.min(limits::CLUSTERS),
            reason: Some(reason),
            fleeting: Vec::new(),
        });
    }
    let ruling = judge::rule(&mut ladder, range.clone())?;
    let fleeting = ladder.fleeting();
    if fleeting.contains(&ruling.k())
        && let Some((affinity, k)) = strands::find(&ladder, range)?
    {
        let reason = format!(
            "Auto chose {}: the points form {k} thin strands side by side, which the wider graphs join.",
            describe(affinity)
        );
        let fleeting = (2..=limits::CLUSTERS).filter(|&other| other != k).collect();
        return Ok(Choice { affinity, k, reason: Some(reason), fleeting });
    }
    let reason = Some(reason(&ruling, given.is_none()));
    Ok(Choice { affinity: ruling.graph(), k: ruling.k(), reason, fleeting })
}

fn describe(graph: Affinity) -> String {
    match graph {
        Affinity::Local { neighbors, factor } => {
            format!("local scaling ({neighbors} neighbours, factor {})", number(factor))
        }
        Affinity::Rbf { scale } => format!("a Gaussian graph (s = {})", number(scale)),
        Affinity::Knn { neighbors } => format!("links to {neighbors} nearest neighbours"),
        other => other.describe().name.into(),
    }
}

fn reason(ruling: &Ruling, chose_k: bool) -> String {
    let graph = describe(ruling.graph());
    let k = if chose_k {
        format!("k = {}, whose gap held up best, and ", ruling.k())
    } else {
        String::new()
    };
    let (agreeing, compared) = ruling.support();
    format!(
        "Auto chose {k}{graph}, which cut most cleanly; {agreeing} of the {compared} graphs it compared gave this partition."
    )
}
