//! Networks as input: what is tidied, what is refused, and what Auto makes of them.

use spectral_playground::{
    BlockModel, Clustering, Clusters, ErrorCode, Finding, GenerateOptions, Graph, KnownNetwork,
    Metric, Network, NoticeCode, Options, Regularize, Remedy, Session, Shape, SweepOptions,
    VerdictCode, cluster, generate, stages, sweep,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{agreement, assert_exact, options};

fn findings(network: &Network) -> Vec<Finding> {
    let notices = cluster(network, &options(1, Graph::Auto)).unwrap().notices;
    notices.iter().map(|notice| notice.finding).collect()
}

fn plain(k: usize) -> Options {
    Options { regularize: Regularize::Exactly(0.0), ..options(k, Graph::Auto) }
}

fn by_default(network: &Network) -> Clustering {
    cluster(network, &Options::default()).unwrap()
}

#[test]
fn repeats_add_up_the_larger_direction_counts_and_self_links_go() {
    let links = [(0, 1, 1.0), (0, 1, 2.0), (1, 0, 2.5), (2, 1, 4.0), (2, 2, 9.0), (0, 2, 0.0)];
    let network = Network::new(3, &links).unwrap();
    assert_eq!(network.links().collect::<Vec<_>>(), [(0, 1, 3.0), (1, 2, 4.0)]);
    let count = 1;
    assert_eq!(
        findings(&network),
        [
            Finding::RepeatedLinks { count },
            Finding::TwoWayLinks { count },
            Finding::SelfLinks { count }
        ]
    );
}

#[test]
fn names_and_matrices_give_the_same_network() {
    let listed = Network::new(3, &[(0, 1, 3.0), (1, 2, 4.0)]).unwrap();
    assert_eq!(
        Network::named(&["c", "a", "b"], &[("c", "a", 3.0), ("b", "a", 4.0)]).unwrap(),
        listed
    );
    assert_eq!(
        Network::from_affinity(&[[0., 3., 0.], [3., 0., 4.], [0., 4., 0.]]).unwrap(),
        listed
    );
    let lopsided = Network::from_affinity(&[[0., 3., 0.], [3., 0., 1.], [0., 4., 0.]]).unwrap();
    assert!(lopsided.links().eq(listed.links()));
    assert_eq!(findings(&lopsided), [Finding::TwoWayLinks { count: 1 }]);
}

#[test]
fn mistakes_are_refused_by_name() {
    let pair = Network::new(2, &[(0, 1, 1.0)]).unwrap();
    let asking = |options| cluster(&pair, &options).err();
    for (error, code, words) in [
        (Network::new(0, &[]).err(), ErrorCode::NoPoints, "no nodes"),
        (Network::new(200_001, &[]).err(), ErrorCode::TooLarge, "200001 nodes"),
        (Network::new(2, &[(0, 2, 1.0)]).err(), ErrorCode::BadNetwork, "node 2"),
        (Network::new(2, &[(0, 1, -1.0)]).err(), ErrorCode::BadNetwork, "weight -1"),
        (Network::new(2, &[(0, 1, f64::NAN)]).err(), ErrorCode::NotFinite, "weight NaN"),
        (Network::new(2, &[(0, 1, 1e300)]).err(), ErrorCode::BadNetwork, "Scale them"),
        (Network::named(&["a"], &[("a", "b", 1.0)]).err(), ErrorCode::BadNetwork, "\"b\""),
        (Network::named(&["a", "a"], &[]).err(), ErrorCode::BadNetwork, "Two nodes"),
        (Network::from_affinity(&[[0.0, 1.0]]).err(), ErrorCode::Ragged, "square"),
        (Network::from_affinity(&[[-1.0]]).err(), ErrorCode::BadNetwork, "Row 1, column 1"),
        (asking(options(3, Graph::Auto)), ErrorCode::TooFewPoints, "2 nodes"),
        (asking(options(2, Graph::knn(1))), ErrorCode::BadOption, "needs points"),
        (asking(Options { metric: Metric::Cosine, ..plain(2) }), ErrorCode::BadOption, "cosine"),
        (
            asking(Options { regularize: Regularize::Exactly(-1.0), ..plain(2) }),
            ErrorCode::BadOption,
            "regularize is -1",
        ),
    ] {
        let error = error.unwrap();
        assert!(error.code == code && error.message.contains(words), "{error:?}");
    }
}

#[test]
fn an_unlinked_node_is_a_piece_and_no_piece_is_split() {
    let network = Network::new(6, &[(0, 1, 1.0), (1, 2, 1.0), (3, 4, 1.0)]).unwrap();
    let result = cluster(&network, &plain(2)).unwrap();
    assert_eq!(
        (&result.eigenvalues[..3], &result.labels[..]),
        (&[0.0; 3][..], &[0, 0, 0, 1, 1, 0][..])
    );
    let codes: Vec<_> = result.notices.iter().map(|notice| notice.code).collect();
    assert_eq!(codes, [NoticeCode::Unlinked, NoticeCode::Fragmented]);
    for nodes in [1, 4] {
        assert_eq!(by_default(&Network::new(nodes, &[]).unwrap()).sizes, [nodes as u32]);
    }
}

#[test]
fn a_far_outlier_of_an_affinity_matrix_follows_its_neighbours() {
    let at: [f64; 7] = [0.0, 1.0, 2.0, 6.0, 7.0, 8.0, 28.0];
    let weights = at.map(|a| at.map(|b| (-0.5 * (a - b).powi(2)).exp()));
    let result = cluster(&Network::from_affinity(&weights).unwrap(), &options(2, Graph::Auto));
    assert_eq!(result.unwrap().labels, [0, 0, 0, 1, 1, 1, 1]);
}

#[test]
fn auto_leaves_tidy_networks_as_they_are() {
    for known in
        [KnownNetwork::triangles(), KnownNetwork::karate(), BlockModel::default().generate()]
    {
        let KnownNetwork { network, labels, k } = known.unwrap();
        let result = by_default(&network);
        assert_eq!((result.k, result.regularize), (k, 0.0));
        assert!(agreement(&result.labels, &labels) > 0.75);
    }
}

#[test]
fn auto_counts_planted_groups_and_finds_none_in_noise() {
    for (k, mixing) in [(1, 0.0), (2, 0.2), (5, 0.4), (14, 0.2), (12, 0.0)] {
        let known = BlockModel { n: 600, k, degree: 16.0, mixing, seed: 1 }.generate().unwrap();
        let result = by_default(&known.network);
        assert_eq!((result.k, result.suggested_k), (k, (k > 1).then_some(k)));
    }
}

#[test]
fn auto_regularises_where_twigs_or_pieces_would_take_the_clusters() {
    let known = BlockModel { k: 2, mixing: 0.2, ..BlockModel::default() }.generate().unwrap();
    for attached in [0.0, 1.0] {
        let twig = (300..307).map(|node| (node, node + 1, 1.0)).chain([(0, 300, attached)]);
        let links: Vec<_> = known.network.links().chain(twig).collect();
        let mut session = Session::new(Network::new(308, &links).unwrap());
        let textbook = session.cluster(&plain(2)).unwrap();
        assert!(agreement(&textbook.labels[..300], &known.labels) < 0.1);
        let verdict = session.verdict(&textbook, 0.0).unwrap();
        assert_eq!(verdict.code, VerdictCode::Outliers);
        assert!(verdict.remedies.contains(&Remedy::Regularize(Regularize::Auto)));
        let result = session.cluster(&options(2, Graph::Auto)).unwrap();
        assert!(result.regularize > 0.0 && agreement(&result.labels[..300], &known.labels) > 0.7);
    }
}

#[test]
fn a_sweep_varies_the_regularisation() {
    let options = SweepOptions { scales: Some(vec![0.5, 0.0]), ..SweepOptions::default() };
    let steps = sweep(&KnownNetwork::triangles().unwrap().network, &options).unwrap();
    assert_eq!(steps.iter().map(|step| step.result.regularize).collect::<Vec<_>>(), [0.0, 0.5]);
}

#[test]
fn groups_can_be_found_only_below_the_threshold() {
    let model = BlockModel { n: 1000, k: 2, ..BlockModel::default() };
    let found = |times: f64| {
        let mixing = times * model.detectable_mixing().unwrap();
        let known = BlockModel { mixing, ..model }.generate().unwrap();
        agreement(&cluster(&known.network, &options(2, Graph::Auto)).unwrap().labels, &known.labels)
    };
    assert!(found(0.8) > 0.3 && found(1.2) < 0.05);
}

/// Share links name these, so they may never change.
#[test]
fn the_built_in_networks_are_pinned() {
    let fingerprint = |known: spectral_playground::Result<KnownNetwork>| {
        let network = known.unwrap().network;
        (network.link_count(), network.links().map(|(a, b, _)| (a + 1) * b).sum::<u32>())
    };
    assert_eq!(fingerprint(KnownNetwork::karate()), (78, 27677));
    assert_eq!(fingerprint(BlockModel::default().generate()), (1713, 47879687));
}

#[test]
fn a_large_random_network_reports_only_the_eigenvalues_that_it_needs() {
    let known = BlockModel { n: 12_000, ..BlockModel::default() }.generate().unwrap();
    let mut session = Session::new(known.network);
    let result = session.cluster(&options(3, Graph::Auto)).unwrap();
    assert!(result.eigenvalues.len() == 3 && agreement(&result.labels, &known.labels) > 0.99);
    assert!(session.verdict(&result, 0.0).unwrap().message.contains("only 3 eigenvalues"));
}

#[test]
fn a_long_path_has_its_known_eigenvalues() {
    let links: Vec<_> = (1..20_000).map(|node| (node - 1, node, 1.0)).collect();
    let result = cluster(&Network::new(20_000, &links).unwrap(), &plain(2)).unwrap();
    let known = (0..10).map(|rank| 1.0 - (std::f64::consts::PI * f64::from(rank) / 19_999.0).cos());
    assert_exact(&result.eigenvalues, &known.collect::<Vec<_>>(), "path");
}

#[test]
fn a_range_for_k_takes_the_best_alternative_within_it() {
    // Eight cliques, tied tightly in pairs and the pairs loosely in a ring: a gap after 8, and after 4.
    let cliques =
        (0..48).flat_map(|node| (node - node % 6..node).map(move |other| (node, other, 1.0)));
    let ties =
        (0..8).map(|clique| (6 * clique, (6 * clique + 7) % 48, [0.1, 1e-4][clique as usize % 2]));
    let network = Network::new(48, &cliques.chain(ties).collect::<Vec<_>>()).unwrap();
    let free = by_default(&network);
    assert_eq!((free.k, free.alternatives), (8, vec![4]));
    for (min, max, k) in [(2, 7, 4), (20, 30, 20), (1, 1, 1)] {
        let options = Options { k: Clusters::Between { min, max }, ..Options::default() };
        assert_eq!(cluster(&network, &options).unwrap().k, k);
    }
}

#[test]
fn the_paired_eigenvalues_of_rings_do_not_outweigh_the_gap_between_them() {
    let rings = generate(Shape::Rings, &GenerateOptions::default()).unwrap();
    let result = by_default(&stages::weights(&rings.points, Graph::rbf(0.3)).unwrap());
    assert_eq!((result.regularize, result.labels), (0.0, rings.labels));
}
