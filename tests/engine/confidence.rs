//! How sure a result is, what else `k` could be, and where the verdict's advice leads.

use spectral_playground::{
    Clustering, Clusters, Confidence, ErrorCode, Graph, Metric, Network, Options, Points, Session,
    Shape, StabilityOptions, VerdictCode, cluster,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::auto::sample;
use crate::lessons::prepared;
use crate::scenes::Scene;
use crate::{agreement, options};

fn smiley(seed: u64) -> Scene {
    let mut scene = Scene::new(seed);
    scene.arc(0.4, 0.0..1.0);
    scene.click([-0.15, 0.12]);
    scene.click([0.15, 0.12]);
    scene.arc(0.22, 0.6..0.9);
    scene
}

/// Blobs of 80 at these places along a line.
fn blobs(places: &[f64]) -> Points {
    let mut scene = Scene::new(0);
    places.iter().for_each(|&x| scene.blob(80, &[x, 0.0], 1.0));
    scene.points()
}

#[test]
fn the_verdict_stands_by_what_auto_chose() {
    let generated = Shape::ALL.map(|(_, shape)| sample(shape, 400, 0).points);
    let lessons = ["rings", "moons", "penguins", "wholesale"].map(|name| prepared(name).0);
    for points in generated.into_iter().chain(lessons).chain([smiley(0).points()]) {
        let mut session = Session::new(points);
        let result = session.cluster(&Options::default()).unwrap();
        let verdict = session.verdict(&result, 0.0).unwrap();
        let accepts = matches!(verdict.code, VerdictCode::Clear | VerdictCode::NoGap);
        assert!(accepts && verdict.remedies.is_empty(), "{verdict:?}");
    }
}

#[test]
fn the_verdict_does_not_take_back_an_alternative_that_was_offered() {
    let mut offered = 0;
    for seed in 0..20 {
        let mut scene = Scene::new(seed);
        for x in [0.0, scene.between(3.0..4.5), 10.0] {
            scene.blob(80, &[x, 0.0], 1.0);
        }
        let mut session = Session::new(scene.points());
        for k in session.cluster(&Options::default()).unwrap().alternatives {
            let result = session.cluster(&options(k, Graph::Auto)).unwrap();
            assert_eq!(session.verdict(&result, 0.0).unwrap().remedies, [], "{seed}, k = {k}");
            offered += 1;
        }
    }
    assert!(offered >= 10, "{offered}");
}

#[test]
fn a_drawn_eye_is_no_outlier_on_any_graph() {
    let scene = smiley(1);
    let mut session = Session::new(scene.points());
    let chosen = session.cluster(&Options::default()).unwrap();
    assert!(chosen.notices.is_empty(), "{:?}", chosen.notices);
    for graph in [Graph::Auto, chosen.graph, Graph::rbf(0.02)] {
        let result = session.cluster(&options(4, graph)).unwrap();
        assert_eq!(result.labels, scene.truth);
        assert_eq!(session.verdict(&result, 0.0).unwrap().code, VerdictCode::Clear, "{graph:?}");
    }
}

/// Takes one of the remedies at random until there are none, and returns the first and last results.
fn follow(session: &mut Session, mut options: Options, dice: &mut Scene) -> [Clustering; 2] {
    let first = session.cluster(&options).unwrap();
    let mut result = first.clone();
    for _ in 0..6 {
        let remedies = session.verdict(&result, 0.0).unwrap().remedies;
        let Some(remedy) = remedies.get((dice.between(0.0..1.0) * remedies.len() as f64) as usize)
        else {
            return [first, result];
        };
        options.k = remedy.k().map_or(options.k, Clusters::Exactly);
        options.graph = remedy.graph().unwrap_or(options.graph);
        result = session.cluster(&options).unwrap();
    }
    panic!("The advice from {:?} and k = {} does not end.", first.graph, first.k);
}

#[test]
fn following_the_advice_ends_and_ends_no_worse() {
    let generated = Shape::ALL.map(|(_, shape)| sample(shape, 300, 1));
    let generated = generated.into_iter().map(|made| (made.points, made.labels));
    let drawn = (smiley(2).points(), smiley(2).truth);
    let mut dice = Scene::new(0);
    for (points, truth) in generated.chain([prepared("rings"), prepared("moons"), drawn]) {
        let mut session = Session::new(points);
        let usual = session.neighbor_scale().unwrap();
        for round in 0..16 {
            let (times, neighbors) = (dice.between(-2.5..2.0).exp(), dice.count(2..100));
            let graph = match round % 4 {
                0 => Graph::rbf(times * usual),
                1 => Graph::local(7, times),
                2 => Graph::knn(neighbors),
                _ => Graph::epsilon(2.0 * times * usual),
            };
            let start = options(dice.count(1..8), graph);
            let [first, last] = follow(&mut session, start.clone(), &mut dice)
                .map(|result| agreement(&result.labels, &truth));
            assert!(last >= first - 0.02, "{first} fell to {last} from {start:?}");
        }
    }
}

#[test]
fn chance_gaps_of_a_narrow_graph_are_not_called_groups() {
    let mut session = Session::new(prepared("rings").0);
    for k in [2, 4] {
        let result = session.cluster(&options(k, Graph::rbf(0.064))).unwrap();
        let verdict = session.verdict(&result, 0.0).unwrap();
        assert_eq!(verdict.code == VerdictCode::Clear, k == 2, "{verdict:?}");
        assert!(verdict.remedies.iter().all(|remedy| remedy.k().is_none_or(|k| k == 2)));
    }
}

#[test]
fn separate_groups_are_stable_and_the_parts_of_one_are_not() {
    let mut scene = Scene::new(0);
    scene.blob(100, &[30.0, 0.0], 1.0);
    scene.blob(400, &[0.0, 0.0], 1.0);
    let mut session = Session::new(scene.points());
    let mut judge = |options: &Options| {
        let result = session.cluster(options).unwrap();
        let stability = session.stability(&result, &StabilityOptions::default()).unwrap();
        (session.verdict(&result, 0.0).unwrap().with_stability(&stability).confidence, stability)
    };
    let (confidence, whole) = judge(&Options::default());
    assert!(confidence == Confidence::High && whole.overall > 0.999, "{whole:?}");
    let (confidence, cut) = judge(&options(4, Graph::knn(10)));
    assert!(confidence == Confidence::Low && cut.clusters[0] > 0.999, "{cut:?}");
    assert!(cut.clusters[1..].iter().all(|&overlap| overlap < 0.9), "{cut:?}");
}

#[test]
fn a_network_is_resampled_by_its_links() {
    let pairs = (0..20).flat_map(|a| (0..a).map(move |b| (a, b, 1.0)));
    let links: Vec<_> = pairs.filter(|&(a, b, _)| a / 10 == b / 10 || (a, b) == (10, 9)).collect();
    let mut session = Session::new(Network::new(20, &links).unwrap());
    let [halves, fifths] = [2, 5].map(|k| {
        let result = session.cluster(&options(k, Graph::Auto)).unwrap();
        session.stability(&result, &StabilityOptions::default()).unwrap().overall
    });
    assert!(halves > 0.999 && fifths < 0.8, "{halves} and {fifths}");
}

#[test]
fn a_result_of_other_points_is_refused() {
    let other = cluster(&blobs(&[0.0, 20.0]), &Options::default()).unwrap();
    let mut session = Session::new(blobs(&[0.0]));
    assert!(session.verdict(&other, 0.0).is_err());
    assert!(session.stability(&other, &StabilityOptions::default()).is_err());
}

#[test]
fn nested_groups_have_the_other_level_as_an_alternative() {
    let pairs = cluster(&blobs(&[0.0, 12.0, 100.0, 112.0]), &Options::default()).unwrap();
    assert_eq!((pairs.k, pairs.alternatives), (4, vec![2]));
    let mut session = Session::new(blobs(&[0.0, 12.0, 100.0, 112.0]));
    for (k, code) in [(2, VerdictCode::Clear), (3, VerdictCode::OtherK)] {
        let result = session.cluster(&options(k, Graph::Auto)).unwrap();
        assert_eq!(session.verdict(&result, 0.0).unwrap().code, code, "k = {k}");
    }
    let penguins = cluster(&prepared("penguins").0, &Options::default()).unwrap();
    let mut both = [penguins.k, penguins.alternatives[0]];
    both.sort_unstable();
    assert_eq!(both, [2, 3]);
}

#[test]
fn k_stays_within_its_bounds() {
    let points = blobs(&[0.0, 12.0, 100.0, 112.0]);
    let within = |min, max, graph| {
        cluster(
            &points,
            &Options { k: Clusters::Between { min, max }, graph, ..Options::default() },
        )
    };
    for (min, max, k) in [(1, 100, 4), (4, 4, 4), (1, 3, 2), (6, 9, 6), (1, 1, 1)] {
        assert_eq!(within(min, max, Graph::Auto).unwrap().k, k, "{min} to {max}");
        let given = within(min, max, Graph::knn(10)).unwrap().k;
        assert!((min..=max).contains(&given), "{given} is not from {min} to {max}");
    }
    assert_eq!(within(3, 2, Graph::Auto).unwrap_err().code, ErrorCode::BadOption);
    assert_eq!(within(0, 2, Graph::Auto).unwrap_err().code, ErrorCode::BadOption);
}

#[test]
fn new_points_take_the_labels_of_the_last_result() {
    let (known, new) = (sample(Shape::Spirals, 600, 0), sample(Shape::Spirals, 200, 1));
    let mut session = Session::new(&known.points);
    assert_eq!(session.predict(&new.points).unwrap_err().code, ErrorCode::BadOption);
    let result = session.cluster(&Options::default()).unwrap();
    assert_eq!(session.predict(&known.points).unwrap(), result.labels);
    assert_eq!(session.predict(&new.points).unwrap(), new.labels);
    let narrow = Points::new(vec![1.0], 1).unwrap();
    assert_eq!(session.predict(&narrow).unwrap_err().code, ErrorCode::Ragged);

    let rays = Points::from_rows(&[[1.0, 0.1], [2.0, 0.1], [10.0, 90.0], [10.0, 99.0]]).unwrap();
    let mut session = Session::new(rays);
    session.cluster(&Options { metric: Metric::Cosine, ..options(2, Graph::Auto) }).unwrap();
    let far = Points::from_rows(&[[0.1, 1.0], [1e300, 0.0]]).unwrap();
    assert_eq!(session.predict(&far).unwrap(), [1, 0]);
}
