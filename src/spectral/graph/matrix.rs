//! The Laplacian in its symmetric form `M^−½ (D − W) M^−½`, by place.
//!
//! The mass `M` is the degree `D` for the normalised Laplacians, and 1 for the unnormalised one.

use super::coarse::{Coarse, Link, follow};
use super::distinct::Distinct;
use super::grid::{Grid, WEIGHTS_PER_POINT};
use super::tiles::Tiles;
use crate::base::{Partition, Rows, Sets};

/// A positive number as `factor · e^log_unit`, which neither underflows nor loses precision.
#[derive(Clone, Copy)]
pub struct Mass {
    pub factor: f64,
    pub log_unit: f64,
}

impl Mass {
    pub fn plain(factor: f64) -> Self {
        Self { factor, log_unit: 0.0 }
    }

    pub fn ln(self) -> f64 {
        self.log_unit + self.factor.ln()
    }

    /// The number in units of `e^log_unit`.
    #[inline]
    pub fn in_unit(self, log_unit: f64) -> f64 {
        let shift = self.log_unit - log_unit;
        if shift == 0.0 { self.factor } else { self.factor * shift.exp() }
    }
}

/// A symmetric matrix with no positive entry off the diagonal.
#[derive(Clone)]
pub struct Sparse {
    pub diagonal: Vec<f64>,
    /// The later columns of each row, and the negated entries.
    pub upper: Rows<(u32, f64)>,
}

impl Sparse {
    /// Takes each negated off-diagonal entry once, with its row and column in either order.
    pub fn new(diagonal: Vec<f64>, entries: impl Iterator<Item = ([u32; 2], f64)> + Clone) -> Self {
        let upper = entries.map(|([a, b], value)| (a.min(b), (a.max(b), value)));
        Self { upper: Rows::collect(diagonal.len(), upper), diagonal }
    }

    /// The Laplacian of a coarse graph.
    pub fn of_coarse(coarse: &Coarse) -> Self {
        let mut diagonal = vec![0.0; coarse.len()];
        for (node, leak) in coarse.leaks.iter().enumerate() {
            diagonal[node] = (leak.ln() - coarse.log_masses[node]).exp();
        }
        let entry = |link: &Link| {
            let [a, b] = link.ends.map(|end| {
                let share = (link.log_weight - coarse.log_masses[end as usize]).exp();
                diagonal[end as usize] += share;
                share.sqrt()
            });
            (link.ends, a * b)
        };
        let entries: Vec<_> = coarse.links.iter().map(entry).collect();
        Self::new(diagonal, entries.iter().copied())
    }

    pub fn entries(&self) -> impl Iterator<Item = ([u32; 2], f64)> + Clone {
        let rows = (0u32..).zip(self.upper.iter());
        rows.flat_map(|(row, items)| {
            items.iter().map(move |&(column, value)| ([row, column], value))
        })
    }

    pub(super) fn multiply(&self, x: &[f64]) -> Vec<f64> {
        let mut y: Vec<f64> = self.diagonal.iter().zip(x).map(|(entry, x)| entry * x).collect();
        if self.upper.items.is_empty() {
            return y;
        }
        for (row, items) in self.upper.iter().enumerate() {
            let (own, mut sum) = (x[row], 0.0);
            for &(column, value) in items {
                sum += value * x[column as usize];
                y[column as usize] -= value * own;
            }
            y[row] -= sum;
        }
        y
    }
}

/// The many weights of a Gaussian graph, not yet divided by the masses.
pub enum Bulk {
    Tiles(Tiles),
    /// Tiles between the distinct points only.
    Copies(Tiles, Box<Distinct>),
    Grid(Grid),
}

impl Bulk {
    /// The work of one product, counted in weights.
    pub fn cost(&self) -> usize {
        match self {
            Self::Tiles(tiles) | Self::Copies(tiles, _) => tiles.weights(),
            Self::Grid(grid) => grid.len() * WEIGHTS_PER_POINT,
        }
    }

    /// `W x` for each `x`.
    pub fn multiply(&self, vectors: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
        match self {
            Self::Tiles(tiles) => tiles.multiply(vectors),
            Self::Copies(tiles, distinct) => distinct.multiply(tiles, &vectors),
            Self::Grid(grid) => vectors.iter().map(|x| grid.multiply(x)).collect(),
        }
    }
}

pub struct Matrix {
    pub masses: Vec<Mass>,
    /// Everything but the bulk and the term of rank one.
    pub sparse: Sparse,
    pub bulk: Option<Bulk>,
    /// Of a regularised graph: a vector `u` such that `uuᵀ` is to be subtracted from the rest.
    pub rank_one: Option<Vec<f64>>,
    /// The connected components, largest first.
    pub components: Partition,
    /// The groups of tightly linked points and their coarse graph. Without it, the graph is its own.
    pub coarse: Option<(Partition, Coarse)>,
    /// Whether it is only for a picture, so that its eigenpairs may be rough too.
    pub rough: bool,
}

impl Matrix {
    /// The Laplacian of `points` places with these weights, each link given once.
    pub fn of_links(
        points: usize,
        links: impl Iterator<Item = ([u32; 2], f64)> + Clone,
        normalized: bool,
    ) -> Self {
        let mut degrees = vec![0.0; points];
        let mut components = Sets::new(points);
        for ([a, b], weight) in links.clone() {
            degrees[a as usize] += weight;
            degrees[b as usize] += weight;
            components.join(a, b);
        }
        let mass =
            |&degree: &f64| Mass::plain(if normalized && degree > 0.0 { degree } else { 1.0 });
        let masses: Vec<Mass> = degrees.iter().map(mass).collect();
        let scales: Vec<f64> = masses.iter().map(|mass| mass.factor.sqrt().recip()).collect();
        let diagonal =
            degrees.iter().zip(&masses).map(|(degree, mass)| degree / mass.factor).collect();
        let entries = links
            .map(|([a, b], weight)| ([a, b], weight * scales[a as usize] * scales[b as usize]));
        Self {
            masses,
            sparse: Sparse::new(diagonal, entries),
            bulk: None,
            rank_one: None,
            components: components.into_partition().largest_first(),
            coarse: None,
            rough: false,
        }
    }

    pub fn len(&self) -> usize {
        self.masses.len()
    }

    pub fn log_masses(&self) -> Vec<f64> {
        self.masses.iter().map(|mass| mass.ln()).collect()
    }

    /// Within each part, the unit vector that is constant before scaling by √mass. For a connected
    /// component, it is an eigenvector with eigenvalue 0.
    pub fn constants(&self, parts: &Partition) -> Vec<f64> {
        constants(&self.masses, parts)
    }

    /// `cut(A, Ā) / mass(A)` for each part `A`. They add up to the normalised cut (Shi and Malik,
    /// 2000), or under `D − W` to the RatioCut. Each is `xᵀLx` for the part's [constant](Self::constants).
    pub fn cut_ratios(&self, parts: &Partition) -> Vec<f64> {
        let constants = self.constants(parts);
        let ratio = |part: u32| {
            let members = constants.iter().zip(&parts.part_of);
            let x = [members.map(|(&value, &own)| if own == part { value } else { 0.0 }).collect()];
            self.multiply(&x)[0].iter().zip(&x[0]).map(|(y, x)| y * x).sum::<f64>().max(0.0)
        };
        (0..parts.count as u32).map(ratio).collect()
    }

    /// Of a graph with no bulk: the coarse graph whose nodes are these parts.
    pub fn between(&self, parts: &Partition) -> Coarse {
        let link = |(ends, entry): ([u32; 2], f64)| {
            let [a, b] = ends.map(|end| self.masses[end as usize].factor);
            let ends = ends.map(|end| parts.part_of[end as usize]);
            (ends[0] != ends[1]).then(|| Link { ends, log_weight: (entry * (a * b).sqrt()).ln() })
        };
        let links: Vec<Link> = self.sparse.entries().filter_map(link).collect();
        let places: Vec<u32> = (0..self.len() as u32).collect();
        Coarse {
            leaks: self.leaks(parts),
            ..Coarse::of_parts(parts, &self.log_masses(), &places, &links)
        }
    }

    /// Of a graph with no bulk: each node grouped with its strongest neighbour, and the groups' graph.
    pub fn coarsen(&self) -> (Partition, Coarse) {
        let mut strongest = vec![(0.0, None); self.len()];
        for ([a, b], entry) in self.sparse.entries() {
            for (own, other) in [(a, b), (b, a)] {
                let strength = entry * self.masses[other as usize].factor.sqrt();
                if strength > strongest[own as usize].0 {
                    strongest[own as usize] = (strength, Some(other));
                }
            }
        }
        let chosen: Vec<_> = strongest.into_iter().map(|(_, other)| other).collect();
        let parts = follow(&chosen).into_partition();
        let coarse = self.between(&parts);
        (parts, coarse)
    }

    /// The Laplacian times each vector.
    pub fn multiply(&self, vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
        let mut products: Vec<_> = vectors.iter().map(|x| self.sparse.multiply(x)).collect();
        if let Some(u) = &self.rank_one {
            for (y, x) in products.iter_mut().zip(vectors) {
                let along: f64 = u.iter().zip(x).map(|(u, x)| u * x).sum();
                y.iter_mut().zip(u).for_each(|(y, u)| *y -= along * u);
            }
        }
        let Some(bulk) = &self.bulk else { return products };
        let scales: Vec<f64> = self.masses.iter().map(|mass| mass.factor.sqrt().recip()).collect();
        let scaled = |x: &Vec<f64>| x.iter().zip(&scales).map(|(x, by)| x * by).collect();
        let weighted = bulk.multiply(vectors.iter().map(scaled).collect());
        for (y, weighted) in products.iter_mut().zip(weighted) {
            y.iter_mut().zip(weighted.iter().zip(&scales)).for_each(|(y, (w, by))| *y -= w * by);
        }
        products
    }
}

/// See [`Matrix::constants`].
pub fn constants(masses: &[Mass], parts: &Partition) -> Vec<f64> {
    let units = parts.maxima(&masses.iter().map(|mass| mass.log_unit).collect::<Vec<_>>());
    let members = masses.iter().zip(&parts.part_of);
    let shares: Vec<f64> =
        members.map(|(mass, &part)| mass.in_unit(units[part as usize])).collect();
    let totals = parts.sums(shares.iter().copied());
    shares
        .iter()
        .zip(&parts.part_of)
        .map(|(share, &part)| (share / totals[part as usize]).sqrt())
        .collect()
}
