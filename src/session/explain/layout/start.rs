//! First places for a connected piece.
//!
//! Forces cannot unfold a mesh, so a deep piece starts from its distances in hops (pivot MDS: Brandes
//! and Pich, 2006). A shallow one sorts itself out from anywhere. It starts on a circle in the
//! order of its nodes, which keeps the picture steady while links come and go.

use std::f64::consts::TAU;

use nalgebra::DMatrix;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Place, Springs, scale};
use crate::base::error::Result;
use crate::base::linalg::dense;

const PIVOTS: usize = 30;
/// Nodes with the same neighbours would start on one spot, and never part.
const JITTER: f64 = 0.05;

/// The places, and the most hops from the first node to any other.
pub fn places(springs: &Springs) -> Result<(Vec<Place>, f64)> {
    let nodes = springs.len();
    let depth = hops(springs, 0).into_iter().fold(1.0, f64::max);
    let on_circle = |node: usize| {
        let (sin, cos) = (TAU * (node as f64 + 0.5) / nodes as f64).sin_cos();
        [sin, cos]
    };
    let mut places = if depth <= (nodes as f64).log2() {
        (0..nodes).map(on_circle).collect()
    } else {
        by_hops(springs)?
    };
    scale(&mut places, depth / 3.0);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    places.as_flattened_mut().iter_mut().for_each(|value| *value += JITTER * rng.random::<f64>());
    Ok((places, depth))
}

fn hops(springs: &Springs, from: usize) -> Vec<f64> {
    let mut hops = vec![f64::INFINITY; springs.len()];
    hops[from] = 0.0;
    let mut queue = std::collections::VecDeque::from([from]);
    while let Some(node) = queue.pop_front() {
        for &(other, _) in springs.row(node) {
            if hops[other as usize].is_infinite() {
                hops[other as usize] = hops[node] + 1.0;
                queue.push_back(other as usize);
            }
        }
    }
    hops
}

/// Classical scaling of the squared distances to a few nodes that lie far apart.
fn by_hops(springs: &Springs) -> Result<Vec<Place>> {
    let nodes = springs.len();
    if nodes == 1 {
        return Ok(vec![[0.0; 2]]);
    }
    let mut squares = DMatrix::zeros(nodes, PIVOTS.min(nodes));
    let mut nearest = vec![f64::INFINITY; nodes];
    for mut column in squares.column_iter_mut() {
        let farthest = (0..nodes).rev().max_by(|&a, &b| nearest[a].total_cmp(&nearest[b]));
        for (node, away) in hops(springs, farthest.unwrap_or(0)).into_iter().enumerate() {
            (column[node], nearest[node]) = (away * away, nearest[node].min(away));
        }
        column.add_scalar_mut(-column.mean());
    }
    for mut row in squares.row_iter_mut() {
        row.add_scalar_mut(-row.mean());
    }
    let (values, vectors) = dense::decompose(squares.tr_mul(&squares))?;
    let [x, y] = [1, 2].map(|rank| {
        let at = values.len() - rank;
        let axis = &squares * vectors.column(at) / values[at].max(1e-9).powf(0.25);
        // The first node goes to the left, or to the bottom.
        if axis[0] > 0.0 { -axis } else { axis }
    });
    Ok(x.iter().zip(&y).map(|(&x, &y)| [x, y]).collect())
}
