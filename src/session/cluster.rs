//! The whole method: points → neighbours → graph → eigenpairs → embedding → labels → diagnostics.

use std::rc::Rc;

use super::approximate::{nystrom, subsample};
use super::planner::Basis;
use super::{Plan, Session};
use crate::base::check::check_distinct;
use crate::base::error::Result;
use crate::base::{Stage, limits};
use crate::judge::{Clustering, Finding, Notice, clear_gaps, findings, strays_gap, suggested_k};
use crate::spectral::graph::Graph;
use crate::spectral::options::Options;
use crate::spectral::{Method, labels};

/// The most alternatives worth listing.
const ALTERNATIVES: usize = 3;

/// With `rough`, a large Gaussian graph is solved only as well as a picture needs.
pub(super) fn run(session: &mut Session, options: &Options, rough: bool) -> Result<Clustering> {
    let settings = session.settings(options)?;
    let cache = &mut session.cache;
    if let Method::Subsample(size) = settings.method() {
        return subsample::cluster(cache.points()?, size, options);
    }
    if settings.method() == Method::Exact {
        cache.require_room(settings.solved(*settings.allowed_k().start()))?;
    }
    let Plan { recipe, k, reason, basis } = session.planner.plan(cache, &settings)?;
    if let Some(space) = cache.graph(recipe)?.geometry() {
        check_distinct(k, space.copies().count)?;
    }
    let mut approximate = settings.method() != Method::Exact;
    let spectrum = match (settings.method(), recipe.affinity) {
        (Method::Nystrom(landmarks), Some(affinity)) => {
            Rc::new(nystrom::spectrum(cache, affinity, k, landmarks, &settings)?)
        }
        _ if rough => {
            let (spectrum, matrix) =
                cache.rough_spectrum(recipe, settings.laplacian, settings.solved(k))?;
            approximate = matrix.rough;
            spectrum
        }
        _ => cache.spectrum(recipe, settings.laplacian, settings.solved(k))?,
    };
    let _stage = cache.begin(Stage::Labels);
    let embedding = spectrum.embedding(k, settings.laplacian);
    let space = cache.graph(recipe)?.geometry();
    let labels = labels::assign(space, &spectrum.pieces, &embedding, settings.seed);
    let sizes = labels.sizes();
    let eigenvalues = spectrum.values[..settings.reported(k).min(spectrum.values.len())].to_vec();

    let chosen_k = settings.given_k().is_none().then_some(k);
    let mut findings = findings(cache, recipe.affinity, &spectrum, &sizes)?;
    let gaps = clear_gaps(&spectrum, eigenvalues.len());
    let (suggested_k, mut alternatives) = match basis {
        Basis::Eigenvalues => {
            let suggested_k = suggested_k(&spectrum, eigenvalues.len(), chosen_k);
            let strays = strays_gap(&spectrum, eigenvalues.len()).filter(|_| suggested_k.is_none());
            findings.extend(strays.map(|k| Finding::Strays { k }));
            let others = gaps.into_iter().filter(|&gap| Some(gap) != suggested_k);
            (suggested_k, suggested_k.into_iter().chain(others).collect())
        }
        Basis::Survey { survey, fits } => {
            let groups = survey.k();
            // Fragments and small clusters are no news where Auto meant to make them.
            findings.retain(|finding| match finding {
                Finding::Fragmented { .. } => survey.pieces() > k,
                Finding::TinyCluster { .. } => !fits || k > groups,
                _ => true,
            });
            let clear =
                (survey.sure() == groups || gaps.contains(&groups)) && (fits || k != groups);
            let suggested_k = (clear && (2..=limits::CLUSTERS).contains(&groups)).then_some(groups);
            (suggested_k, [groups].into_iter().chain(survey.alternatives()).collect())
        }
        Basis::Network { gap, alternatives } => (gap, alternatives),
    };
    alternatives.retain(|&other| other != k && other <= limits::CLUSTERS);
    alternatives.truncate(ALTERNATIVES);
    let weak = chosen_k.filter(|&k| k > 1 && suggested_k != Some(k));
    findings.extend(weak.map(|k| Finding::WeakEvidence { k }));
    Ok(Clustering {
        labels: labels.part_of,
        sizes,
        k,
        suggested_k,
        alternatives,
        eigenvalues,
        embedding: embedding.into_data(),
        graph: recipe.affinity.map_or(Graph::Auto, Graph::from),
        metric: settings.metric,
        regularize: recipe.regularize,
        laplacian: settings.laplacian,
        approximate,
        notices: findings.into_iter().map(Notice::from).collect(),
        reason,
    })
}
