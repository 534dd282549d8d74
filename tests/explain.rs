//! The steps and the experiments, against arithmetic done by hand and against dense matrices.

#![cfg(not(target_arch = "wasm32"))]

use nalgebra::{DMatrix, DVector};
use spectral_playground::explain::{Pile, clock_face, kmeans_steps, piles};
use spectral_playground::{
    Clusters, ErrorCode, GenerateOptions, Generated, Graph, Laplacian, Options, Points, Session,
    Shape, generate,
};

fn line(values: &[f64]) -> Points {
    Points::new(values.to_vec(), 1).unwrap()
}

fn options(graph: Graph) -> Options {
    Options { k: Clusters::Exactly(2), graph, ..Options::default() }
}

fn shape(shape: Shape, n: usize, seed: u32) -> Generated {
    generate(shape, &GenerateOptions { n, seed, ..GenerateOptions::default() }).unwrap()
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (at, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!((found - expected).abs() <= tolerance, "at {at}: {found} is not {expected}");
    }
}

/// `W` straight from each graph's definition.
fn dense_weights(points: &Points, graph: Graph) -> DMatrix<f64> {
    let n = points.len();
    let row = |i| DVector::from_column_slice(points.row(i));
    let distance = DMatrix::from_fn(n, n, |i, j| (row(i) - row(j)).norm());
    let reaches = |rank: usize| -> Vec<f64> {
        let reach = |i| {
            let mut sorted: Vec<f64> = distance.row(i).iter().copied().collect();
            sorted.sort_by(f64::total_cmp);
            sorted[rank]
        };
        (0..n).map(reach).collect()
    };
    let mut weights = match graph {
        Graph::Rbf { scale: Some(s), .. } => distance.map(|d| (-d * d / (2.0 * s * s)).exp()),
        Graph::Local { neighbors: Some(rank), factor: Some(by) } => {
            let r = reaches(rank);
            distance.map_with_location(|i, j, d| (-d * d / (by * r[i] * by * r[j])).exp())
        }
        Graph::Knn { neighbors: Some(rank) } => {
            let r = reaches(rank);
            distance
                .map_with_location(|i, j, d| (f64::from(d <= r[i]) + f64::from(d <= r[j])) / 2.0)
        }
        _ => unreachable!("the tests name every parameter"),
    };
    weights.fill_diagonal(0.0);
    weights
}

fn dense_laplacian(weights: &DMatrix<f64>, laplacian: Laplacian) -> DMatrix<f64> {
    let d = weights.column_sum();
    (DMatrix::from_diagonal(&d) - weights).map_with_location(|i, j, entry| match laplacian {
        Laplacian::Symmetric => entry / (d[i] * d[j]).sqrt(),
        Laplacian::RandomWalk => entry / d[i],
        Laplacian::Unnormalized => entry,
    })
}

/// Each kind of graph on a few shapes, with its dense weights.
fn cases(n: usize) -> impl Iterator<Item = (Session, Options, Vec<u32>, DMatrix<f64>)> {
    [Shape::Moons, Shape::Rings, Shape::Bridge].into_iter().zip(0..).flat_map(
        move |(kind, seed)| {
            let Generated { points, labels, .. } = shape(kind, n, seed);
            let scale = Session::new(points.clone()).neighbor_scale().unwrap();
            [Graph::rbf(scale), Graph::local(7, 1.5), Graph::knn(8)].map(|graph| {
                (
                    Session::new(points.clone()),
                    options(graph),
                    labels.clone(),
                    dense_weights(&points, graph),
                )
            })
        },
    )
}

#[test]
fn affinities_at_half_one_two_and_four_scales_are_the_textbook_ones() {
    let mut session = Session::new(line(&[0.0, 0.25, 0.5, 1.0, 2.0]));
    let mut probe = |other| session.probe(&options(Graph::rbf(0.5)), 0, Some(other)).unwrap();
    let pairs = [1, 2, 3, 4].map(|other| probe(other).pair.unwrap());
    assert_near(&pairs.map(|pair| pair.distance), &[0.25, 0.5, 1.0, 2.0], 1e-12);
    assert_near(&pairs.map(|pair| pair.weight), &[0.8825, 0.6065, 0.1353, 0.0003], 5e-5);
    let own = probe(0);
    assert_near(&[own.degree, own.reach, own.pair.unwrap().weight], &[1.6247, 0.5, 0.0], 5e-5);
    assert_eq!(own.links, 3);
}

#[test]
fn edges_and_probes_read_the_dense_weights() {
    for (mut session, options, _, weights) in cases(90) {
        let edges = session.edges(&options).unwrap();
        let at = |ends: &[u32]| weights[(ends[0] as usize, ends[1] as usize)];
        assert_near(&edges.weights, &edges.ends.chunks(2).map(at).collect::<Vec<_>>(), 1e-12);
        assert_eq!(2 * edges.weights.len(), weights.iter().filter(|&&w| w >= 0.01).count());
        assert!(!edges.thinned);
        for point in 0..89 {
            let probe = session.probe(&options, point, Some(point + 1)).unwrap();
            let expected = [weights.row(point).sum(), weights[(point, point + 1)]];
            assert_near(&[probe.degree, probe.pair.unwrap().weight], &expected, 1e-11);
        }
    }
}

#[test]
fn heat_maps_and_eigenvectors_are_those_of_each_dense_laplacian() {
    for (mut session, options, labels, weights) in cases(60) {
        for laplacian in [Laplacian::Symmetric, Laplacian::RandomWalk, Laplacian::Unnormalized] {
            let options = Options { laplacian, ..options.clone() };
            let maps = session.heat_maps(&options, Some(&labels)).unwrap();
            let order: Vec<usize> = maps.order.iter().map(|&point| point as usize).collect();
            let runs = order.chunk_by(|&a, &b| labels[a] == labels[b]).count();
            assert_eq!(runs as u32, labels.iter().max().unwrap() + 1);
            let sorted = |dense: &DMatrix<f64>| dense.select_rows(&order).select_columns(&order);
            assert_near(&maps.weights, sorted(&weights).as_slice(), 1e-9);
            assert_near(&maps.degrees, sorted(&weights).column_sum().as_slice(), 1e-9);
            let whole = DMatrix::from_row_slice(60, 60, &maps.laplacian)
                + DMatrix::from_diagonal(&DVector::from_vec(maps.diagonal));
            assert_near(
                whole.as_slice(),
                sorted(&dense_laplacian(&weights, laplacian)).as_slice(),
                1e-5,
            );

            let form =
                if laplacian == Laplacian::RandomWalk { Laplacian::Symmetric } else { laplacian };
            let values = session.cluster(&options).unwrap().eigenvalues;
            for (vector, value) in session.eigenvectors(&options).unwrap().into_iter().zip(values) {
                let u = DVector::from_vec(vector);
                let residual = dense_laplacian(&weights, form) * &u - value * &u;
                assert_near(&[u.norm(), residual.norm()], &[1.0, 0.0], 1e-3);
            }
        }
    }
}

#[test]
fn a_bin_of_the_heat_map_is_the_mean_of_its_cells() {
    let (points, graph) = (shape(Shape::Moons, 800, 0).points, Graph::rbf(0.2));
    let weights = dense_weights(&points, graph);
    let maps = Session::new(points).heat_maps(&options(graph), None).unwrap();
    let means = DMatrix::from_fn(400, 400, |i, j| weights.view((2 * i, 2 * j), (2, 2)).mean());
    assert_near(&maps.weights, means.as_slice(), 1e-9);
    assert!(!maps.sampled);
}

#[test]
fn large_graphs_are_thinned_and_say_so() {
    let mut session = Session::new(shape(Shape::Rings, 5000, 0).points);
    let options = options(Graph::knn(20));
    let edges = session.edges(&options).unwrap();
    assert!(edges.thinned && edges.weights.len() == 8000);
    let maps = session.heat_maps(&options, None).unwrap();
    assert!(maps.sampled);
    assert_near(&[maps.degrees.iter().sum::<f64>() / 400.0], &[20.0], 0.2);
}

#[test]
fn the_cut_of_a_path_is_as_worked_by_hand() {
    // The links weigh 1, ½ and ½, so the degrees are 1, 1½, 1 and ½.
    let mut session = Session::new(line(&[0.0, 1.0, 3.0, 7.0]));
    let cut = session.cut(&options(Graph::knn(1)), &[0, 0, 1, 1]).unwrap();
    assert_near(&[cut.normalized, cut.variance], &[0.5 / 2.5 + 0.5 / 1.5, 8.5 / 4.0], 1e-12);
}

#[test]
fn a_cut_sums_the_severed_weights_and_is_never_under_the_second_eigenvalue() {
    for (mut session, options, truth, weights) in cases(90) {
        let halves: Vec<u32> = truth.iter().map(|&group| group.min(1)).collect();
        for labels in [halves, (0..90).map(|point| point % 3).collect()] {
            let volume = |part| -> f64 {
                (0..90).filter(|&i| labels[i] == part).map(|i| weights.row(i).sum()).sum()
            };
            let severed =
                |i: usize, j: usize, w| f64::from(labels[i] != labels[j]) * w / volume(labels[i]);
            let expected = weights.map_with_location(severed).sum();
            let found = session.cut(&options, &labels).unwrap().normalized;
            assert_near(&[found], &[expected], 1e-12 + 1e-5 * expected);
            assert!(found + 1e-12 >= session.cluster(&options).unwrap().eigenvalues[1]);
        }
    }
}

#[test]
fn ink_between_two_points_evens_out_as_one_exponential() {
    let mut session = Session::new(line(&[0.0, 1.0]));
    let ink = session.ink(&options(Graph::rbf(1.0)), 0, &[0, 1]).unwrap();
    assert!(ink.complete && ink.moments.len() > 5);
    assert_eq!(ink.moments[0].concentrations, [1.0, 0.0]);
    assert!(ink.moments.last().unwrap().concentrations.iter().all(|&level| level > 0.99));
    for moment in ink.moments {
        assert_near(&[moment.leaked], &[0.5 - 0.5 * (-2.0 * moment.time).exp()], 1e-6);
    }
}

#[test]
fn ink_follows_the_dense_matrix_exponential_at_every_time() {
    for (mut session, options, labels, weights) in cases(120) {
        let ink = session.ink(&options, 5, &labels).unwrap();
        assert!(ink.complete);
        let roots = weights.column_sum().map(f64::sqrt);
        let eigen = dense_laplacian(&weights, Laplacian::Symmetric).symmetric_eigen();
        for moment in &ink.moments {
            let rates = eigen.eigenvalues.map(|value| if value < 1e-12 { 0.0 } else { value });
            let left = (-moment.time * rates).map(f64::exp);
            let x =
                &eigen.eigenvectors * left.component_mul(&eigen.eigenvectors.row(5).transpose());
            let outside = (0..120).filter(|&j| labels[j] != labels[5]);
            assert_near(
                &[moment.leaked],
                &[outside.map(|j| x[j] * roots[j] / roots[5]).sum()],
                1e-3,
            );
        }
    }
}

#[test]
fn ink_fills_a_ring_long_before_it_leaks_and_leaks_in_one_over_lambda_2() {
    let Generated { points, labels, .. } = shape(Shape::Rings, 300, 0);
    let mut session = Session::new(points);
    let scale = 1.2 * session.neighbor_scale().unwrap();
    let ink = session.ink(&options(Graph::rbf(scale)), 0, &labels).unwrap();
    let full = ink.moments.iter().find(|moment| moment.filled == 1.0).unwrap();
    assert!(full.leaked < 0.01 && full.time * ink.lambda2 < 0.01);
    let rest = ink.moments.last().unwrap().leaked;
    let most = ink.moments.iter().find(|moment| moment.leaked > 0.632 * rest).unwrap();
    assert!((0.99..1.5).contains(&(most.time * ink.lambda2)));
}

/// On this many points the early steps run on a thinner graph.
#[test]
fn ink_on_many_points_follows_the_walk_on_all_the_links() {
    let Generated { points, .. } = shape(Shape::Moons, 2100, 0);
    let mut session = Session::new(&points);
    let graph = Graph::rbf(session.neighbor_scale().unwrap());
    let weights = dense_weights(&points, graph);
    let labels: Vec<u32> = (0..2100).map(|at| u32::from(at > 0 && weights[at] < 0.01)).collect();
    let ink = session.ink(&options(graph), 0, &labels).unwrap();
    let degrees = weights.column_sum();
    // By time 10 the number of hops has a Poisson distribution.
    let (mut amounts, mut chance, mut leaked) = (DVector::zeros(2100), (-10.0f64).exp(), 0.0);
    amounts[0] = 1.0;
    for hops in 1..40 {
        amounts = &weights * amounts.component_div(&degrees);
        chance *= 10.0 / f64::from(hops);
        leaked += chance * amounts.iter().zip(&labels).map(|(p, &l)| p * f64::from(l)).sum::<f64>();
    }
    assert!(ink.complete && leaked > 0.05);
    assert_near(&[ink.moments[7].time, ink.moments[7].leaked], &[10.0, leaked], 1e-3);
}

/// On this many points the eigenpairs are rough too.
#[test]
fn late_ink_on_many_points_looks_as_the_exact_eigenpairs_say() {
    for graph in [Graph::Rbf { scale: None, gamma: None }, Graph::local(7, 1.0)] {
        let Generated { points, labels, .. } = shape(Shape::Moons, 3000, 1);
        let mut session = Session::new(points);
        let options = Options { eigenvalues: Some(80), ..options(graph) };
        let ink = session.ink(&options, 5, &labels).unwrap();
        let values = session.cluster(&options).unwrap().eigenvalues;
        let (modes, units) =
            (session.modes(&options).unwrap(), session.eigenvectors(&options).unwrap());
        let late: Vec<_> = ink.moments.iter().filter(|at| at.time * values[79] > 14.0).collect();
        assert!(ink.complete && late.len() > 8);
        for moment in late {
            let share = |rank: usize| modes[rank][5] * (-values[rank] * moment.time).exp();
            let sum = |vectors: &[Vec<f64>], point: usize| {
                (0..80).map(|rank| share(rank) * vectors[rank][point]).sum::<f64>()
            };
            // A level is ink per degree, and a unit vector is its mode times √degree.
            let levels: Vec<f64> = (0..3000).map(|at| sum(&modes, at).max(1e-300)).collect();
            let amount = |at: usize| sum(&units, at).powi(2) / levels[at];
            let inked = (0..3000).filter(|&at| levels[at] > 1e-12);
            let usual = inked.map(|at| amount(at) * levels[at].ln()).sum::<f64>().exp();
            let exact: Vec<f64> = levels.iter().map(|at| (at / usual).min(1.0).sqrt()).collect();
            let shades: Vec<_> =
                moment.concentrations.iter().map(|&c| f64::from(c).sqrt()).collect();
            assert_near(&shades, &exact, 0.05);
        }
    }
}

#[test]
fn awkward_graphs_give_finite_pictures_and_no_lost_ink() {
    for values in [&[3.0][..], &[0.0, 0.0, 5.0, 5.0], &[0.0, 1.0, 2.0, 6.0, 7.0, 1000.0]] {
        for graph in [Graph::rbf(1.0), Graph::rbf(1e-3), Graph::local(7, 1.0), Graph::knn(10)] {
            let mut session = Session::new(line(values));
            let options = Options { k: Clusters::Exactly(1), ..options(graph) };
            let (labels, last) = (vec![0; values.len()], values.len() - 1);
            let maps = session.heat_maps(&options, None).unwrap();
            let probe = session.probe(&options, last, Some(0)).unwrap();
            let ink = session.ink(&options, last, &labels).unwrap();
            let cut = session.cut(&options, &labels).unwrap();
            let scalars = vec![probe.degree, probe.reach, ink.moments[0].filled, cut.normalized];
            let vectors = session.eigenvectors(&options).unwrap().concat();
            let all = [maps.laplacian, maps.diagonal, scalars, vectors].concat();
            assert!(all.iter().all(|value| value.is_finite()), "{values:?} {graph:?}: {all:?}");
            assert!(ink.moments.iter().all(|moment| moment.leaked == 0.0));
        }
    }
}

#[test]
fn points_and_labels_that_do_not_exist_are_refused() {
    let (mut session, options) = (Session::new(line(&[0.0, 1.0, 5.0])), options(Graph::rbf(1.0)));
    assert_eq!(session.probe(&options, 0, Some(3)).unwrap_err().code, ErrorCode::BadOption);
    assert_eq!(session.ink(&options, 3, &[0; 3]).unwrap_err().code, ErrorCode::BadOption);
    assert_eq!(session.cut(&options, &[0, 1]).unwrap_err().code, ErrorCode::BadLabels);
    assert_eq!(session.cut(&options, &[0, 1, 99]).unwrap_err().code, ErrorCode::BadLabels);
}

#[test]
fn each_round_assigns_to_the_nearest_centre_and_moves_to_the_mean() {
    for seed in 0..8 {
        let points = shape(Shape::Smiley, 150, seed).points;
        let run = kmeans_steps(&points, &points, 4, seed.into()).unwrap();
        assert!(run.settled);
        assert!(
            run.rounds[0].centers.chunks(2).all(|center| points.rows().any(|row| row == center))
        );
        for round in &run.rounds {
            let square = |row: &[f64], c: &[f64]| (row[0] - c[0]).powi(2) + (row[1] - c[1]).powi(2);
            let least =
                |row| round.centers.chunks(2).map(|c| square(row, c)).fold(f64::MAX, f64::min);
            let own = |(row, &label): (_, &u8)| square(row, &round.centers[2 * label as usize..]);
            let assigned = points.rows().zip(&round.labels).map(own).sum();
            assert_near(&[points.rows().map(least).sum(), assigned], &[round.inertia; 2], 1e-9);
        }
        for pair in run.rounds.windows(2) {
            let mean = |cell: usize| {
                let own =
                    points.rows().zip(&pair[0].labels).filter(|own| *own.1 as usize == cell / 2);
                own.clone().map(|own| own.0[cell % 2]).sum::<f64>() / own.count() as f64
            };
            assert_near(&pair[1].centers, &(0..8).map(mean).collect::<Vec<_>>(), 1e-12);
        }
    }
}

#[test]
fn piles_count_the_points_that_coincide() {
    let rows =
        [[0.0, 1.0], [1.0, 1e-9], [1.0, -1e-9], [0.5, 0.5], [1.0, 0.0], [1e-4, 1.0], [0.52, 0.5]];
    let found = piles(&Points::from_rows(&rows).unwrap()).unwrap();
    assert_eq!(found.places, 4);
    assert_eq!(found.largest, [Pile { point: 1, count: 3 }, Pile { point: 0, count: 2 }]);
}

#[test]
fn the_clock_face_spaces_separate_clusters_evenly_whatever_the_eigenvectors_signs() {
    for k in 3..9 {
        let labels: Vec<u32> = (0..3 * k).map(|point| point % k).collect();
        let face = |sign: f64| {
            let cell = |label, axis| f64::from(label == axis) * if axis == 1 { sign } else { 1.0 };
            let rows = labels.iter().flat_map(|&label| (0..k).map(move |axis| cell(label, axis)));
            clock_face(&Points::new(rows.collect(), k as usize).unwrap(), &labels).unwrap()
        };
        let (plain, flipped) = (face(1.0), face(-1.0));
        assert_eq!(plain.places, flipped.places);
        assert!(plain.places.iter().all(|value| value.abs() <= 1.0 + 1e-12));
        let middles: Vec<&[f64]> = plain.middles.chunks(2).collect();
        let side = |at: usize| {
            let (from, to) = (middles[at], middles[(at + 1) % middles.len()]);
            (from[0] - to[0]).hypot(from[1] - to[1])
        };
        assert!(side(0) > 0.5 && (1..middles.len()).all(|at| (side(at) - side(0)).abs() < 1e-12));
    }
}
