//! Places in the plane for a network's nodes. The same network always gets the same picture.
//!
//! Each connected piece gets a [`start`], is relaxed under [`forces`], and is scaled to an area in
//! proportion to its nodes, whose [`spacing`] is then evened out. The pieces are set out in
//! rows, the largest first.

mod forces;
mod spacing;
mod start;

use crate::base::Rows;
use crate::base::error::Result;
use crate::data::network::Network;
use crate::data::points::{Points, widen};

/// A piece's root mean square radius over the root of its size: nodes are then about 1 apart.
const SPREAD: f64 = 0.45;
/// The gap between pieces.
const MARGIN: f64 = 1.2;
/// The picture's width over its height, where there are many pieces.
const ASPECT: f64 = 1.4;
/// A link pulls as its weight over the mean, but within these, so that no part is flung far out.
const PULL: (f64, f64) = (0.05, 10.0);
/// The rounds of relaxing are this over the number of nodes, within these bounds.
const NODE_ROUNDS: usize = 1_000_000;
const ROUNDS: (usize, usize) = (15, 300);

type Place = [f64; 2];
/// Each node's neighbours, and how hard each pulls.
type Springs = Rows<(u32, f64)>;

/// Two columns, with neighbouring nodes about 1 apart.
pub fn layout(network: &Network) -> Result<Points> {
    let pieces = network.pieces().largest_first();
    let members = pieces.members();
    let mut index = vec![0; network.len()];
    for piece in members.iter() {
        piece.iter().zip(0..).for_each(|(&node, at)| index[node as usize] = at);
    }
    let rounds = (NODE_ROUNDS / network.len()).clamp(ROUNDS.0, ROUNDS.1);
    let draw = |piece: &[u32]| {
        let springs = springs(network, piece, &index);
        let (mut places, depth) = start::places(&springs)?;
        forces::relax(&springs, &mut places, depth, rounds);
        let radius = SPREAD * (places.len() as f64).sqrt();
        scale(&mut places, radius);
        spacing::separate(&mut places, rounds / 3);
        Ok(places)
    };
    let mut drawn = members.iter().map(draw).collect::<Result<Vec<_>>>()?;
    pack(&mut drawn);
    let places = pieces.part_of.iter().zip(index);
    let data = places.flat_map(|(&piece, at)| drawn[piece as usize][at as usize]).collect();
    Ok(Points::unchecked(data, 2))
}

fn springs(network: &Network, piece: &[u32], index: &[u32]) -> Springs {
    let rows = piece.iter().map(|&node| network.neighbors(node as usize));
    let count = rows.clone().map(<[_]>::len).sum();
    let mean = rows.clone().flatten().map(|link| link.1).sum::<f64>() / count as f64;
    let spring = |&(other, weight): &(u32, f64)| {
        (index[other as usize], (weight / mean).clamp(PULL.0, PULL.1))
    };
    let mut springs = Rows::with_capacity(count);
    rows.for_each(|row| springs.push(row.iter().map(spring)));
    springs
}

/// Centres the places, and returns their root mean square radius.
fn center(places: &mut [Place]) -> f64 {
    let count = places.len() as f64;
    let [x, y] = [0, 1].map(|axis| places.iter().map(|place| place[axis]).sum::<f64>() / count);
    places.iter_mut().for_each(|place| *place = [place[0] - x, place[1] - y]);
    (places.as_flattened().iter().map(|value| value * value).sum::<f64>() / count).sqrt()
}

/// Centres the places at this root mean square radius.
fn scale(places: &mut [Place], radius: f64) {
    let now = center(places);
    if now > 0.0 {
        places.as_flattened_mut().iter_mut().for_each(|value| *value *= radius / now);
    }
}

/// Moves the pieces into rows.
fn pack(pieces: &mut [Vec<Place>]) {
    let frame = |places: &Vec<Place>| {
        let (mut low, mut high) = (places[0], places[0]);
        places.iter().for_each(|place| widen(&mut low, &mut high, place));
        (low, [0, 1].map(|axis| high[axis] - low[axis] + MARGIN))
    };
    let frames: Vec<(Place, Place)> = pieces.iter().map(frame).collect();
    let area: f64 = frames.iter().map(|(_, [width, height])| width * height).sum();
    let widest = frames.iter().map(|(_, [width, _])| *width).fold((ASPECT * area).sqrt(), f64::max);
    let (mut left, mut top, mut tallest) = (0.0, 0.0, 0.0f64);
    for (places, (low, [width, height])) in pieces.iter_mut().zip(frames) {
        if left + width / 2.0 > widest {
            (left, top, tallest) = (0.0, top - tallest, 0.0);
        }
        let shift = [left - low[0], top - height - low[1]];
        places.iter_mut().for_each(|place| *place = [place[0] + shift[0], place[1] + shift[1]]);
        (left, tallest) = (left + width, tallest.max(height));
    }
}
