//! Seeded point clouds of the kinds that trouble eigensolvers.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rand_distr::StandardNormal;
use spectral_playground::Points;

#[derive(Clone, Copy, Debug)]
pub enum Cloud {
    Uniform,
    Blobs,
    /// Blobs whose widths span two orders of magnitude.
    Densities,
    /// Heavy tails, with outliers and pairs of outliers at every distance.
    Tails,
    /// A thin closed curve.
    Curve,
    Lattice,
    /// The same small cloud several times over, so that every eigenvalue repeats.
    Twins,
    /// Each point up to three times.
    Copies,
    /// Whole numbers in two columns, so that most rows have many copies, and some lie far out.
    Rounded,
}

pub const CLOUDS: [Cloud; 9] = {
    use Cloud::*;
    [Uniform, Blobs, Densities, Tails, Curve, Lattice, Twins, Copies, Rounded]
};

pub fn cloud(kind: Cloud, n: usize, dims: usize, seed: u64) -> Points {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let groups = rng.random_range(2..7u32) as usize;
    let mut normal = || rng.sample::<f64, _>(StandardNormal);
    let noise: Vec<f64> = (0..(n + groups) * (dims + 1)).map(|_| normal()).collect();
    let noise = |row: usize, column: usize| noise[row * (dims + 1) + column];
    let side = (n as f64).powf(1.0 / dims.min(4) as f64).ceil() as usize;
    let value = |row: usize, column: usize| {
        let (group, own) = (row % groups, noise(row, column));
        let center = 8.0 * noise(n + group, column) / (dims as f64).powf(0.25);
        match kind {
            Cloud::Uniform => (1e3 * own).rem_euclid(1.0),
            Cloud::Blobs => center + own,
            Cloud::Densities => center + own * 0.4f64.powi(group as i32),
            Cloud::Tails => own / noise(row / 2, dims).abs(),
            Cloud::Curve => {
                (row as f64 / n as f64 * std::f64::consts::TAU + column as f64).sin() + 0.003 * own
            }
            Cloud::Lattice if column < 4 => (row / side.pow(column as u32) % side) as f64,
            Cloud::Lattice => 0.0,
            Cloud::Twins => {
                (noise(row / groups, column) * 1024.0).round() / 1024.0 + 16.0 * group as f64
            }
            Cloud::Copies => noise(row - row % (1 + row / 6 % 3), column),
            Cloud::Rounded if column < 2 => (center + own + (0.5 * own).powi(9)).round(),
            Cloud::Rounded => 0.0,
        }
    };
    Points::new((0..n * dims).map(|at| value(at / dims, at % dims)).collect(), dims).unwrap()
}
