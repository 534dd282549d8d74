//! Chooses whichever of the graph and `k` the options leave open. `docs/auto.md` has the reasons.
//!
//! A [`survey`] of the points' neighbours finds the groups that chance does not explain, and so `k`.
//! Then [`candidates`] for the graph are solved, cheapest first, and scored by how well their
//! clusters fit those groups. The first nearly always does, and its solution is the result's.

mod axes;
mod candidates;
mod gaps;
mod gauge;
pub mod network;
mod odds;
mod outline;
mod profile;
mod regions;
mod rings;
mod sites;
mod spacing;
mod survey;
mod valleys;

pub(crate) use survey::Survey;

use crate::base::Stage;
use crate::base::check::check_distinct;
use crate::base::error::Result;
use crate::base::words::{counted, number};
use crate::judge::{likeliest_k, suggested_k};
use crate::spectral::graph::Affinity;
use crate::spectral::{Cache, Recipe, Settings, labels};

/// How many eigenvalues are looked at for a gap.
const FIRST_LOOK: usize = 10;
/// A later candidate must fit this much better: no less would show, or be worth another solution.
const MARGIN: f64 = 0.01;
/// Where groups touch, the outline is itself rough. The margin grows by this part of its roughness.
const ROUGH: f64 = 0.3;
/// After the second, each try must promise more: by the root of the eigenvectors' cells, over this.
const PATIENCE: f64 = 8e3;
/// A fit that falls this far short is worth any wait.
const POOR: f64 = 0.12;

/// An explicit setting.
pub(crate) struct Choice {
    pub affinity: Affinity,
    pub k: usize,
    /// Whether its clusters are the survey's groups.
    pub fits: bool,
    pub reason: String,
}

/// Surveys the points as the cache measures them.
pub(crate) fn survey(cache: &mut Cache) -> Result<Survey> {
    Survey::of(cache.space(sites::neighbors_needed(cache.len()))?)
}

/// The graph, and `k` within what the settings allow.
pub(crate) fn choose(cache: &mut Cache, settings: &Settings, survey: &Survey) -> Result<Choice> {
    let allowed = settings.allowed_k();
    let distinct = cache.space(1)?.copies().count;
    check_distinct(*allowed.start(), distinct)?;
    let found = [survey.k()].into_iter().chain(survey.alternatives()).find(|k| allowed.contains(k));
    let k = found.unwrap_or(survey.k().clamp(*allowed.start(), *allowed.end())).min(distinct);

    let outline = survey.outline(k);
    let margin = MARGIN + ROUGH * outline.roughness();
    let price = ((cache.len() * k.max(FIRST_LOOK)) as f64).sqrt() / PATIENCE;
    let mut trial = |affinity: Affinity| -> Result<Option<(f64, f64)>> {
        if !candidates::is_affordable(cache.space(affinity.neighbors_needed())?, affinity) {
            return Ok(None);
        }
        let recipe = settings.recipe(affinity);
        let spectrum = cache.spectrum(
            recipe,
            settings.laplacian,
            settings.with_usual_eigenvalues().solved(k),
        )?;
        let _stage = cache.begin(Stage::Labels);
        let embedding = spectrum.embedding(k, settings.laplacian);
        let labels = labels::assign(Some(cache.space(1)?), &spectrum.pieces, &embedding, 0);
        let fit = outline.fit(&labels.part_of);
        // A graph in fragments has no eigenvalues worth showing, so it must earn its place.
        let shattered = spectrum.pieces.count > k.max(survey.pieces());
        Ok(Some((fit, if shattered { fit - 1.5 * margin } else { fit })))
    };
    let (mut affinity, others) = candidates::in_order(survey, k);
    let (mut fit, mut score) = trial(affinity)?.unwrap_or_default();
    for (tries, other) in (0u32..).zip(others) {
        if score + margin + (f64::from(tries) * price).min(POOR) >= 1.0 {
            break;
        }
        // The first candidate stands if another cannot be solved.
        if let Ok(Some(better)) = trial(other)
            && better.1 > score + margin
        {
            (affinity, (fit, score)) = (other, better);
        }
    }
    let fits = outline.is_fitted(fit);
    Ok(Choice { affinity, k, fits, reason: reason(survey, affinity, k, fits) })
}

/// With the graph given, its own eigenvalues say what `k` is.
pub(crate) fn k_of_graph(cache: &mut Cache, recipe: Recipe, settings: &Settings) -> Result<usize> {
    let (least, most) = settings.allowed_k().into_inner();
    let count = settings.eigenvalues.unwrap_or(0).max(least - 1 + FIRST_LOOK);
    let spectrum = cache.spectrum(recipe, settings.laplacian, count)?;
    let clear = suggested_k(&spectrum, count, None).filter(|&k| k >= least);
    let k = clear
        .filter(|&k| k <= most || k >= count)
        .unwrap_or_else(|| likeliest_k(&spectrum, least..=most));
    Ok(k.min(cache.space(1)?.copies().count).clamp(least, most))
}

fn reason(survey: &Survey, affinity: Affinity, k: usize, fits: bool) -> String {
    let graph = match affinity {
        Affinity::Knn { neighbors } => {
            format!("links to {}", counted(neighbors, "nearest neighbour"))
        }
        _ => {
            let descriptor = affinity.describe();
            let (parameter, value) = descriptor.parameter;
            format!("{} ({parameter} {})", descriptor.name, number(value))
        }
    };
    let (groups, pieces) = (survey.k(), survey.pieces());
    let seen = match pieces {
        _ if groups == 1 => "no gap or thin place beyond chance".to_owned(),
        1 => format!("{groups} groups that touch"),
        _ if pieces == groups => format!("{groups} groups with empty gaps between them"),
        _ => format!("{groups} groups, some of which touch"),
    };
    match (k, fits) {
        (1, _) => format!("Auto saw {seen}, and kept to {graph}."),
        (_, true) if k == groups => {
            format!("Auto saw {seen}, and chose {graph}, which finds them.")
        }
        _ => format!("Auto saw {seen}, and chose {graph} as the best fit for k = {k}."),
    }
}
