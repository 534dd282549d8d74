//! The suggested k, the verdict and the sweep, against what the lessons show.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spectral_playground::{
    Clusters, ErrorCode, GenerateOptions, Graph, KMeansOptions, Laplacian, Options, Points,
    Session, Shape, SweepOptions, SweepStep, Verdict, VerdictCode, cluster, generate, kmeans,
    sweep,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::auto::sample;
use crate::lessons::{prepared, raw};
use crate::scenes::Scene;
use crate::{agreement, options};

/// The lessons' recipe, at a multiple of the 7th-neighbour scale.
fn recipe(points: &Points, k: usize, times: f64) -> Options {
    options(k, Graph::rbf(times * Session::new(points.clone()).neighbor_scale().unwrap()))
}

fn suggested(points: &Points, times: f64) -> Option<usize> {
    cluster(points, &recipe(points, 2, times)).unwrap().suggested_k
}

fn verdict(points: &Points, options: &Options) -> Verdict {
    let mut session = Session::new(points.clone());
    let result = session.cluster(options).unwrap();
    let plain = kmeans(points, &KMeansOptions::new(result.k)).unwrap();
    session.verdict(&result, agreement(&result.labels, &plain.labels)).unwrap()
}

fn two_clusters() -> SweepOptions {
    SweepOptions { k: Clusters::Exactly(2), ..SweepOptions::default() }
}

#[test]
fn the_lessons_gaps_are_seen() {
    for (name, times) in [
        ("rings", 0.26),
        ("rings", 0.37),
        ("rings", 0.5),
        ("rings", 1.0),
        ("rings", 1.5),
        ("moons", 1.0),
        ("penguins", 1.0),
    ] {
        assert_eq!(suggested(&prepared(name).0, times), Some(2), "{name} at {times}");
    }
    let by_hand = Options {
        laplacian: Laplacian::Unnormalized,
        ..options(2, Graph::Rbf { scale: None, gamma: Some(20.0) })
    };
    assert_eq!(cluster(&prepared("moons").0, &by_hand).unwrap().suggested_k, Some(2));
}

#[test]
fn one_cloud_has_no_gap_whatever_its_shape() {
    assert_eq!(suggested(&prepared("wholesale").0, 1.0), None);
    for (seed, n) in [300, 400, 500, 1000, 5000].into_iter().enumerate() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let uniform: Vec<[f64; 2]> = (0..n).map(|_| rng.random()).collect();
        let gaussian = |&[a, b]: &[f64; 2]| {
            let (radius, angle) = ((-2.0 * a.ln()).sqrt(), std::f64::consts::TAU * b);
            [radius * angle.cos(), radius * angle.sin()]
        };
        let blob = uniform.iter().map(gaussian).collect();
        let strip = uniform.iter().map(|&[x, y]| [40.0 * x, y]).collect();
        for (name, rows) in [("blob", blob), ("strip", strip), ("square", uniform)] {
            assert_eq!(suggested(&Points::from_rows(&rows).unwrap(), 1.0), None, "{name} of {n}");
        }
    }
}

#[test]
fn each_situation_has_its_verdict() {
    let (rings, wholesale) = (prepared("rings").0, prepared("wholesale").0);
    let (blobs, noise) = (sample(Shape::Blobs, 400, 0).points, sample(Shape::Noise, 400, 0).points);
    for (points, k, times, code) in [
        (&rings, 2, 1.0, VerdictCode::Clear),
        (&rings, 3, 1.0, VerdictCode::OtherK),
        (&rings, 2, 0.1, VerdictCode::TooNarrow),
        (&rings, 2, 4.0, VerdictCode::TooWide),
        (&wholesale, 2, 1.0, VerdictCode::KmeansAgrees),
        (&wholesale, 2, 0.5, VerdictCode::Outliers),
        (&blobs, 4, 1.0, VerdictCode::KmeansAgrees),
        (&blobs, 2, 1.0, VerdictCode::OtherK),
        (&noise, 7, 1.0, VerdictCode::NoGap),
    ] {
        assert_eq!(verdict(points, &recipe(points, k, times)).code, code, "k = {k} at {times}");
    }
    assert_eq!(
        verdict(&raw("wholesale").0, &options(2, Graph::rbf(1.0))).code,
        VerdictCode::TooNarrow
    );
}

#[test]
fn a_verdict_claims_no_more_than_the_graph_shows() {
    let rings = prepared("rings").0;
    assert!(verdict(&rings, &recipe(&rings, 2, 1.0)).message.contains("clearly separate"));
    let mut pair = Scene::new(0);
    [0.0, 4.5].into_iter().for_each(|x| pair.blob(300, &[x, 0.0], 1.0));
    assert!(verdict(&pair.points(), &Options::default()).message.contains("touch"));
    let six = Points::new(vec![0.0, 1.0, 2.0, 7.0, 8.0, 9.0], 1).unwrap();
    let by_default = cluster(&six, &options(2, Graph::Knn { neighbors: None })).unwrap();
    assert_eq!((by_default.labels, by_default.notices), (vec![0, 0, 0, 1, 1, 1], vec![]));
    let all_linked = verdict(&six, &options(2, Graph::knn(5)));
    assert!(all_linked.code == VerdictCode::TooWide && all_linked.message.contains("arbitrary"));
}

#[test]
fn every_remedy_for_the_rings_mends_them() {
    let (rings, truth) = prepared("rings");
    let gaussian =
        [(3, 1.0), (1, 1.0), (2, 0.1), (2, 10.0)].map(|(k, times)| recipe(&rings, k, times));
    let others = [Graph::knn(2), Graph::knn(200), Graph::local(7, 0.1), Graph::local(7, 8.0)]
        .map(|graph| options(2, graph));
    for wrong in gaussian.into_iter().chain(others) {
        let remedies = verdict(&rings, &wrong).remedies;
        assert!(!remedies.is_empty(), "{wrong:?}");
        for remedy in remedies {
            let mended = Options {
                k: remedy.k().map_or(wrong.k, Clusters::Exactly),
                graph: remedy.graph().unwrap_or(wrong.graph),
                ..wrong
            };
            assert_eq!(
                agreement(&cluster(&rings, &mended).unwrap().labels, &truth),
                1.0,
                "{remedy:?}"
            );
        }
    }
}

fn at(steps: &[SweepStep], scale: f64) -> &SweepStep {
    steps.iter().find(|step| (step.scale / scale - 1.0).abs() < 1e-3).unwrap()
}

#[test]
fn the_rings_have_a_plateau_that_the_silhouette_misses() {
    let (rings, truth) = prepared("rings");
    let options = SweepOptions { truth: Some(truth), ..two_clusters() };
    let plan = Session::new(rings.clone()).plan_sweep(&options).unwrap();
    assert!(
        (plan.usual - 0.2703).abs() < 1e-4 && (plan.median_distance.unwrap() - 2.71).abs() < 0.01
    );
    let steps = sweep(&rings, &options).unwrap();
    let [half, double, wide] = [0.5, 2.0, 4.0].map(|times| at(&steps, times * plan.usual));
    assert!(half.plateau == double.plateau && double.plateau != wide.plateau);
    assert_eq!((half.ari, double.ari, double.agreement), (Some(1.0), Some(1.0), 1.0));
    assert!(
        (half.silhouette.unwrap() - 0.198).abs() < 1e-3
            && (wide.silhouette.unwrap() - 0.374).abs() < 1e-3
    );
}

/// On the map's logarithmic axis, a twentieth of an eigenvalue is under a pixel.
#[test]
fn a_rough_sweep_draws_the_same_map() {
    let options = GenerateOptions { n: 2500, ..GenerateOptions::default() };
    for (shape, graph, laplacian) in [
        (Shape::Spirals, Graph::local(7, 1.0), Laplacian::Symmetric),
        (Shape::Moons, Graph::rbf(1.0), Laplacian::Symmetric),
        (Shape::Rings, Graph::local(7, 1.0), Laplacian::Unnormalized),
    ] {
        let points = generate(shape, &options).unwrap().points;
        let [exact, rough] = [false, true].map(|rough| {
            let options = SweepOptions { graph: Some(graph), laplacian, rough, ..two_clusters() };
            sweep(&points, &options).unwrap()
        });
        assert_eq!(exact.len(), rough.len());
        for (exact, rough) in exact.iter().zip(&rough) {
            let case = format!("{shape:?} at {}", exact.scale);
            assert_eq!(exact.plateau, rough.plateau, "{case}");
            let (exact, rough) = (&exact.result, &rough.result);
            assert_eq!(rough.approximate, laplacian != Laplacian::Unnormalized);
            assert!(!exact.approximate);
            assert!(agreement(&exact.labels, &rough.labels) > 0.97, "{case}");
            for (exact, rough) in exact.eigenvalues.iter().zip(&rough.eigenvalues) {
                assert!((exact - rough).abs() < 0.05 * exact + 1e-12, "{case}: {exact}, {rough}");
            }
        }
    }
}

#[test]
fn the_wholesale_data_sheds_ten_clients_at_half_the_scale() {
    let steps = sweep(&prepared("wholesale").0, &two_clusters()).unwrap();
    assert_eq!(at(&steps, 0.5245).result.sizes.iter().min(), Some(&10));
    assert_ne!(at(&steps, 0.5245).plateau, at(&steps, 1.049).plateau);
}

#[test]
fn each_step_is_what_cluster_gives_there_for_every_graph() {
    let few = Points::new(vec![0.0, 0.0, 5.0], 1).unwrap();
    for points in [prepared("penguins").0, few] {
        for graph in [Graph::rbf(1.0), Graph::local(12, 1.0), Graph::knn(5), Graph::Auto] {
            let steps =
                sweep(&points, &SweepOptions { graph: Some(graph), ..two_clusters() }).unwrap();
            assert!(steps.len() > 1 && steps.is_sorted_by(|a, b| a.scale < b.scale), "{graph:?}");
            for SweepStep { result, .. } in steps {
                let alone = cluster(&points, &options(2, result.graph)).unwrap();
                assert_eq!((alone.labels, alone.eigenvalues), (result.labels, result.eigenvalues));
            }
        }
    }
}

#[test]
fn a_sweep_refuses_bad_scales_and_a_truth_of_another_length() {
    let refusal = |options| sweep(&prepared("rings").0, &options).unwrap_err().code;
    for scales in [vec![], vec![1.0, -1.0], vec![f64::NAN]] {
        assert_eq!(
            refusal(SweepOptions { scales: Some(scales), ..two_clusters() }),
            ErrorCode::BadOption
        );
    }
    assert_eq!(
        refusal(SweepOptions { truth: Some(vec![0, 1]), ..two_clusters() }),
        ErrorCode::BadLabels
    );
}
