//! Auto: what it recovers, and that its choice is an ordinary setting.

use std::f64::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rand_distr::StandardNormal;
use spectral_playground::{
    Clustering, Clusters, GenerateOptions, Generated, Graph, Laplacian, NoticeCode, Options,
    Points, Session, Shape, cluster, generate,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{agreement, lessons, options};

fn auto(points: &Points) -> Clustering {
    cluster(points, &Options::default()).unwrap()
}

pub fn sample(shape: Shape, n: usize, seed: u32) -> Generated {
    generate(shape, &GenerateOptions { n, noise: 1.0, seed }).unwrap()
}

fn on_a_line(values: &[f64]) -> Points {
    Points::new(values.to_vec(), 1).unwrap()
}

fn is_weak(result: &Clustering) -> bool {
    result.notices.iter().any(|notice| notice.code == NoticeCode::WeakEvidence)
}

#[test]
fn every_generator_with_structure_is_recovered_at_any_size() {
    for (name, shape) in Shape::ALL.into_iter().filter(|entry| entry.1 != Shape::Noise) {
        for (n, seed) in [(300, 0), (300, 1), (300, 2), (600, 3), (2500, 4), (20_000, 5)] {
            let Generated { points, labels, k } = sample(shape, n, seed);
            let result = auto(&points);
            assert_eq!(result.k, k, "{name}, {n} points, seed {seed}");
            assert!(agreement(&result.labels, &labels) > 0.9, "{name}, {n} points, seed {seed}");
        }
    }
}

#[test]
fn passing_back_the_graph_and_k_gives_the_same_labels() {
    let noise = sample(Shape::Noise, 500, 0).points;
    for points in [lessons::prepared("wholesale").0, lessons::prepared("penguins").0, noise] {
        for k in [Clusters::Auto, Clusters::Exactly(4)] {
            for laplacian in [Laplacian::Symmetric, Laplacian::RandomWalk, Laplacian::Unnormalized]
            {
                let chosen =
                    cluster(&points, &Options { k, laplacian, ..Options::default() }).unwrap();
                let again =
                    cluster(&points, &Options { laplacian, ..options(chosen.k, chosen.graph) })
                        .unwrap();
                assert_eq!(
                    (&chosen.labels, &chosen.eigenvalues),
                    (&again.labels, &again.eigenvalues)
                );
                assert!(chosen.reason.is_some() && again.reason.is_none());
            }
        }
    }
}

#[test]
fn neither_units_nor_earlier_questions_change_the_choice() {
    let (points, _) = lessons::prepared("penguins");
    let fresh = auto(&points);
    for unit in [1e-150, 0.37, 1e150] {
        let data = points.data().iter().map(|value| value * unit).collect();
        let scaled = auto(&Points::new(data, points.dims()).unwrap());
        assert_eq!((scaled.graph, &scaled.labels), (fresh.graph, &fresh.labels), "{unit}");
    }
    let mut session = Session::new(points);
    session.cluster(&options(5, Graph::knn(80))).unwrap();
    session.cluster(&options(5, Graph::Auto)).unwrap();
    assert_eq!(session.cluster(&Options::default()).unwrap(), fresh);
}

#[test]
fn a_doubtful_k_comes_with_a_warning() {
    let between = Options { k: Clusters::Between { min: 2, max: 9 }, ..Options::default() };
    let forced = cluster(&sample(Shape::Noise, 600, 0).points, &between).unwrap();
    assert!(forced.k == 2 && forced.suggested_k.is_none() && is_weak(&forced));
    assert!(!is_weak(&auto(&lessons::prepared("rings").0)));
}

#[test]
fn a_stray_click_takes_no_cluster_that_a_group_needs() {
    for shape in [Shape::Rings, Shape::Moons, Shape::Smiley] {
        // One point from the pen, or a puff of six from the brush.
        let puff = [5.0, 4.0, 5.1, 4.1, 4.9, 4.15, 5.05, 3.9, 4.85, 3.95, 5.15, 4.0];
        for stray in [&[0.1, 2.1][..], &[4.5, 4.5], &[1e6, 0.0], &puff] {
            let Generated { points, labels, k } = sample(shape, 400, 0);
            let points = Points::new([points.data(), stray].concat(), 2).unwrap();
            let open = auto(&points);
            assert_eq!(open.k, k + usize::from(stray == puff), "{shape:?} with {stray:?}");
            for result in [open, cluster(&points, &options(k, Graph::Auto)).unwrap()] {
                assert!(
                    agreement(&result.labels[..400], &labels) > 0.99,
                    "{shape:?} with {stray:?}: {:?}",
                    result.reason
                );
            }
        }
    }
}

#[test]
fn a_stray_puff_does_not_make_a_wide_graph_join_close_rings() {
    let ring = |radius: f64, count: u32| {
        let angles = (0..count).map(move |step| TAU * f64::from(step) / f64::from(count));
        angles.map(move |angle| (radius + 0.025 * (37.0 * angle).sin(), angle))
    };
    let puff = (0..6).map(|step| (0.7 + 0.01 * f64::from(step), 0.7));
    let polar = ring(0.25, 267).chain(ring(0.09, 100)).chain(puff);
    let rows: Vec<_> =
        polar.map(|(radius, angle)| [radius * angle.cos(), radius * angle.sin()]).collect();
    let result = cluster(&Points::from_rows(&rows).unwrap(), &options(2, Graph::Auto)).unwrap();
    assert_eq!(result.sizes, [273, 100]);
}

#[test]
fn copies_and_near_copies_of_each_point_change_nothing() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for shape in [Shape::Rings, Shape::Spirals, Shape::Blobs] {
        let Generated { points, labels, k } = sample(shape, 300, 0);
        for (copies, jitter) in [(2, 0.0), (3, 1e-3), (8, 0.0), (12, 1e-3)] {
            let data = points.data().repeat(copies);
            let data = data.iter().map(|value| value + jitter * rng.random::<f64>()).collect();
            let result = auto(&Points::new(data, 2).unwrap());
            assert_eq!(result.k, k, "{shape:?} {copies} times");
            assert!(
                agreement(&result.labels, &labels.repeat(copies)) > 0.99,
                "{shape:?} {copies} times"
            );
        }
    }
}

/// Normal clouds about these centres, in whole numbers, and the cloud of each point.
fn rounded(centers: &[&[f64]], spread: f64, n: usize) -> (Points, Vec<u32>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(n as u64);
    let labels: Vec<u32> = (0..n).map(|row| (row % centers.len()) as u32).collect();
    let means = labels.iter().flat_map(|&label| centers[label as usize]);
    let data = means.map(|mean| (mean + spread * rng.sample::<f64, _>(StandardNormal)).round());
    (Points::new(data.collect(), centers[0].len()).unwrap(), labels)
}

#[test]
fn rounding_neither_makes_groups_nor_hides_them() {
    for n in [300, 3000, 30_000] {
        for (center, spread) in [(&[170.0][..], 10.0), (&[28.0], 1.5), (&[0.0, 0.0], 2.0)] {
            let result = auto(&rounded(&[center], spread, n).0);
            assert_eq!(result.sizes, [n as u32], "about {center:?}");
        }
        for (centers, spread) in [([&[150.0][..], &[200.0]], 5.0), ([&[1.5; 4], &[4.5; 4]], 0.5)] {
            let (points, labels) = rounded(&centers, spread, n);
            let result = auto(&points);
            assert_eq!(result.labels, labels, "{n} about {centers:?}");
            assert_eq!(cluster(&points, &options(2, result.graph)).unwrap().labels, labels);
        }
    }
}

#[test]
fn one_pile_of_zeros_beside_a_cloud_is_two_groups() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let cloud = (0..3000).map(|_| 9.0 + rng.sample::<f64, _>(StandardNormal));
    let points = Points::new(std::iter::repeat_n(0.0, 7000).chain(cloud).collect(), 2).unwrap();
    assert_eq!(auto(&points).sizes, [3500, 1500]);
}

#[test]
fn sparse_spirals_are_followed() {
    for (arms, turns, seed) in [(2, 1.5, 0), (2, 2.0, 1), (3, 1.2, 2)] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let labels: Vec<u32> = (0..150 * arms).map(|row| row / 150).collect();
        let place = |row: u32| {
            let along = turns * f64::from(row % 150) / 150.0;
            let (sin, cos) = (TAU * (along + f64::from(row / 150) / f64::from(arms))).sin_cos();
            [cos, sin].map(|side| side * (1.0 + 2.0 * along) + 0.15 * rng.random::<f64>())
        };
        let points = Points::from_rows(&(0..150 * arms).map(place).collect::<Vec<_>>()).unwrap();
        let result = auto(&points);
        assert_eq!((&result.labels, result.suggested_k), (&labels, Some(arms as usize)));
        assert_eq!(cluster(&points, &options(result.k, Graph::Auto)).unwrap().labels, labels);
    }
}

#[test]
fn a_gap_that_only_sets_a_few_points_apart_is_noticed() {
    let ring_and_dot = |count: u32| {
        let at =
            |radius: f64, turn: f64| [radius * (TAU * turn).cos(), radius * (TAU * turn).sin()];
        let ring = (0..count).map(|step| at(1.0, f64::from(step) / f64::from(count)));
        let dot = (0..6).map(|step| at(0.05, f64::from(step) / 6.0));
        Points::from_rows(&ring.chain(dot).collect::<Vec<_>>()).unwrap()
    };
    let few = auto(&ring_and_dot(20));
    assert_eq!((few.sizes, few.suggested_k), (vec![20, 6], Some(2)));
    let many = cluster(&ring_and_dot(200), &options(3, Graph::rbf(0.05))).unwrap();
    assert!(many.notices.iter().any(|notice| notice.code == NoticeCode::Strays));
}

#[test]
fn strokes_that_go_over_themselves_stay_whole() {
    for seed in 0..8 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut rows, mut labels) = (Vec::new(), Vec::new());
        // As the page's brush lays them down: evenly along the path, anywhere within its radius.
        for (label, radius, turns) in [(0, 0.4, 1.3), (1, 0.17, 2.5)] {
            for step in 0..(turns * TAU * radius / 0.006) as usize {
                let angle = step as f64 * 0.006 / radius;
                let (away, towards) =
                    (0.028 * rng.random::<f64>().sqrt(), TAU * rng.random::<f64>());
                rows.push([
                    radius * angle.cos() + away * towards.cos(),
                    radius * angle.sin() + away * towards.sin(),
                ]);
                labels.push(label);
            }
        }
        assert_eq!(auto(&Points::from_rows(&rows).unwrap()).labels, labels, "seed {seed}");
    }
}

#[test]
fn many_clusters_are_found_past_the_first_ten_eigenvalues() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut scatter = || (0..3).map(|_| 0.35 * rng.random::<f64>()).sum::<f64>();
    let labels: Vec<u32> = (0..3000).map(|row| row % 30).collect();
    let place = |label: &u32| [f64::from(label % 6) + scatter(), f64::from(label / 6) + scatter()];
    let result = auto(&Points::from_rows(&labels.iter().map(place).collect::<Vec<_>>()).unwrap());
    assert_eq!(result.k, 30);
    assert!(agreement(&result.labels, &labels) > 0.95);
}

#[test]
fn separate_pieces_are_counted_however_many() {
    let blob = sample(Shape::Noise, 50, 0).points;
    let copy = |at: u32| blob.rows().map(move |row| [row[0] + f64::from(at * 50), row[1]]);
    let rows: Vec<_> = (0..80).flat_map(copy).collect();
    assert_eq!(auto(&Points::from_rows(&rows).unwrap()).sizes, [50; 80]);
}

#[test]
fn a_large_table_with_many_columns_gets_a_sparse_graph() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let labels: Vec<u32> = (0..6000).map(|row| row % 2).collect();
    let cell = |at: usize| rng.random::<f64>() + 0.35 * f64::from(labels[at / 40]);
    let result = auto(&Points::new((0..6000 * 40).map(cell).collect(), 40).unwrap());
    assert!(matches!(result.graph, Graph::Knn { .. }), "{:?}", result.graph);
    assert!(result.k == 2 && agreement(&result.labels, &labels) > 0.95);
}

#[test]
fn a_handful_of_points_is_grouped_as_anyone_would() {
    for (values, labels) in [
        (&[3.0][..], &[0][..]),
        (&[3.0, 4.0], &[0, 0]),
        (&[2.0; 9], &[0; 9]),
        (&[0.0, 1.0, 100.0, 101.0], &[0, 0, 1, 1]),
        (&[0.0, 0.0, 0.0, 5.0, 5.0, 5.0], &[0, 0, 0, 1, 1, 1]),
        (&[0.0, 1.0, 100.0, 101.0, 200.0, 201.0], &[0, 0, 1, 1, 2, 2]),
        (&[0.0, 1.0, 2.0, 10.0, 11.0, 12.0, 20.0, 21.0, 22.0], &[0, 0, 0, 1, 1, 1, 2, 2, 2]),
    ] {
        assert_eq!(auto(&on_a_line(values)).labels, labels, "{values:?}");
    }
    for n in 1..=10 {
        let points = on_a_line(&(0..n).map(|at| (at * at) as f64).collect::<Vec<_>>());
        for k in 1..=n {
            assert_eq!(cluster(&points, &options(k, Graph::Auto)).unwrap().sizes.len(), k);
        }
    }
}
