//! Seeded property tests. `PROPTEST_CASES=20000 cargo test --release laws` searches further.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use spectral_playground::{
    Graph, KMeansOptions, Laplacian, Options, Points, Session, cluster, kmeans,
};

use crate::clouds::{CLOUDS, Cloud, cloud};
use crate::{agreement, assert_exact, dense, options};

#[derive(Clone, Debug)]
struct Case {
    cloud: (Cloud, usize, usize, u64),
    /// Which graph, and where its parameter lies from narrowest to widest.
    graph: (u8, f64),
    laplacian: Laplacian,
    k: usize,
    eigenvalues: usize,
}

impl Case {
    fn build(&self) -> (Points, Options) {
        let points = cloud(self.cloud.0, self.cloud.1, self.cloud.2, self.cloud.3);
        let times = 0.25 * 120f64.powf(self.graph.1.powi(2));
        let graph = match self.graph.0 {
            0 => Graph::rbf(times * Session::new(points.clone()).neighbor_scale().unwrap()),
            1 => Graph::local(7, times),
            2 => Graph::knn((80f64.powf(self.graph.1)) as usize),
            3 => Graph::mutual((80f64.powf(self.graph.1)) as usize),
            _ => Graph::epsilon(times * Session::new(points.clone()).neighbor_scale().unwrap()),
        };
        let (laplacian, eigenvalues) = (self.laplacian, Some(self.eigenvalues));
        (points, Options { laplacian, eigenvalues, ..options(self.k, graph) })
    }
}

/// Sizes, columns and neighbour counts lie on both sides of every switch between methods.
fn cases() -> impl Strategy<Value = Case> {
    let sizes = prop_oneof![20..90usize, 90..400usize, 400..700usize];
    let dims = select(&[1, 2, 2, 2, 3, 5, 7, 8, 20, 64, 1000][..]);
    let laplacians = [Laplacian::Symmetric, Laplacian::RandomWalk, Laplacian::Unnormalized];
    let counts = select(&[2, 3, 5, 10, 10, 21, 40][..]);
    (
        (select(&CLOUDS[..]), sizes, dims, 0..1000u64),
        (0..5u8, 0.0..1.0),
        select(laplacians.to_vec()),
        2..7usize,
        counts,
    )
        .prop_map(|((kind, n, dims, seed), graph, laplacian, k, eigenvalues)| {
            let n = if dims > 100 { 20 + n / 4 } else { n };
            Case { cloud: (kind, n, dims, seed), graph, laplacian, k, eigenvalues }
        })
}

fn assert_dense(case: &Case) {
    let (points, options) = case.build();
    let result = cluster(&points, &options).unwrap();
    let expected = dense::eigenvalues(&points, result.graph, case.laplacian);
    let count = case.eigenvalues.max(case.k).min(points.len());
    assert_exact(&result.eigenvalues, &expected[..count], &format!("{case:?}"));
    assert!(result.embedding.iter().all(|value| value.is_finite()));
    assert!(result.sizes.len() == case.k && !result.sizes.contains(&0));
}

fn assert_eigenvectors(case: &Case) {
    let (points, options) = Case { laplacian: Laplacian::RandomWalk, ..case.clone() }.build();
    let result = cluster(&points, &options).unwrap();
    let functions = nalgebra::DMatrix::from_row_slice(points.len(), case.k, &result.embedding);
    let walked = dense::walk(&points, result.graph) * &functions;
    for (column, value) in
        result.eigenvalues[..case.k].iter().enumerate().filter(|pair| *pair.1 < 0.5)
    {
        let error = (walked.column(column) - (1.0 - value) * functions.column(column)).amax();
        assert!(
            error <= 0.05 * functions.columns(0, column + 1).amax(),
            "{case:?}, column {column}: {error:e}"
        );
    }
}

#[test]
fn outliers_that_hang_on_other_outliers_follow_them() {
    for (cloud, graph, k, eigenvalues) in [
        ((Cloud::Tails, 247, 2, 400), (0, 0.2857454205254359), 5, 5),
        ((Cloud::Tails, 85, 2, 217), (1, 0.25495224409093376), 2, 2),
        ((Cloud::Densities, 110, 5, 858), (0, 0.12609399181597936), 6, 10),
    ] {
        assert_eigenvectors(&Case {
            cloud,
            graph,
            laplacian: Laplacian::RandomWalk,
            k,
            eigenvalues,
        });
    }
}

#[test]
fn a_continuum_of_eigenvalues_still_converges() {
    let (cloud, graph) = ((Cloud::Densities, 531, 2, 76), (0, 0.8757939993248486));
    assert_dense(&Case { cloud, graph, laplacian: Laplacian::RandomWalk, k: 4, eigenvalues: 40 });
}

pub fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn eigenvalues_are_those_of_the_dense_definition(case in cases()) {
        assert_dense(&case);
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn so_are_those_of_wide_kernels_in_the_plane(case in cases(), n in 560..900usize, dims in 1..3usize, width in 0.6..1.0) {
        assert_dense(&Case { cloud: (case.cloud.0, n, dims, case.cloud.3), graph: (0, width), ..case });
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_point_obeys_the_eigenvector_equation(case in cases()) {
        assert_eigenvectors(&case);
    }

    #[test]
    fn a_session_answers_as_a_fresh_call_does(first in cases(), second in cases()) {
        let (points, options) = first.build();
        let mut session = Session::new(points.clone());
        session.cluster(&Case { cloud: first.cloud, ..second }.build().1).unwrap();
        prop_assert_eq!(session.cluster(&options), cluster(&points, &options));
    }

    #[test]
    fn identical_rows_share_a_label(case in cases()) {
        let (points, options) = Case { cloud: (Cloud::Copies, case.cloud.1, case.cloud.2, 0), ..case }.build();
        let labels = cluster(&points, &options).unwrap().labels;
        for row in (1..points.len()).filter(|&row| points.row(row) == points.row(row - 1)) {
            prop_assert_eq!(labels[row], labels[row - 1]);
        }
    }

    #[test]
    fn order_rotation_and_units_change_nothing(seed in 0..1000u64, angle in 0.0..6.0f64, power in -150..150, kind in 0..3usize) {
        let points = cloud(Cloud::Blobs, 300, 2, seed);
        let (sin, cos) = (angle.sin() * 10f64.powi(power), angle.cos() * 10f64.powi(power));
        let moved: Vec<_> = points.rows().rev().map(|p| [cos * p[0] - sin * p[1], sin * p[0] + cos * p[1]]).collect();
        let graph = [Graph::Rbf { scale: None, gamma: None }, Graph::local(7, 1.0), Graph::knn(10)][kind];
        // Which of several equal pieces merge is a tie, so each piece gets a cluster.
        let first = cluster(&points, &Options { eigenvalues: Some(30), ..options(2, graph) }).unwrap();
        let k = first.eigenvalues.iter().filter(|&&value| value < 1e-11).count().max(2);
        let before = cluster(&points, &options(k, graph)).unwrap();
        let mut after = cluster(&Points::from_rows(&moved).unwrap(), &options(k, graph)).unwrap();
        after.labels.reverse();
        assert_exact(&after.eigenvalues, &before.eigenvalues, "moved");
        prop_assert!(agreement(&before.labels, &after.labels) > 0.98);
    }

    #[test]
    fn kmeans_ends_with_each_point_at_its_nearest_mean(case in cases(), times in 1..8usize) {
        let points = cloud(case.cloud.0, case.cloud.1 * times, case.cloud.2.min(20), case.cloud.3);
        let result = kmeans(&points, &KMeansOptions::new(case.k)).unwrap();
        let mut inertia = 0.0;
        for (row, &label) in points.rows().zip(&result.labels) {
            let square = |center: &[f64]| row.iter().zip(center).map(|(a, b)| (a - b).powi(2)).sum::<f64>();
            let squares: Vec<f64> = result.centers.chunks(points.dims()).map(square).collect();
            prop_assert!(squares.iter().all(|&other| squares[label as usize] <= other * (1.0 + 1e-9)));
            inertia += squares[label as usize];
        }
        prop_assert!((inertia - result.inertia).abs() <= 1e-9 * inertia);
    }
}
