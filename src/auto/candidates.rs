//! The graphs that Auto tries, cheapest first. All read one search for neighbours.

use std::f64::consts::SQRT_2;

use super::Survey;
use super::sites::{MOST_SITES, NEIGHBORS};
use crate::spectral::graph::{Affinity, Distinct, KNN_NEIGHBORS, usual_neighbors};
use crate::spectral::space::Space;

/// With fewer neighbours than this, a kNN graph is mostly fragments.
const FEWEST_NEIGHBORS: usize = 4;
/// Gaussian reaches, as shares of the distance to the last of the [`NEIGHBORS`].
const FACTORS: [f64; 3] = [0.3, 0.45, 0.21];
/// The same where all points share one reach.
const SCALES: [f64; 4] = [0.3, 0.45, 0.21, 0.65];
/// Local scaling is dear, so the factors that are tried, times the points, stay within this.
const FACTOR_POINTS: usize = FACTORS.len() * MOST_SITES;
/// Among many points, the ε-graph reaches no further than this multiple of the usual reach.
const AMPLE_REACH: f64 = 2.0;
/// Numbers of neighbours for rows with many copies.
const PAST_COPIES: [usize; 2] = [60, 200];
/// The most neighbours times points, where each site is a bunch of rows.
const MOST_LISTED: usize = 4_000_000;
/// The most links of a graph that is not a kNN graph, in up to four columns.
const MOST_LINKS: f64 = 2e7;

/// The first candidate, which is always affordable, and the others.
pub fn in_order(survey: &Survey, k: usize) -> (Affinity, Vec<Affinity>) {
    let spacing = &survey.spacing;
    let most =
        (MOST_LISTED / spacing.points).min(spacing.points / 2).max(1).min(spacing.points - 1);
    let rows = |sites: usize| (sites * spacing.bunch).min(most);
    let knn = |sites: usize| Affinity::Knn { neighbors: rows(sites) };
    let local = |sites: usize, factor: f64| Affinity::Local { neighbors: rows(sites), factor };
    let usual = usual_neighbors(KNN_NEIGHBORS, spacing.points - 1);
    // As many neighbours as stay on their own side of every gap.
    let first = knn(spacing.own_side.max(FEWEST_NEIGHBORS).min(usual));

    let mut others = vec![knn(usual)];
    let factors = FACTORS.into_iter().take((FACTOR_POINTS / spacing.points).max(1));
    if spacing.rounded {
        // A point's neighbours are mostly its own copies, so all points share one reach.
        others.extend(SCALES.map(|share| Affinity::Rbf { scale: share * spacing.reach / SQRT_2 }));
        // Where that is too dense, enough neighbours reach past the copies.
        others.extend(PAST_COPIES.map(knn));
    }
    // In a table, no other kind of graph parts touching groups better, and all are far dearer.
    if spacing.is_table && k > survey.pieces() {
        others.push(knn(NEIGHBORS));
        others.retain(|&other| other != first);
        return (first, others);
    }
    let mut scaled: Vec<Affinity> = factors.map(|factor| local(NEIGHBORS, factor)).collect();
    // The ε-graph is the cheapest, but is often in fragments. So among few points it comes second.
    let few = spacing.points <= MOST_SITES;
    if let Some(radius) = survey.parting_radius(k) {
        // Any shorter radius gives the same clusters, in more fragments but with fewer links.
        let radius = if few { radius } else { radius.min(AMPLE_REACH * spacing.reach) };
        scaled.insert(usize::from(few), Affinity::Epsilon { radius });
    }
    others.extend(scaled);
    if few {
        // Narrow enough for strands and small groups.
        others.extend([local(FEWEST_NEIGHBORS, 0.5), knn(FEWEST_NEIGHBORS)]);
    }
    others.retain(|&other| other != first);
    others.dedup();
    (first, others)
}

/// Whether the graph is sparse enough to be worth a try.
pub fn is_affordable(space: &Space, affinity: Affinity) -> bool {
    let (points, distinct) = (space.tree.len() as f64, space.copies().count as f64);
    let most = MOST_LINKS / (space.tree.points.dims() as f64 / 4.0).max(1.0);
    if affinity.chosen_neighbors().is_some() || points * points <= most {
        return true;
    }
    // A Gaussian graph weighs many copies of a row only once.
    let shared = matches!(affinity, Affinity::Rbf { .. })
        && Distinct::pays(space.copies().count, space.tree.len());
    space.links(affinity) * if shared { (distinct / points).powi(2) } else { 1.0 } <= most
}
