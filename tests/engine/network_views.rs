//! What is shown of a network: its matrices, its cuts, k-means on its rows, and its layout.

use proptest::prelude::*;
use proptest::sample::select;
use spectral_playground::explain::{TwoWay, kmeans_steps, layout, network_kmeans_steps};
use spectral_playground::textbook::{self, Matrix};
use spectral_playground::{
    BlockModel, Graph, KMeansOptions, KnownNetwork, Laplacian, Network, Options, Points, Session,
    kmeans, kmeans_of_network,
};

use crate::clouds::{Cloud, cloud};
use crate::laws::config;
use crate::network_laws::{Family, LAPLACIANS, adjacency, amounts, asking, network, networks};
use crate::{agreement, dense, options};

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-11 + 1e-6 * expected.abs(), "{found}, not {expected}");
}

fn assert_cuts(two_way: &TwoWay, weights: &Matrix) {
    let (n, degrees) = (weights.nrows(), textbook::degrees(weights));
    let order: Vec<usize> = two_way.order.iter().map(|&node| node as usize).collect();
    assert!(order.iter().map(|&node| two_way.values[node]).is_sorted());
    for size in 1..n {
        let (left, right) = order.split_at(size);
        let cut = weights.select_rows(left).select_columns(right).sum();
        let [own, other] = [left, right].map(|side| degrees.select_rows(side).sum());
        let over = |volume: f64| if cut > 0.0 { cut / volume } else { 0.0 };
        assert_near(two_way.cut[size - 1], cut);
        assert_near(two_way.ratio_cut[size - 1], over(size as f64) + over((n - size) as f64));
        assert_near(two_way.normalized[size - 1], over(own) + over(other));
        assert_near(two_way.conductance[size - 1], over(own.min(other)));
    }
    let best = two_way.conductance[two_way.best - 1];
    assert!(two_way.conductance.iter().all(|&other| best <= other));
    assert!(two_way.lower <= best * (1.0 + 1e-4) && best <= two_way.upper, "{two_way:?}");
}

fn rows(network: &Network) -> Points {
    Points::new(adjacency(network).as_slice().to_vec(), network.len()).unwrap()
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_threshold_has_its_cuts_within_cheegers_bounds((family, n, decades, seed) in networks(100), amount in amounts()) {
        let network = network(family, n, decades, seed);
        let two_way = Session::new(&network).two_way(&asking(2, Laplacian::Symmetric, amount));
        assert_cuts(&two_way.unwrap(), &textbook::regularized(&adjacency(&network), amount));
    }

    #[test]
    fn so_has_every_threshold_among_points(
        kind in select(&[Cloud::Blobs, Cloud::Densities, Cloud::Curve, Cloud::Uniform][..]),
        graph in select(vec![Graph::rbf(0.7), Graph::local(7, 1.0), Graph::mutual(5), Graph::epsilon(1.0)]),
        seed in 0..1000u64,
    ) {
        let points = cloud(kind, 80, 2, seed);
        let two_way = Session::new(&points).two_way(&options(2, graph)).unwrap();
        assert_cuts(&two_way, &dense::weights(&points, graph));
    }

    #[test]
    fn the_pictures_are_of_the_regularised_graph(
        (family, n, decades, seed) in networks(100),
        laplacian in select(&LAPLACIANS[..]),
        amount in amounts(),
    ) {
        let network = network(family, n, decades, seed);
        let (n, options) = (network.len(), asking(2, laplacian, amount));
        let weights = textbook::regularized(&adjacency(&network), amount);
        let degrees = textbook::degrees(&weights);
        let mut expected = textbook::laplacian(&weights, &degrees, laplacian);
        if laplacian == Laplacian::RandomWalk {
            let walk = |i: usize, j: usize, entry: f64| if entry == 0.0 { 0.0 } else { entry * (degrees[j] / degrees[i]).sqrt() };
            expected = expected.map_with_location(walk);
        }
        let mut session = Session::new(&network);
        let maps = session.heat_maps(&options, None).unwrap();
        for (i, j) in (0..n).flat_map(|i| (0..n).map(move |j| (i, j))) {
            assert_near(maps.weights[i * n + j], weights[(i, j)]);
            assert_near(maps.laplacian[i * n + j] + maps.diagonal[i] * f64::from(i == j), expected[(i, j)]);
        }
        let probe = session.probe(&options, 1, Some(0)).unwrap();
        assert_near(probe.degree, degrees[1]);
        assert_near(probe.pair.unwrap().weight, weights[(1, 0)]);
        prop_assert_eq!(session.edges(&options).unwrap().weights.len(), network.link_count());
    }

    #[test]
    fn kmeans_ends_with_each_row_at_its_nearest_mean((family, n, decades, seed) in networks(100), k in 1..6usize) {
        let network = network(family, n, decades.min(1.0), seed);
        let result = kmeans_of_network(&network, &KMeansOptions::new(k)).unwrap();
        let rows = adjacency(&network);
        let mean = |cluster: u32| {
            let members: Vec<usize> = (0..network.len()).filter(|&node| result.labels[node] == cluster).collect();
            rows.select_rows(&members).row_mean()
        };
        let means: Vec<_> = (0..k as u32).map(mean).collect();
        let mut inertia = 0.0;
        for (row, &label) in rows.row_iter().zip(&result.labels) {
            let own = (row - &means[label as usize]).norm_squared();
            prop_assert!(means.iter().all(|mean| own <= (row - mean).norm_squared() + 1e-9));
            inertia += own;
        }
        assert_near(result.inertia, inertia);
    }

    #[test]
    fn a_layout_keeps_nodes_apart_and_in_view((family, n, decades, seed) in networks(100)) {
        let network = network(family, n, decades, seed);
        let mut distances = textbook::distances(&layout(&network).unwrap());
        prop_assert!(distances.max() < 8.0 * (network.len() as f64).sqrt());
        distances.fill_diagonal(f64::INFINITY);
        prop_assert!(distances.min() > 0.3, "{}", distances.min());
    }
}

#[test]
fn the_two_triangles_are_as_worked_by_hand() {
    let mut session = Session::new(KnownNetwork::triangles().unwrap().network);
    let options = Options::default();
    let two_way = session.two_way(&options).unwrap();
    assert_eq!((two_way.sign, two_way.best, two_way.cut[2]), (3, 3, 1.0));
    assert_near(two_way.ratio_cut[2], 2.0 / 3.0);
    assert_near(two_way.conductance[2], 1.0 / 7.0);
    assert_near(two_way.lambda2, (11.0 - 73f64.sqrt()) / 12.0);
    let labels = [0, 0, 0, 1, 1, 1];
    assert_near(session.cut(&options, &labels).unwrap().normalized, 2.0 / 7.0);
    let ink = session.ink(&options, 0, &labels).unwrap();
    assert!(ink.complete && (ink.moments.last().unwrap().leaked - 0.5).abs() < 1e-3);
}

#[test]
fn kmeans_on_sparse_rows_does_as_well_as_on_dense_ones() {
    let network = KnownNetwork::karate().unwrap().network;
    let dense = kmeans(&rows(&network), &KMeansOptions::new(2)).unwrap();
    let sparse = kmeans_of_network(&network, &KMeansOptions::new(2)).unwrap();
    assert!(sparse.inertia <= dense.inertia + 1e-9);
}

#[test]
fn each_half_of_a_round_lowers_the_sum_of_squares() {
    let network = network(Family::Blocks, 90, 0.0, 0);
    let plotted = layout(&network).unwrap();
    for run in [
        network_kmeans_steps(&network, &plotted, 3, 1),
        kmeans_steps(&rows(&network), &plotted, 3, 1),
    ] {
        let rounds = run.unwrap().rounds;
        let sums: Vec<f64> =
            rounds.iter().flat_map(|round| [round.inertia, round.moved_inertia]).collect();
        assert!(sums[1] < sums[0] && sums.is_sorted_by(|a, b| *b <= a + 1e-9), "{sums:?}");
        assert_near(sums[sums.len() - 1], sums[sums.len() - 2]);
    }
}

#[test]
fn a_layout_shows_the_groups_and_holds_still_while_links_move() {
    let draw = |mixing| {
        let known = BlockModel { mixing, ..BlockModel::default() }.generate().unwrap();
        (layout(&known.network).unwrap(), known.labels)
    };
    let ((before, truth), (after, _)) = (draw(0.15), draw(0.16));
    assert!(agreement(&kmeans(&before, &KMeansOptions::new(3)).unwrap().labels, &truth) > 0.9);
    let moves = before.data().iter().zip(after.data()).map(|(a, b)| (a - b).abs());
    assert!(moves.sum::<f64>() / 600.0 < 1.0);
}
