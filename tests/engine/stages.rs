//! The stages one by one, the graphs of plain links, and the cosine metric.

use spectral_playground::textbook::{self, Matrix};
use spectral_playground::{
    ErrorCode, GenerateOptions, Graph, KMeansOptions, Metric, Options, Points, Session, Shape,
    cluster, generate, kmeans, stages,
};

use crate::clouds::{Cloud, cloud};
use crate::network_laws::{LAPLACIANS, adjacency};
use crate::{agreement, assert_exact, dense, options};

#[test]
fn the_stages_the_textbook_and_the_engine_agree() {
    let points =
        generate(Shape::Moons, &GenerateOptions { n: 120, ..Default::default() }).unwrap().points;
    for graph in [
        Graph::rbf(0.12),
        Graph::local(7, 0.6),
        Graph::knn(6),
        Graph::mutual(8),
        Graph::epsilon(0.25),
    ] {
        let (weights, expected) =
            (stages::weights(&points, graph).unwrap(), dense::weights(&points, graph));
        assert!((adjacency(&weights) - &expected).amax() < 1e-12);
        for laplacian in LAPLACIANS {
            let result = cluster(&points, &Options { laplacian, ..options(2, graph) }).unwrap();
            let embedding = stages::embedding(&weights, laplacian, 2).unwrap();
            assert_exact(&embedding.eigenvalues, &result.eigenvalues[..2], "stages");
            assert_eq!(stages::labels(&embedding.rows, 0).unwrap(), result.labels);
            assert_eq!(textbook::cluster(&points, graph, laplacian, 2).unwrap(), result.labels);

            let mut matrix = Matrix::zeros(120, 120);
            for (row, column, value) in stages::laplacian(&weights, laplacian) {
                matrix[(row as usize, column as usize)] = value;
            }
            // The random walk's differs from the symmetric one by factors that cancel here.
            let products = |matrix: &Matrix| matrix.component_mul(&matrix.transpose());
            let dense = textbook::laplacian(&expected, &textbook::degrees(&expected), laplacian);
            assert!((products(&matrix) - products(&dense)).amax() < 1e-9);
        }
    }
}

#[test]
fn the_plain_graphs_find_the_shapes_with_their_defaults() {
    for shape in [Shape::Rings, Shape::Moons, Shape::Spirals, Shape::Blobs, Shape::Smiley] {
        let sample = generate(shape, &GenerateOptions::default()).unwrap();
        for graph in [Graph::Mutual { neighbors: None }, Graph::Epsilon { radius: None }] {
            let result = cluster(&sample.points, &options(sample.k, graph)).unwrap();
            assert!(agreement(&result.labels, &sample.labels) > 0.98, "{shape:?}, {graph:?}");
        }
    }
}

#[test]
fn points_exactly_a_radius_apart_are_linked() {
    let points = Points::from_rows(&[[0.0, 0.0], [0.3, 0.4], [5.0, 5.0]]).unwrap();
    assert_eq!(stages::weights(&points, Graph::epsilon(0.5)).unwrap().link_count(), 1);
}

#[test]
fn cosine_is_euclidean_between_rows_of_length_one() {
    let points = cloud(Cloud::Blobs, 200, 5, 3);
    let scaled = |by: &dyn Fn(usize, f64) -> f64| {
        let row = |(at, row): (usize, &[f64])| {
            let by = by(at, row.iter().map(|x| x * x).sum::<f64>().sqrt());
            row.iter().map(|x| x * by).collect::<Vec<_>>()
        };
        Points::from_rows(&points.rows().enumerate().map(row).collect::<Vec<_>>()).unwrap()
    };
    let (unit, stretched) =
        (scaled(&|_, length| length.recip()), scaled(&|at, _| 10f64.powi(at as i32 - 100)));
    let mut session = Session::new(&stretched);
    for graph in [Graph::Auto, Graph::knn(10)] {
        session.cluster(&options(3, Graph::knn(10))).unwrap();
        let found =
            session.cluster(&Options { metric: Metric::Cosine, ..options(3, graph) }).unwrap();
        let expected = cluster(&unit, &options(3, graph)).unwrap();
        assert_exact(&found.eigenvalues, &expected.eigenvalues, "cosine");
        assert_eq!(found.labels, expected.labels);
    }
    let plain = KMeansOptions::new(3);
    let cosine = KMeansOptions { metric: Metric::Cosine, ..plain };
    assert_eq!(kmeans(&stretched, &cosine).unwrap().labels, kmeans(&unit, &plain).unwrap().labels);
    let zeros = Points::from_rows(&[[1.0], [0.0], [2.0]]).unwrap();
    assert!(kmeans(&zeros, &cosine).unwrap_err().message.starts_with("Row 2 is all zeros"));
}

#[test]
fn a_result_with_no_clusters_gets_no_verdict() {
    let mut session = Session::new(cloud(Cloud::Blobs, 30, 2, 0));
    let mut result = session.cluster(&Options::default()).unwrap();
    result.sizes.clear();
    assert_eq!(session.verdict(&result, 0.0).unwrap_err().code, ErrorCode::BadOption);
}
