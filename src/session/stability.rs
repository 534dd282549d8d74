//! Whether the clusters come back when part of the input is left out (Hennig, 2007).

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::{Session, cluster};
use crate::base::Partition;
use crate::base::check::{check_at_most, check_count};
use crate::base::error::Result;
use crate::data::input::Input;
use crate::data::network::Network;
use crate::judge::{Clustering, Stability, overlaps};
use crate::spectral::Cache;
use crate::spectral::graph::{Graph, Reach};
use crate::spectral::options::{Clusters, Options, Regularize};

/// The share of the points, or of a network's links, that each round keeps.
const KEPT: f64 = 0.8;
/// About the most points in a round.
const MOST_POINTS: f64 = 3000.0;
/// A cluster is thinned no further than this, unless [`KEPT`] leaves fewer.
const FEWEST: f64 = 40.0;
const ROUNDS: usize = 10;
const MOST_ROUNDS: usize = 1000;

/// The settings of [`Session::stability`].
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct StabilityOptions {
    /// How many samples to cluster: 10 by default. Each takes as long as a run on up to 3,000 points.
    pub rounds: Option<usize>,
    /// Seeds the samples.
    pub seed: u64,
}

pub(super) fn run(
    session: &mut Session,
    result: &Clustering,
    options: &StabilityOptions,
) -> Result<Stability> {
    check_count("rounds", options.rounds)?;
    let rounds = options.rounds.unwrap_or(ROUNDS);
    check_at_most("rounds", rounds, MOST_ROUNDS)?;
    let clusters = result.clusters(session.cache.len())?;
    session.cache.measure(result.metric)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let mut means = vec![0.0; clusters.count];
    for _ in 0..rounds {
        let (rows, input): (Vec<u32>, Input) = match session.cache.network() {
            Some(network) => {
                ((0..network.len() as u32).collect(), thinned(network, &mut rng)?.into())
            }
            None => {
                let rows = sample(&clusters, &mut rng);
                let points = session.cache.points()?.select(&rows);
                (rows, points.into())
            }
        };
        let mut sample = Session::new(input);
        let options = same_question(session, &mut sample.cache, result)?;
        let labels = cluster::run(&mut sample, &options, false)?.labels;
        let overlaps = overlaps(&clusters.select(&rows), &labels, &vec![1.0; rows.len()]);
        means.iter_mut().zip(overlaps).for_each(|(mean, overlap)| *mean += overlap / rounds as f64);
    }
    let points = means.iter().zip(clusters.sizes()).map(|(mean, size)| mean * f64::from(size));
    let overall = points.sum::<f64>() / clusters.part_of.len() as f64;
    let share = |value: f64| value.min(1.0);
    Ok(Stability {
        overall: share(overall),
        clusters: means.into_iter().map(share).collect(),
        rounds,
    })
}

/// The options that ask of a sample what the result asked of all. What Auto chose, it chooses again.
fn same_question(all: &mut Session, sample: &mut Cache, result: &Clustering) -> Result<Options> {
    let k = result.sizes.len();
    let regularize = Regularize::Exactly(result.regularize);
    let same = Options {
        k: Clusters::Exactly(k),
        laplacian: result.laplacian,
        regularize,
        ..Options::default()
    };
    if sample.network().is_some() {
        return Ok(same);
    }
    let k = Clusters::Exactly(k.min(sample.space(1)?.copies().count));
    if result.reason.is_some() {
        let found = all.planner.survey(&mut all.cache, result.metric)?.k() == result.sizes.len();
        return Ok(Options { k: if found { Clusters::Auto } else { k }, ..same });
    }
    result.graph.check()?;
    let affinity = all.cache.resolve(result.graph)?;
    // Fewer points lie further apart.
    let graph: Graph = match affinity.describe().reach {
        Reach::Fixed(_) => affinity.widened(sample.neighbor_scale()? / all.cache.neighbor_scale()?),
        Reach::Neighbor { .. } => affinity.into(),
    };
    Ok(Options { k, graph, ..same })
}

/// Some rows of every cluster, ascending.
fn sample(clusters: &Partition, rng: &mut Xoshiro256PlusPlus) -> Vec<u32> {
    let share = MOST_POINTS / clusters.part_of.len() as f64;
    let members = clusters.members();
    let mut rows = Vec::new();
    for members in members.iter() {
        let size = members.len() as f64;
        let kept = (share * size).max(FEWEST).min(KEPT * size).ceil() as usize;
        rows.extend_from_slice(members.to_vec().partial_shuffle(rng, kept).0);
    }
    rows.sort_unstable();
    rows
}

/// Each link stays by chance. A node's strongest always does, or nothing would say where it belongs.
fn thinned(network: &Network, rng: &mut Xoshiro256PlusPlus) -> Result<Network> {
    let strongest = |node: u32| {
        let links = network.neighbors(node as usize).iter();
        links.max_by(|a, b| a.1.total_cmp(&b.1)).map(|link| link.0)
    };
    let strongest: Vec<_> = (0..network.len() as u32).map(strongest).collect();
    let mut links = Vec::new();
    for a in 0..network.len() as u32 {
        for &(b, weight) in network.neighbors(a as usize).iter().filter(|link| link.0 > a) {
            let needed = strongest[a as usize] == Some(b) || strongest[b as usize] == Some(a);
            links.extend((needed || rng.random_bool(KEPT)).then_some((a, b, weight)));
        }
    }
    Network::new(network.len(), &links)
}
