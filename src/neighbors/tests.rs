//! Every search against comparing every pair, to the last bit.

use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rand_distr::StandardNormal;

use super::{Neighbors, Tree, distance, nearest_rows};
use crate::base::testing::config;
use crate::data::points::{Points, squared_distance};

#[derive(Clone, Copy, Debug)]
enum Cloud {
    FullRank,
    /// Three real directions, with a little noise in every column.
    LowRank,
    /// Groups from 10 to 10¹² of their widths apart.
    FarApart,
    /// Clusters within clusters, each a thousandth of the size of the last.
    Nested,
    /// One row far from all the others.
    Outlier,
    HeavyTails,
    /// Each column's unit is a tenth of the last's.
    MixedUnits,
    /// Mostly zeros, so that most distances tie.
    Flags,
    /// Ties, all but broken.
    JitteredFlags,
    /// A few rows, many times each.
    Copies,
    /// A third of the rows are zero, and so are everyone's nearest.
    Hub,
    /// Half of the rows are so close together that their squared distances underflow.
    Speck,
}

const CLOUDS: [Cloud; 12] = {
    use Cloud::*;
    [
        FullRank,
        LowRank,
        FarApart,
        Nested,
        Outlier,
        HeavyTails,
        MixedUnits,
        Flags,
        JitteredFlags,
        Copies,
        Hub,
        Speck,
    ]
};

fn cloud(kind: Cloud, n: usize, dims: usize, seed: u64) -> Points {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let width = dims + 3;
    let normals: Vec<f64> = (0..(n + 9) * width).map(|_| rng.sample(StandardNormal)).collect();
    let normal = |row: usize, column: usize| normals[row * width + column];
    let value = |row: usize, column: usize| {
        let own = normal(row, column);
        let center = |group: usize| normal(n + group, column);
        match kind {
            Cloud::FullRank => own,
            Cloud::LowRank => {
                (0..3).map(|axis| normal(row, dims + axis) * center(axis)).sum::<f64>() + 0.01 * own
            }
            Cloud::FarApart => own + center(row % 4) * 10f64.powi(1 + (seed % 12) as i32),
            Cloud::Nested => center(row % 2) + 1e-3 * center(2 + row % 3) + 1e-6 * own,
            Cloud::Outlier if row == n / 2 => 1e9 * own,
            Cloud::Outlier => own,
            Cloud::HeavyTails => own / normal(row, dims).powi(3),
            Cloud::MixedUnits => own * 0.1f64.powi(column as i32 % 20),
            Cloud::Flags => f64::from(own > 1.5),
            Cloud::JitteredFlags => f64::from(own > 1.5) + 1e-13 * own,
            Cloud::Copies => normal(row % (1 + seed as usize % 40), column),
            Cloud::Hub => own * f64::from(row % 3 != 1),
            Cloud::Speck if row % 2 == 1 => own * 10f64.powi(-140 - (seed % 30) as i32),
            Cloud::Speck => own,
        }
    };
    Points::new((0..n * dims).map(|at| value(at / dims, at % dims)).collect(), dims).unwrap()
}

fn assert_exact(points: &Points, count: usize) {
    let tree = Tree::new(&points.in_own_unit().0);
    let found = Neighbors::find(&tree, count);
    for place in 0..tree.len() {
        let others = (0..tree.len()).filter(|&other| other != place);
        let mut all: Vec<_> =
            others.map(|other| (distance(&tree, place, other), tree.row_at[other])).collect();
        all.sort_by(|a, b| a.partial_cmp(b).unwrap());
        let rows = found.of(place).iter().map(|&other| tree.row_at[other as usize]);
        let listed: Vec<_> = found.distances(place).iter().copied().zip(rows).collect();
        assert_eq!(listed, all[..count], "row {}", tree.row_at[place]);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn neighbours_are_those_that_comparing_every_pair_finds(
        kind in select(&CLOUDS[..]),
        n in prop_oneof![2..70usize, 70..500usize],
        dims in select(&[1, 2, 3, 4, 5, 8, 9, 16, 17, 40, 150][..]),
        count in select(&[1, 2, 7, 10, 10, 30, 70][..]),
        seed in 0..1000u64,
        power in select(&[0, 0, -300, 250][..]),
    ) {
        let values = cloud(kind, n, dims, seed).into_data().into_iter();
        let scaled = values.map(|value| value * 10f64.powi(power));
        assert_exact(&Points::new(scaled.collect(), dims).unwrap(), count.min(n - 1));
    }

    #[test]
    fn so_is_the_nearest_of_other_rows(
        kind in select(&CLOUDS[..]),
        (count, among) in (1..300u32, 1..300u32),
        dims in select(&[2, 6, 17, 90][..]),
        seed in 0..1000u64,
    ) {
        let (points, _) = cloud(kind, (count + among) as usize, dims, seed).in_own_unit();
        let halves = [0..count, count..count + among].map(Vec::from_iter);
        let [queries, among] = halves.map(|rows| points.select(&rows));
        let nearest = |query: &[f64]| {
            let distances = among.rows().map(|row| squared_distance(query, row).sqrt());
            distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
        };
        let expected: Vec<_> = queries.rows().map(nearest).collect();
        prop_assert_eq!(nearest_rows(&among, &queries), expected);
    }
}

#[test]
fn so_are_those_in_very_many_columns() {
    for (seed, kind) in (0..).zip(CLOUDS) {
        assert_exact(&cloud(kind, 150, 3000, seed), 10);
    }
}

#[test]
fn so_are_those_among_enough_rows_for_a_long_sketch() {
    for kind in [Cloud::LowRank, Cloud::MixedUnits] {
        assert_exact(&cloud(kind, 2000, 30, 1), 10);
    }
}
