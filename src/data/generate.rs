//! Seeded data sets with known groups, each showing one thing about clustering.
//!
//! Two choices keep a shape's groups recoverable at any size. Points are spread evenly along
//! curves, so a small sample has no accidental breaks. Scatter is bell-shaped but bounded, so the
//! tails of a large sample never join two groups.
//!
//! Share links store only a name, a size, a noise and a seed: a shape must never change.

use std::f64::consts::{PI, TAU};
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use crate::base::check::{check_at_most, check_count, check_range, look_up};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::data::points::Points;

/// The most noise. Every shape has dissolved well before it.
const MOST_NOISE: f64 = 100.0;

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Two concentric rings.
    Rings,
    /// Two interlocking half circles.
    Moons,
    /// Two arms wound around each other.
    Spirals,
    /// Four round groups, where k-means is enough.
    Blobs,
    /// Three long, slanted groups side by side.
    Stretched,
    /// Two tight groups beside a diffuse one.
    Densities,
    /// Two groups joined by a thin line of points.
    Bridge,
    /// An outline, two eyes and a mouth.
    Smiley,
    /// A uniform square, with no groups to find.
    Noise,
}

impl Shape {
    /// Every shape, with the name that [`str::parse`] knows it by.
    pub const ALL: [(&str, Self); 9] = [
        ("rings", Self::Rings),
        ("moons", Self::Moons),
        ("spirals", Self::Spirals),
        ("blobs", Self::Blobs),
        ("stretched", Self::Stretched),
        ("densities", Self::Densities),
        ("bridge", Self::Bridge),
        ("smiley", Self::Smiley),
        ("noise", Self::Noise),
    ];

    /// Each group's share of the points.
    fn shares(self) -> &'static [usize] {
        match self {
            Self::Noise => &[1],
            Self::Rings | Self::Moons | Self::Spirals | Self::Bridge => &[1, 1],
            Self::Stretched | Self::Densities => &[1, 1, 1],
            Self::Blobs => &[1, 1, 1, 1],
            Self::Smiley => &[11, 2, 2, 5],
        }
    }

    /// Where a point of `group` belongs, and the standard deviation of its scatter from there.
    /// `along` runs from 0 to 1 over the group; `across` is uniform between them.
    fn place(self, group: usize, along: f64, across: f64) -> ([f64; 2], f64) {
        let side = if group.is_multiple_of(2) { -1.0 } else { 1.0 };
        match (self, group) {
            (Self::Rings, _) => (polar(2.0 + side, TAU * along), 0.1),
            (Self::Moons, _) => {
                let [x, y] = polar(-side, PI * along);
                ([x + 0.5 + 0.5 * side, y + 0.25 + 0.25 * side], 0.05)
            }
            (Self::Spirals, _) => {
                // Length grows with the square of the radius, so this spaces the points evenly.
                let (inner, outer) = (0.6_f64, 3.1_f64);
                let radius = (inner.powi(2) + along * (outer.powi(2) - inner.powi(2))).sqrt();
                (polar(side * radius, PI * radius), 0.06)
            }
            (Self::Blobs, _) => ([[-2.3, 1.3], [1.2, 2.1], [-1.1, -2.0], [2.4, -1.2]][group], 0.45),
            (Self::Stretched, _) => {
                let (length, offset) = (7.0 * (along - 0.5), 1.4 * (group as f64 - 1.0));
                ([0.8 * length - 0.6 * offset, 0.6 * length + 0.8 * offset], 0.14)
            }
            (Self::Densities, 0) => ([-1.4, 0.0], 0.9),
            (Self::Densities, _) => ([2.3, 0.65 * side], 0.14),
            (Self::Bridge, _) => {
                const ON_BRIDGE: f64 = 0.04;
                if along < ON_BRIDGE {
                    // It thins towards the middle, so that the true boundary is the weakest place.
                    ([side * 1.3 * (along / ON_BRIDGE).powf(0.6), 0.0], 0.04)
                } else {
                    let [x, y] =
                        polar(1.1 * across.sqrt(), TAU * (along - ON_BRIDGE) / (1.0 - ON_BRIDGE));
                    ([x + 2.3 * side, y], 0.12)
                }
            }
            (Self::Smiley, 0) => (polar(3.0, TAU * along), 0.06),
            (Self::Smiley, 1 | 2) => ([side, 0.9], 0.16),
            (Self::Smiley, _) => (polar(1.7, PI * (1.15 + 0.7 * along)), 0.06),
            (Self::Noise, _) => ([4.0 * along - 2.0, 4.0 * across - 2.0], 0.02),
        }
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        look_up("shape", name, &Self::ALL)
    }
}

/// How many points to generate, and how untidily.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct GenerateOptions {
    /// The number of points: 600 by default.
    pub n: usize,
    /// A multiple of the shape's own scatter: 1 by default, and 0 for none.
    pub noise: f64,
    /// The same seed gives the same points: 0 by default.
    pub seed: u32,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { n: 600, noise: 1.0, seed: 0 }
    }
}

/// Points in the plane, with the groups that they were drawn from.
#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    /// The points, group by group.
    pub points: Points,
    /// Each point's true group, from 0 to `k - 1`.
    pub labels: Vec<u32>,
    /// The number of groups.
    pub k: usize,
}

/// Draws a sample of `shape`.
///
/// ```
/// use spectral_playground::{GenerateOptions, Shape, generate};
///
/// let moons = generate(Shape::Moons, &GenerateOptions { n: 400, ..Default::default() })?;
/// assert_eq!((moons.points.len(), moons.k), (400, 2));
/// # Ok::<(), spectral_playground::Error>(())
/// ```
pub fn generate(shape: Shape, options: &GenerateOptions) -> Result<Generated> {
    let GenerateOptions { n, noise, seed } = *options;
    check_count("n", Some(n)).and(check_at_most("n", n, limits::POINTS))?;
    check_range("noise", noise, MOST_NOISE)?;

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let (mut data, mut labels) = (Vec::with_capacity(2 * n), Vec::with_capacity(n));
    let sizes = apportion(n, shape.shares());
    for (group, &size) in sizes.iter().enumerate() {
        for index in 0..size {
            let along = (index as f64 + rng.random::<f64>()) / size as f64;
            let ([x, y], deviation) = shape.place(group, along, rng.random());
            let [dx, dy] = scatter(&mut rng, noise * deviation);
            data.extend([x + dx, y + dy]);
            labels.push(group as u32);
        }
    }
    Ok(Generated { points: Points::new(data, 2)?, labels, k: sizes.len() })
}

/// Divides `n` points in proportion to `shares`, leaving no group empty.
fn apportion(n: usize, shares: &[usize]) -> Vec<usize> {
    let shares = &shares[..shares.len().min(n)];
    let (spare, total) = (n - shares.len(), shares.iter().sum::<usize>());
    let mut sizes: Vec<usize> = shares.iter().map(|share| 1 + spare * share / total).collect();
    sizes[0] += n - sizes.iter().sum::<usize>();
    sizes
}

/// A step from the triweight distribution, with density ∝ (1 − r²/R²)³. It looks Gaussian, but
/// ends at R = √10 standard deviations.
fn scatter(rng: &mut Xoshiro256PlusPlus, deviation: f64) -> [f64; 2] {
    let radius = deviation * (10.0 * (1.0 - rng.random::<f64>().sqrt().sqrt())).sqrt();
    polar(radius, TAU * rng.random::<f64>())
}

fn polar(radius: f64, angle: f64) -> [f64; 2] {
    [radius * angle.cos(), radius * angle.sin()]
}
