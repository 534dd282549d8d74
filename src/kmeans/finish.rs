//! Takes good centres to a local optimum on all the points.
//!
//! Most points are nowhere near a border. Hamerly's (2010) bounds on each point's distance to its
//! own centre and to the next show that without measuring.

use wide::f64x4;

use super::{Totals, Weighted};
use crate::base::lanes::Lanes;
use crate::base::progress;
use crate::data::points::squared_distance;

const MOST_STEPS: usize = 300;
const USUAL_STEPS: usize = 10;

/// The inertia and the labels. No cluster is left empty.
pub fn finish(data: &Weighted, centers: &[f64]) -> (f64, Vec<u32>) {
    let dims = data.points.dims();
    let k = centers.len() / dims;
    let mut state = State {
        data,
        centers: centers.to_vec(),
        totals: Totals::new(k, dims),
        labels: vec![u32::MAX; data.weights.len()],
        bounds: vec![[f64::INFINITY, 0.0]; data.weights.len()],
        moves: vec![0.0; k],
    };
    state.reassign();
    state.fill_empty();
    for step in 1..=MOST_STEPS {
        // Steps get quicker as fewer points are in doubt, and how many there will be cannot be known.
        progress::report(step as f64 / (step + USUAL_STEPS) as f64);
        if !(state.reassign() | state.fill_empty() || state.transfer()) {
            break;
        }
    }
    let costs = (0..state.labels.len()).map(|point| data.weights[point] * state.own_square(point));
    (costs.sum(), state.labels)
}

struct State<'a> {
    data: &'a Weighted,
    centers: Vec<f64>,
    totals: Totals,
    labels: Vec<u32>,
    /// At most the distance to the point's own centre, and at least that to any other.
    bounds: Vec<[f64; 2]>,
    /// How far each centre has moved since the bounds were last loosened.
    moves: Vec<f64>,
}

impl State<'_> {
    fn square(&self, point: usize, cluster: usize) -> f64 {
        let dims = self.totals.dims;
        squared_distance(self.data.points.row(point), &self.centers[cluster * dims..][..dims])
    }

    fn own_square(&self, point: usize) -> f64 {
        self.square(point, self.labels[point] as usize)
    }

    #[inline]
    fn assign(&mut self, point: usize, cluster: usize) {
        let (row, weight) = (self.data.points.row(point), self.data.weights[point]);
        let from = std::mem::replace(&mut self.labels[point], cluster as u32);
        if from != u32::MAX {
            self.totals.add(from as usize, row, -weight);
        }
        self.totals.add(cluster, row, weight);
    }

    fn recenter(&mut self, clusters: impl IntoIterator<Item = usize>) {
        for cluster in clusters {
            self.moves[cluster] += self.totals.recenter(cluster, &mut self.centers).sqrt();
        }
    }

    /// One of Lloyd's steps. Returns whether any point changed cluster.
    fn reassign(&mut self) -> bool {
        let k = self.moves.len();
        let lanes = Lanes::new(&self.centers, self.totals.dims);
        let mut squares = vec![f64x4::ZERO; k.div_ceil(4)];
        let largest_move = self.moves.iter().copied().fold(0.0, f64::max);
        let mut changed = false;
        for point in 0..self.labels.len() {
            let label = self.labels[point] as usize;
            let [own, other] = &mut self.bounds[point];
            *own += self.moves.get(label).unwrap_or(&0.0);
            *other -= largest_move;
            if own <= other {
                continue;
            }
            lanes.measure(self.data.points.row(point), &mut squares);
            let (mut least, mut second, mut nearest) = (f64::INFINITY, f64::INFINITY, 0);
            for (cluster, &square) in squares.iter().flat_map(f64x4::as_array).take(k).enumerate() {
                if square < second {
                    second = square;
                    if square < least {
                        (second, least, nearest) = (least, square, cluster);
                    }
                }
            }
            self.bounds[point] = [least.sqrt(), second.sqrt()];
            if nearest != label && (label >= k || least < squares[label / 4].as_array()[label % 4])
            {
                self.assign(point, nearest);
                changed = true;
            }
        }
        self.moves.fill(0.0);
        self.recenter(0..k);
        changed
    }

    /// Moves one point, with both centres following at once.
    fn hand_over(&mut self, point: usize, to: usize) {
        let from = self.labels[point] as usize;
        self.assign(point, to);
        self.recenter([from, to]);
        self.bounds[point] = [f64::INFINITY, 0.0];
    }

    fn has_company(&self, point: usize) -> bool {
        self.totals.weights[self.labels[point] as usize] > self.data.weights[point]
    }

    /// Gives each empty cluster the point that is worst served. Returns whether there was one.
    fn fill_empty(&mut self) -> bool {
        let empty: Vec<usize> =
            (0..self.moves.len()).filter(|&c| self.totals.weights[c] == 0.0).collect();
        for &cluster in &empty {
            let spare = (0..self.labels.len()).filter(|&point| self.has_company(point));
            let squares = spare.map(|point| (self.own_square(point), point));
            if let Some((_, worst)) = squares.max_by(|a, b| a.0.total_cmp(&b.0)) {
                self.hand_over(worst, cluster);
            }
        }
        !empty.is_empty()
    }

    /// Hartigan's moves: a point changes cluster if that lowers the inertia once both centres have
    /// followed, which can hold even when its own centre is the nearest. Returns whether any did.
    fn transfer(&mut self) -> bool {
        let lightest = self.totals.weights.iter().copied().fold(f64::INFINITY, f64::min);
        let mut changed = false;
        for point in 0..self.labels.len() {
            let (from, weight) = (self.labels[point] as usize, self.data.weights[point]);
            let [own, other] = self.bounds[point];
            let safe =
                own * own * (lightest + weight) <= other.max(0.0).powi(2) * (lightest - weight);
            if safe || !self.has_company(point) {
                continue;
            }
            let cost = |cluster: usize| {
                let total = self.totals.weights[cluster];
                let sign = if cluster == from { -1.0 } else { 1.0 };
                self.square(point, cluster) * total / (total + sign * weight)
            };
            let costs = (0..self.moves.len()).map(|cluster| (cost(cluster), cluster));
            let best = costs.min_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, to)) = best.filter(|best| best.0 < cost(from) * (1.0 - 1e-9)) {
                self.hand_over(point, to);
                changed = true;
            }
        }
        changed
    }
}
