//! Seeded scenes with known groups, as a hand or a table would give them.

use std::f64::consts::TAU;
use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rand_distr::StandardNormal;
use spectral_playground::Points;

/// The page's brush on a plot of side 1: its radius, its travel for each point, and its first puff.
const BRUSH: (f64, f64, usize) = (0.028, 0.006, 6);

pub struct Scene {
    rng: Xoshiro256PlusPlus,
    rows: Vec<Vec<f64>>,
    /// The group of each row but the strays, which come last.
    pub truth: Vec<u32>,
    pub groups: usize,
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { rng, rows: Vec::new(), truth: Vec::new(), groups: 0 }
    }

    pub fn points(&self) -> Points {
        Points::from_rows(&self.rows).unwrap()
    }

    pub fn between(&mut self, range: Range<f64>) -> f64 {
        self.rng.random_range(range)
    }

    /// A whole number, as likely to be in one octave of the range as in another.
    pub fn count(&mut self, range: Range<u32>) -> usize {
        self.between(f64::from(range.start).ln()..f64::from(range.end).ln()).exp() as usize
    }

    pub fn normal(&mut self) -> f64 {
        self.rng.sample(StandardNormal)
    }

    /// Adds a group, given each of its rows by number.
    pub fn group(&mut self, size: usize, mut row: impl FnMut(&mut Self, f64) -> Vec<f64>) {
        for number in 0..size {
            let row = row(self, number as f64);
            self.rows.push(row);
            self.truth.push(self.groups as u32);
        }
        self.groups += 1;
    }

    pub fn blob(&mut self, size: usize, center: &[f64], spread: f64) {
        self.group(size, |scene, _| center.iter().map(|at| at + spread * scene.normal()).collect());
    }

    /// A stroke of the brush along a path, which gives the place after so much travel.
    pub fn stroke(&mut self, length: f64, path: impl Fn(f64) -> [f64; 2]) {
        let (radius, travel, puff) = BRUSH;
        self.group(puff + (length / travel) as usize, |scene, number| {
            let [x, y] = path(travel * (number + 1.0 - puff as f64).max(0.0));
            let away = radius * scene.between(0.0..1.0).sqrt();
            let [dx, dy] = polar(away, scene.between(0.0..TAU));
            vec![x + dx, y + dy]
        });
    }

    pub fn click(&mut self, at: [f64; 2]) {
        self.stroke(0.0, |_| at);
    }

    /// A stroke around the origin, between two angles that are given in turns.
    pub fn arc(&mut self, radius: f64, turns: Range<f64>) {
        let length = TAU * radius * (turns.end - turns.start);
        self.stroke(length, |travel| polar(radius, TAU * turns.start + travel / radius));
    }

    /// Dots of the pen, one apart along a path, from a hand that shakes this much.
    pub fn dots(&mut self, count: usize, shake: f64, path: impl Fn(f64) -> [f64; 2]) {
        self.group(count, |scene, number| {
            path(number).map(|at| at + shake * scene.normal()).into()
        });
    }

    /// Adds a row that may go with any group.
    pub fn stray(&mut self, row: &[f64]) {
        self.rows.push(row.into());
    }
}

pub fn polar(radius: f64, angle: f64) -> [f64; 2] {
    [radius * angle.cos(), radius * angle.sin()]
}

/// The point that is this far along one of so many axes.
pub fn on_axis(dims: usize, axis: usize, distance: f64) -> Vec<f64> {
    (0..dims).map(|column| if column == axis { distance } else { 0.0 }).collect()
}
