//! Networks against the dense definition, on the families that trouble eigensolvers.

use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spectral_playground::textbook::{self, Matrix};
use spectral_playground::{
    BlockModel, Graph, Laplacian, Network, Options, Regularize, Session, cluster,
};

use crate::clouds::{CLOUDS, cloud};
use crate::laws::config;
use crate::{assert_exact, dense, options};

pub const LAPLACIANS: [Laplacian; 3] =
    [Laplacian::Symmetric, Laplacian::RandomWalk, Laplacian::Unnormalized];

#[derive(Clone, Copy, Debug)]
pub enum Family {
    Path,
    Star,
    Hypercube,
    Grid,
    Tree,
    /// Preferential attachment.
    Hubs,
    Blocks,
    /// So few random links that there are small pieces and unlinked nodes.
    Sparse,
    /// Equal cliques in a ring, so that eigenvalues repeat.
    Cliques,
}

const FAMILIES: [Family; 9] = {
    use Family::*;
    [Path, Star, Hypercube, Grid, Tree, Hubs, Blocks, Sparse, Cliques]
};

/// About `n` nodes, with weights spread over so many `decades`.
pub fn network(family: Family, n: u32, decades: f64, seed: u32) -> Network {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let n = if let Family::Hypercube = family { 1 << n.ilog2() } else { n };
    let (side, mut pairs) = (n.isqrt(), Vec::new());
    for node in 1..n {
        let earlier: Vec<u32> = match family {
            Family::Path => vec![node - 1],
            Family::Star => vec![0],
            Family::Hypercube => {
                (0..n.ilog2()).map(|bit| node ^ 1 << bit).filter(|&other| other < node).collect()
            }
            Family::Grid => node
                .checked_sub(side)
                .into_iter()
                .chain((node % side > 0).then(|| node - 1))
                .collect(),
            Family::Tree => vec![rng.random_range(0..node)],
            Family::Hubs if node == 1 => vec![0],
            Family::Hubs => {
                let end = |_| {
                    let pair: [u32; 2] = pairs[rng.random_range(0..pairs.len() as u32) as usize];
                    pair[usize::from(rng.random_bool(0.7))]
                };
                (0..2).map(end).collect()
            }
            Family::Blocks => Vec::new(),
            Family::Sparse => {
                rng.random_bool(0.9).then(|| rng.random_range(0..n)).into_iter().collect()
            }
            Family::Cliques if node % 5 == 0 => vec![node - 1],
            Family::Cliques => {
                (node - node % 5..node).chain((node == n - 1).then_some(0)).collect()
            }
        };
        pairs.extend(earlier.into_iter().map(|other| [node, other]));
    }
    if let Family::Blocks = family {
        let model = BlockModel { n: n as usize, seed, ..BlockModel::default() };
        pairs.extend(model.generate().unwrap().network.links().map(|(a, b, _)| [a, b]));
    }
    let weigh = |[a, b]: [u32; 2]| (a, b, 10f64.powf(decades * (rng.random::<f64>() - 0.5)));
    Network::new(n as usize, &pairs.into_iter().map(weigh).collect::<Vec<_>>()).unwrap()
}

pub fn networks(most: u32) -> impl Strategy<Value = (Family, u32, f64, u32)> {
    (
        select(&FAMILIES[..]),
        prop_oneof![8..60u32, 60..most],
        select(&[0.0, 0.0, 1.0, 6.0][..]),
        0..1000u32,
    )
}

pub fn amounts() -> impl Strategy<Value = f64> {
    select(&[0.0, 0.0, 1e-6, 0.04, 0.1, 3.0][..])
}

pub fn adjacency(network: &Network) -> Matrix {
    let mut weights = Matrix::zeros(network.len(), network.len());
    for (a, b, weight) in network.links() {
        weights[(a as usize, b as usize)] = weight;
    }
    &weights + weights.transpose()
}

pub fn asking(k: usize, laplacian: Laplacian, amount: f64) -> Options {
    Options { laplacian, regularize: Regularize::Exactly(amount), ..options(k, Graph::Auto) }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn eigenpairs_are_those_of_the_dense_definition(
        (family, n, decades, seed) in networks(520),
        laplacian in select(&LAPLACIANS[..]),
        amount in amounts(),
        count in select(&[2, 4, 10, 10, 25usize][..]),
    ) {
        let mut session = Session::new(network(family, n, decades, seed));
        let options = Options { eigenvalues: Some(count), ..asking(2, laplacian, amount) };
        let result = session.cluster(&options).unwrap();
        let weights = textbook::regularized(&adjacency(&network(family, n, decades, seed)), amount);
        let expected = dense::of_weights(&weights, laplacian);
        assert_exact(&result.eigenvalues, &expected[..count.min(expected.len())], "network");

        let matrix = textbook::laplacian(&weights, &textbook::degrees(&weights), laplacian);
        let vectors = Matrix::from_vec(weights.nrows(), result.eigenvalues.len(), session.eigenvectors(&options).unwrap().concat());
        let identity = Matrix::identity(vectors.ncols(), vectors.ncols());
        prop_assert!((vectors.tr_mul(&vectors) - identity).amax() < 0.01);
        let quotients = vectors.tr_mul(&(&matrix * &vectors)).diagonal();
        for (quotient, value) in quotients.iter().zip(&result.eigenvalues) {
            prop_assert!((quotient - value).abs() <= 0.01 * value + 1e-9, "{quotient} for {value}");
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn points_are_regularised_as_networks_are(
        (kind, n, dims) in (select(&CLOUDS[..]), 20..400usize, 1..5usize),
        graph in select(vec![Graph::Rbf { scale: None, gamma: None }, Graph::local(7, 2.0), Graph::knn(5)]),
        laplacian in select(&LAPLACIANS[..]),
        amount in select(&[1e-4, 0.04, 2.0][..]),
    ) {
        let points = cloud(kind, n, dims, 0);
        let result = cluster(&points, &Options { graph, ..asking(2, laplacian, amount) }).unwrap();
        let weights = textbook::regularized(&dense::weights(&points, result.graph), amount);
        assert_exact(&result.eigenvalues, &dense::of_weights(&weights, laplacian)[..10], "points");
    }

    #[test]
    fn what_auto_reports_gives_the_same_labels((family, n, decades, seed) in networks(150), laplacian in select(&LAPLACIANS[..])) {
        let network = network(family, n, decades, seed);
        let chosen = cluster(&network, &Options { laplacian, ..Options::default() }).unwrap();
        let again = cluster(&network, &asking(chosen.k, laplacian, chosen.regularize)).unwrap();
        prop_assert_eq!(chosen.labels, again.labels);
        prop_assert!(!chosen.sizes.contains(&0));
    }
}
