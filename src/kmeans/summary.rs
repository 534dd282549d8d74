//! Divides points into small cells, by always cutting the cell with the most inertia.
//!
//! Unlike a random sample, the cells' means keep every far-off handful of points, which is what a
//! spectral embedding is made of.

use std::collections::BinaryHeap;

use super::Weighted;
use crate::base::Partition;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    /// The bits of a positive float, which sort as it does.
    inertia: u64,
    start: usize,
    end: usize,
    /// The column of greatest spread, and the bits of its mean.
    cut: (usize, u64),
}

/// At most `count` cells; fewer if there are not that many distinct points.
pub(crate) fn cells(data: &Weighted, count: usize) -> Partition {
    let mut order: Vec<u32> = (0..data.weights.len() as u32).collect();
    let mut moments = vec![0.0; 2 * data.points.dims()];
    let mut heap = BinaryHeap::from([measure(data, &order, 0, &mut moments)]);
    while heap.len() < count && heap.peek().is_some_and(|cell| cell.inertia > 0) {
        let Some(cell @ Cell { start, end, cut: (column, mean), .. }) = heap.pop() else { break };
        let mut middle = start;
        for at in start..end {
            let below = data.points.row(order[at] as usize)[column] < f64::from_bits(mean);
            order.swap(middle, at);
            middle += usize::from(below);
        }
        if middle == start || middle == end {
            heap.push(Cell { inertia: 0, ..cell });
            continue;
        }
        heap.push(measure(data, &order[start..middle], start, &mut moments));
        heap.push(measure(data, &order[middle..end], middle, &mut moments));
    }
    let mut part_of = vec![0; order.len()];
    for (part, cell) in (0..).zip(&heap) {
        order[cell.start..cell.end].iter().for_each(|&point| part_of[point as usize] = part);
    }
    Partition { part_of, count: heap.len() }
}

fn measure(data: &Weighted, members: &[u32], start: usize, moments: &mut [f64]) -> Cell {
    moments.fill(0.0);
    let (sums, squares) = moments.split_at_mut(data.points.dims());
    // Offsets from a member, so that a tight cell far from the origin keeps its precision.
    let origin = data.points.row(members[0] as usize);
    let mut total = 0.0;
    for &member in members {
        let (row, weight) = (data.points.row(member as usize), data.weights[member as usize]);
        total += weight;
        for ((sum, square), (value, origin)) in
            sums.iter_mut().zip(&mut *squares).zip(row.iter().zip(origin))
        {
            *sum += weight * (value - origin);
            *square += weight * (value - origin) * (value - origin);
        }
    }
    let spread = |column: usize| (squares[column] - sums[column] * sums[column] / total).abs();
    let widest =
        (1..sums.len()).fold(0, |best, next| if spread(next) > spread(best) { next } else { best });
    Cell {
        inertia: (0..sums.len()).map(spread).sum::<f64>().to_bits(),
        start,
        end: start + members.len(),
        cut: (widest, (origin[widest] + sums[widest] / total).to_bits()),
    }
}
