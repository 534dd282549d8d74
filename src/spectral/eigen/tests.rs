//! Each solver on its own, against the dense decomposition.

use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::base::linalg::columns::{dot, inner};
use crate::base::testing::config;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Family {
    /// Five groups, with random links mostly within them.
    Blocks,
    /// Three identical random graphs, so that every eigenvalue comes three times.
    Triplets,
    /// A grid closed in both directions, whose eigenvalues come up to eight times.
    Torus,
    /// Early nodes get most of the links.
    Hubs,
    /// Groups in a row, joined by links from a tenth down to 1e-10 as strong as their own.
    Beads,
}

const FAMILIES: [Family; 5] =
    [Family::Blocks, Family::Triplets, Family::Torus, Family::Hubs, Family::Beads];

fn matrix(family: Family, side: u32, seed: u64, normalized: bool) -> Matrix {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let n = side * side;
    let mut links = Vec::new();
    for turn in 0..4 * n {
        let (node, any) = (turn % n, rng.random_range(0..n));
        match family {
            Family::Blocks if turn % 17 == 0 => links.push(([node, any], 1.0)),
            Family::Blocks => links.push(([node, (any / 5 * 5 + node % 5) % n], 1.0)),
            Family::Triplets if node < n / 3 => {
                links
                    .extend([0, n / 3, n / 3 * 2].map(|by| ([node + by, any % (n / 3) + by], 1.0)));
            }
            Family::Torus if turn < n => links.push(([node, (node + side) % n], 1.0)),
            Family::Torus if turn < 2 * n => {
                links.push(([node, node / side * side + (node + 1) % side], 1.0));
            }
            Family::Hubs => {
                links.push(([node, any * any / n * any / n], rng.random_range(0.1..1.0)))
            }
            Family::Beads if turn < 3 => {
                links.push(([turn, turn + 1], 0.1f64.powi(1 + (seed % 10) as i32)));
            }
            Family::Beads => links.push(([node, any % (n / 4) * 4 + node % 4], 1.0)),
            Family::Triplets | Family::Torus => {}
        }
    }
    links.retain(|([a, b], _)| a != b);
    Matrix::of_links(n as usize, links.iter().copied(), normalized)
}

fn cases() -> impl Strategy<Value = (Family, u32, u64, bool, usize)> {
    (select(&FAMILIES[..]), 13..19u32, 0..1000u64, any::<bool>(), select(&[1, 2, 4, 9, 20][..]))
}

fn whole_plan(matrix: &Matrix) -> Dissection {
    let places: Vec<u32> = (0..matrix.len() as u32).collect();
    Dissection::new(&matrix.sparse, &places, matrix.len(), f64::INFINITY).unwrap()
}

#[track_caller]
fn assert_solves(problem: &Problem, found: &Pairs) {
    let expected = problem.solve_densely().unwrap().values;
    assert_eq!(found.values.len(), expected.len());
    let images = problem.matrix.multiply(&found.vectors);
    for (at, truth) in expected.iter().enumerate() {
        for value in [found.values[at], dot(&found.vectors[at], &images[at])] {
            assert!(
                (value - truth).abs() <= 1e-12 + 1e-4 * truth,
                "{at}: {value:e}, not {truth:e}"
            );
        }
    }
    assert!(inner(&found.vectors, &found.vectors).is_identity(1e-8));
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn block_iteration_is_right_or_gives_up((family, side, seed, normalized, wanted) in cases()) {
        let matrix = matrix(family, side, seed, normalized);
        let problem = Problem::new(&matrix, wanted);
        match block::solve(&problem).unwrap() {
            Some(found) => assert_solves(&problem, &found),
            // Their lowest eigenvalues are tiny beside their highest.
            None => prop_assert!(family == Family::Beads || family == Family::Hubs && !normalized),
        }
    }

    #[test]
    fn lanczos_on_the_inverse_is_right((family, side, seed, normalized, wanted) in cases()) {
        let matrix = matrix(family, side, seed, normalized);
        let mut problem = Problem::new(&matrix, wanted);
        let found = invert(&mut problem, whole_plan(&matrix)).unwrap();
        assert_solves(&problem, &found);
    }

    #[test]
    fn lobpcg_is_right((family, side, seed, normalized, wanted) in cases()) {
        let matrix = matrix(family, side, seed, normalized);
        let mut problem = Problem::new(&matrix, wanted);
        let inverse = Multilevel::new(&matrix, &matrix.coarsen(), 1e3);
        let found = lobpcg::solve(&mut problem, &|x| inverse.solve(x)).unwrap();
        assert_solves(&problem, &found);
    }

    #[test]
    fn a_factor_solves_its_matrix((family, side, seed, normalized, count) in cases()) {
        let matrix = matrix(family, side, seed, normalized);
        let targets = Problem::new(&matrix, 0).space.random(count);
        let solved = Cholesky::new(&whole_plan(&matrix), &matrix.sparse.diagonal, 0.5).solve(&targets);
        for ((x, image), target) in solved.iter().zip(matrix.multiply(&solved)).zip(targets) {
            prop_assert!((0..x.len()).all(|at| (image[at] + 0.5 * x[at] - target[at]).abs() < 1e-10));
        }
    }
}

/// Single precision could not hold an eigenvalue this small, were the pivots found by subtraction.
#[test]
fn a_single_precision_factor_keeps_the_slowest_waves_on_a_long_ring() {
    let n = 50_000;
    let matrix = Matrix::of_links(n as usize, (0..n).map(|at| ([at, (at + 1) % n], 0.3)), false);
    let mut problem = Problem::new(&matrix, 4);
    let factor = Cholesky::grounded(&whole_plan(&matrix), &matrix.sparse, &problem.space.known);
    let found = of_inverse(&mut problem, 0.0, &|x| factor.as_ref().unwrap().solve(x));
    for (value, waves) in found.unwrap().unwrap().values.iter().zip([1.0, 1.0, 2.0, 2.0]) {
        let truth = 1.2 * (std::f64::consts::PI * waves / f64::from(n)).sin().powi(2);
        assert!((value / truth - 1.0).abs() < 1e-6, "{value:e}, not {truth:e}");
    }
}

/// Rounding leaves the last pivot of heavy links far from zero, and on either side of it.
#[test]
fn the_waves_on_a_path_are_right_for_weights_of_any_size() {
    for (n, decades) in (3000..3008).flat_map(|n| [5, 11, 14, 30].map(|decades| (n, decades))) {
        let weight = 10f64.powi(decades) / f64::from(n - 2999);
        let matrix = Matrix::of_links(n as usize, (1..n).map(|at| ([at - 1, at], weight)), false);
        let found = invert(&mut Problem::new(&matrix, 9), whole_plan(&matrix)).unwrap();
        for (value, waves) in found.values.iter().zip(1..) {
            let angle = std::f64::consts::FRAC_PI_2 * f64::from(waves) / f64::from(n);
            let truth = 4.0 * weight * angle.sin().powi(2);
            assert!((value / truth - 1.0).abs() < 1e-4, "{n}: {value:e}, not {truth:e}");
        }
    }
}

#[test]
fn block_iteration_takes_the_rank_one_term_of_a_regularised_graph() {
    for family in FAMILIES {
        let plain = matrix(family, 18, 1, false);
        let added = plain.added_weight(0.1);
        let matrix = plain.regularized(added);
        let problem = Problem::new(&matrix, 9);
        assert_solves(&problem, &block::solve(&problem).unwrap().unwrap());
    }
}

/// Too large to decompose, with eigenvalues small enough for the two-grid rounds, and known.
#[test]
fn block_iteration_finds_the_waves_on_a_large_torus() {
    let side = 90;
    let matrix = matrix(Family::Torus, side, 0, true);
    let wave = |a: u32| (std::f64::consts::TAU * f64::from(a) / f64::from(side)).cos();
    let mut waves: Vec<f64> =
        (1..side * side).map(|at| 1.0 - wave(at / side).midpoint(wave(at % side))).collect();
    waves.sort_by(f64::total_cmp);
    for wanted in [3, 9, 21] {
        let found = block::solve(&Problem::new(&matrix, wanted)).unwrap().unwrap();
        assert_eq!(found.values.len(), wanted);
        assert!(
            found
                .values
                .iter()
                .zip(&waves)
                .all(|(value, truth)| (value / truth - 1.0).abs() < 1e-4)
        );
    }
}

/// A long tree with uneven weights has tiny eigenvalues, where a two-grid inverse understates errors.
#[test]
fn block_iteration_does_not_settle_early_on_a_tree() {
    for seed in 0..6 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let link = |node: u32| {
            let parent = node - 1 - rng.random_range(0..node.min(4 << seed));
            ([node, parent], rng.random_range(0.0..4.0f64).exp())
        };
        let links: Vec<_> = (1..3000).map(link).collect();
        let matrix = Matrix::of_links(3000, links.iter().copied(), true);
        let mut problem = Problem::new(&matrix, 2);
        let expected = invert(&mut problem, whole_plan(&matrix)).unwrap().values;
        let found = block::solve(&problem).unwrap().map_or(Vec::new(), |pairs| pairs.values);
        assert!(found.iter().zip(expected).all(|(value, truth)| value / truth - 1.0 < 1e-4));
    }
}
