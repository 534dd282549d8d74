//! Inputs that have tripped other implementations.

use spectral_playground::{
    Clustering, ErrorCode, Graph, KMeansOptions, Laplacian, NoticeCode, Options, Points, cluster,
    kmeans,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::clouds::{CLOUDS, Cloud, cloud};
use crate::{agreement, assert_exact, lessons, options};

const GAMMA_ONE: Graph = Graph::Rbf { scale: None, gamma: Some(1.0) };
const RBF: Graph = Graph::Rbf { scale: None, gamma: None };
const GRAPHS: [Graph; 4] = [
    Graph::Auto,
    RBF,
    Graph::Local { neighbors: None, factor: None },
    Graph::Knn { neighbors: None },
];
const LAPLACIANS: [Laplacian; 3] =
    [Laplacian::Symmetric, Laplacian::RandomWalk, Laplacian::Unnormalized];

fn line(values: &[f64]) -> Points {
    Points::new(values.to_vec(), 1).unwrap()
}

fn codes(result: &Clustering) -> Vec<NoticeCode> {
    result.notices.iter().map(|notice| notice.code).collect()
}

#[track_caller]
fn assert_groups(values: &[f64], labels: &[u32], notices: &[NoticeCode]) {
    let k = *labels.iter().max().unwrap() as usize + 1;
    for (seed, laplacian) in
        (0..10).zip([Laplacian::Symmetric, Laplacian::RandomWalk].into_iter().cycle())
    {
        let result =
            cluster(&line(values), &Options { seed, laplacian, ..options(k, GAMMA_ONE) }).unwrap();
        assert_eq!((&result.labels[..], &codes(&result)[..]), (labels, notices), "{laplacian:?}");
    }
}

#[test]
fn separate_groups_raise_no_alarm() {
    assert_groups(&[0., 1., 100., 101.], &[0, 0, 1, 1], &[]);
    assert_groups(&[0., 1., 2., 10., 11., 12., 20., 21., 22.], &[0, 0, 0, 1, 1, 1, 2, 2, 2], &[]);
    assert_groups(&[0., 0., 0., 5., 5., 5.], &[0, 0, 0, 1, 1, 1], &[]);
}

#[test]
fn spare_pieces_are_merged_whole() {
    assert_groups(
        &[0., 1., 100., 101., 200., 201.],
        &[0, 0, 0, 0, 1, 1],
        &[NoticeCode::Fragmented],
    );
    // Linked, but by less than the eigenvalues can show.
    assert_groups(&[0., 1., 6.6, 7.6, 13.3, 14.3], &[0, 0, 0, 0, 1, 1], &[NoticeCode::Fragmented]);
}

#[test]
fn an_outlier_follows_its_neighbours_unless_it_gets_a_cluster() {
    assert_groups(&[0., 1., 2., 6., 7., 8., 30.], &[0, 0, 0, 1, 1, 1, 2], &[NoticeCode::Outliers]);
    for far in [14., 30., 100., 1e4, 1e9] {
        assert_groups(
            &[0., 1., 2., 6., 7., 8., far],
            &[0, 0, 0, 1, 1, 1, 1],
            &[NoticeCode::Outliers],
        );
    }
}

#[test]
fn outliers_of_every_distance_follow_the_outer_ring() {
    let (rings, mut truth) = lessons::prepared("rings");
    let mut data = rings.into_data();
    for (turn, radius) in [4.5, 5.0, 6.0, 7.0, 9.0].into_iter().enumerate() {
        data.extend([radius * (1.25 * turn as f64).cos(), radius * (1.25 * turn as f64).sin()]);
        truth.push(truth[299]);
    }
    for laplacian in [Laplacian::Symmetric, Laplacian::RandomWalk] {
        let result = cluster(
            &Points::new(data.clone(), 2).unwrap(),
            &Options { laplacian, ..options(2, RBF) },
        );
        assert_eq!(agreement(&result.unwrap().labels, &truth), 1.0);
    }
}

#[test]
fn more_clusters_than_distinct_points_is_an_error() {
    let points = line(&[0., 0., 0., 5., 5., 5.]);
    for graph in GRAPHS {
        let error = cluster(&points, &options(3, graph)).unwrap_err();
        assert_eq!(error.code, ErrorCode::TooFewPoints);
        assert!(error.message.contains("only 2 distinct"), "{error}");
    }
    assert_eq!(kmeans(&points, &KMeansOptions::new(3)).unwrap_err().code, ErrorCode::TooFewPoints);
}

#[test]
fn a_zero_reach_falls_back_on_distinct_points() {
    let result = cluster(&line(&[0., 0., 0., 5., 6., 7.]), &options(2, Graph::local(2, 1.0)));
    assert_eq!(result.unwrap().labels, [0, 0, 0, 1, 1, 1]);
    let heaps: Vec<f64> = (0..400).map(|at| f64::from(at % 10 + at % 20 / 10 * 100)).collect();
    for graph in [RBF, Graph::local(7, 1.0)] {
        assert_eq!(cluster(&line(&heaps), &options(2, graph)).unwrap().sizes, [200, 200]);
    }
}

#[test]
fn unscaled_spending_is_told_a_scale_that_fits() {
    let result = cluster(&lessons::raw("wholesale").0, &options(2, GAMMA_ONE)).unwrap();
    assert_eq!(result.notices[0].code, NoticeCode::Fragmented);
    assert!(result.notices[0].message.contains("scale near 3950"), "{}", result.notices[0].message);
}

#[test]
fn repeated_eigenvalues_are_all_found() {
    for n in [20, 500] {
        let angle = |at: usize| std::f64::consts::TAU * at as f64 / n as f64;
        let circle: Vec<_> = (0..n).map(|at| [angle(at).cos(), angle(at).sin()]).collect();
        let result =
            cluster(&Points::from_rows(&circle).unwrap(), &options(2, Graph::knn(2))).unwrap();
        let expected: Vec<f64> = (0..10usize).map(|at| 1.0 - angle(at.div_ceil(2)).cos()).collect();
        assert_exact(&result.eigenvalues, &expected, "circle");
    }
}

#[test]
fn extreme_units_give_the_same_labels() {
    let (rings, truth) = lessons::prepared("rings");
    for unit in [1e150, 1e-150, 1e300, 1e-300] {
        let points =
            Points::new(rings.data().iter().map(|value| value * unit).collect(), 2).unwrap();
        for graph in GRAPHS {
            assert_eq!(
                agreement(&cluster(&points, &options(2, graph)).unwrap().labels, &truth),
                1.0
            );
        }
    }
}

#[test]
fn extreme_scales_give_finite_results() {
    for kind in CLOUDS {
        for (scale, laplacian) in
            [1e-300, 1e-9, 1e-3, 1e9, 1e300].into_iter().flat_map(|s| LAPLACIANS.map(|l| (s, l)))
        {
            let result = cluster(
                &cloud(kind, 200, 2, 0),
                &Options { laplacian, ..options(3, Graph::rbf(scale)) },
            );
            let result =
                result.unwrap_or_else(|error| panic!("{kind:?} {scale:e} {laplacian:?}: {error}"));
            assert!(
                result.eigenvalues.iter().chain(&result.embedding).all(|value| value.is_finite())
            );
            assert_eq!(result.sizes.len(), 3);
        }
    }
}

#[test]
fn few_points_and_every_k_give_a_result() {
    for n in 1..10 {
        let rows: Vec<_> = (0..n).map(|at| [f64::from(at * at), 1e300]).collect();
        let points = Points::from_rows(&rows).unwrap();
        for (graph, laplacian) in
            GRAPHS.into_iter().flat_map(|graph| LAPLACIANS.map(|l| (graph, l)))
        {
            for k in 1..=points.len() {
                let result = cluster(&points, &Options { laplacian, ..options(k, graph) }).unwrap();
                assert!(result.sizes.len() == k && !result.sizes.contains(&0));
                assert_eq!(result.eigenvalues.len(), points.len());
                assert!(
                    result
                        .eigenvalues
                        .iter()
                        .chain(&result.embedding)
                        .all(|value| value.is_finite())
                );
                let again = cluster(&points, &Options { laplacian, ..options(k, result.graph) });
                assert_eq!(again.unwrap().labels, result.labels);
            }
        }
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let points = line(&[0., 1., 2.]);
    let refusals = [
        (Points::new(vec![], 2).err(), ErrorCode::NoPoints, "no points"),
        (Points::new(vec![0., 1., 2., f64::NAN], 2).err(), ErrorCode::NotFinite, "Row 2, column 2"),
        (Points::new(vec![f64::INFINITY], 1).err(), ErrorCode::NotFinite, "infinite"),
        (Points::from_rows(&[&[0., 1.][..], &[2.]]).err(), ErrorCode::Ragged, "Row 2"),
        (Points::new(vec![0.; 200_001], 1).err(), ErrorCode::TooLarge, "200000"),
        (Points::new(vec![0.; 25_001], 25_001).err(), ErrorCode::TooLarge, "columns"),
        (Points::from_rows(&vec![&[0.; 1000]; 20_001]).err(), ErrorCode::TooLarge, "cells"),
        (cluster(&points, &options(0, RBF)).err(), ErrorCode::BadOption, "k is 0"),
        (cluster(&points, &options(101, RBF)).err(), ErrorCode::TooLarge, "limit of 100"),
        (
            cluster(&points, &options(2, Graph::rbf(-1.0))).err(),
            ErrorCode::BadOption,
            "scale is -1",
        ),
        (cluster(&points, &options(2, Graph::knn(0))).err(), ErrorCode::BadOption, "neighbors"),
    ];
    for (error, code, words) in refusals {
        let error = error.unwrap();
        assert!(error.code == code && error.message.contains(words), "{error:?}");
    }
}

#[test]
fn a_graph_that_cannot_fit_is_refused_with_a_scale_that_can() {
    let error =
        cluster(&cloud(Cloud::Uniform, 100_000, 3, 0), &options(2, Graph::rbf(1.0))).unwrap_err();
    assert_eq!(error.code, ErrorCode::OutOfMemory);
    assert!(error.message.contains("a scale of 0.0"), "{error}");
}
