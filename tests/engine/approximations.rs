//! Nyström and subsampling, against the exact answer.

use spectral_playground::{Graph, Laplacian, Options, cluster};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::clouds::{Cloud, cloud};
use crate::{agreement, lessons, options};

const RBF: Graph = Graph::Rbf { scale: None, gamma: None };

#[test]
fn a_sixth_of_the_points_as_landmarks_separates_the_rings() {
    let (rings, truth) = lessons::prepared("rings");
    for graph in [RBF, Graph::Auto, Graph::local(7, 1.0), Graph::knn(10)] {
        let separates = |&seed: &u64| {
            let result =
                cluster(&rings, &Options { seed, nystrom: Some(50), ..options(2, graph) }).unwrap();
            result.approximate && agreement(&result.labels, &truth) == 1.0
        };
        let successes = (0..20).filter(separates).count();
        assert!(successes >= 19, "{graph:?}: {successes} of 20");
    }
}

#[test]
fn nystrom_approaches_the_eigenvalues_of_a_wide_kernel() {
    let points = cloud(Cloud::Uniform, 1200, 2, 0);
    for laplacian in [Laplacian::Symmetric, Laplacian::Unnormalized] {
        let exact = Options { laplacian, ..options(4, Graph::rbf(0.2)) };
        let rough = cluster(&points, &Options { nystrom: Some(300), ..exact.clone() }).unwrap();
        let exact = cluster(&points, &exact).unwrap();
        for (rough, exact) in rough.eigenvalues.iter().zip(exact.eigenvalues).take(4) {
            assert!((rough - exact).abs() <= 0.1 * exact, "{rough} against {exact}");
        }
    }
}

#[test]
fn a_subsample_extends_to_the_other_rows() {
    let (moons, truth) = lessons::prepared("moons");
    let result = cluster(&moons, &Options { subsample: Some(200), ..options(2, RBF) }).unwrap();
    assert!(result.approximate && result.embedding.len() == 800);
    assert_eq!(agreement(&result.labels, &truth), 1.0);
}

#[test]
fn asking_for_every_point_is_exact() {
    let (rings, _) = lessons::prepared("rings");
    let exact = cluster(&rings, &options(2, RBF));
    assert_eq!(cluster(&rings, &Options { nystrom: Some(300), ..options(2, RBF) }), exact);
    assert_eq!(cluster(&rings, &Options { subsample: Some(999), ..options(2, RBF) }), exact);
}

#[test]
fn the_fewest_landmarks_still_give_k_clusters() {
    for (k, size) in [(1, 2), (2, 2), (3, 3), (5, 6)] {
        for kind in [Cloud::Copies, Cloud::Tails] {
            let result = cluster(
                &cloud(kind, 60, 2, 0),
                &Options { nystrom: Some(size), ..options(k, RBF) },
            );
            assert_eq!(result.unwrap().sizes.len(), k);
        }
    }
}
