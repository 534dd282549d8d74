//! An approximate inverse of a sparse Laplacian: one cycle of aggregation multigrid on two levels.
//!
//! Gauss-Seidel sweeps take out the errors that differ between neighbours. What is left is nearly
//! constant on each small group of nodes, and is solved for on the groups' own, far smaller, graph.

use wide::f32x4;

use super::panel::{Panel, Row, add};
use super::single::{Entries, Single};
use crate::base::{Partition, Rows};

/// About the least and the greatest eigenvalue of this inverse times the Laplacian.
pub const SPECTRUM: [f64; 2] = [0.35, 1.15];
/// A vector that is constant on each group has more energy than the smooth one that it stands for,
/// so the groups' correction falls short, and is made this much larger (Braess, 1995).
const OVERCORRECTION: f32 = 1.7;
/// Groups pay no heed to the weights, so none may be under this share of its row's diagonal.
const WEAKEST: f32 = 1e-3;
const UNGROUPED: u32 = u32::MAX;

pub struct TwoGrid {
    /// Each row's group, and its entry in that group's unit vector for a constant.
    members: Vec<(u32, f32)>,
    coarse: Entries,
}

impl TwoGrid {
    /// `None` if the weights are too uneven.
    pub fn new(matrix: &Single) -> Option<Self> {
        let mut rows = matrix.entries.others.iter().zip(&matrix.entries.diagonal);
        if rows.any(|(links, diagonal)| links.iter().any(|link| link.1 < WEAKEST * diagonal)) {
            return None;
        }
        let (group_of, count) = groups(&matrix.entries);
        let mut squares = vec![f32::MIN_POSITIVE; count];
        let nulls = group_of.iter().zip(&matrix.nulls.values);
        nulls.clone().for_each(|(&group, null)| squares[group as usize] += null * null);
        let members: Vec<_> =
            nulls.map(|(&group, null)| (group, null / squares[group as usize].sqrt())).collect();

        // `PᵀLP`, where the columns of `P` are the groups' unit vectors.
        let (mut diagonal, mut entries) = (vec![0.0; count], Vec::<(u32, (u32, f32))>::new());
        let mut entry_of = vec![usize::MAX; count];
        for (group, rows) in (0..).zip(Partition { part_of: group_of, count }.members().iter()) {
            let first = entries.len();
            entry_of[group as usize] = first;
            entries.push((group, (group, 0.0)));
            for row in rows.iter().map(|&row| row as usize) {
                let own = members[row].1;
                diagonal[group as usize] += own * own * matrix.entries.diagonal[row];
                for &(column, value) in matrix.entries.others.row(row) {
                    let (other, theirs) = members[column as usize];
                    let at = &mut entry_of[other as usize];
                    if !(first..entries.len()).contains(at) {
                        *at = entries.len();
                        entries.push((group, (other, 0.0)));
                    }
                    entries[*at].1.1 += own * theirs * value;
                }
            }
            diagonal[group as usize] -= entries[first].1.1;
        }
        let between = entries.iter().copied().filter(|(group, (other, _))| group != other);
        Some(Self { members, coarse: Entries { diagonal, others: Rows::collect(count, between) } })
    }

    /// `x ≈ L⁻¹ · right`, for the eigenvectors with eigenvalues from about `lowest` up.
    pub fn solve<const Q: usize>(
        &self,
        fine: &Entries,
        right: &[Row<Q>],
        x: &mut [Row<Q>],
        lowest: f64,
    ) {
        let (zeros, count) = ([f32x4::ZERO; Q], self.coarse.diagonal.len());
        // A group that is a whole component has a zero on the diagonal.
        let shift = (0.05 * lowest) as f32;
        x.fill(zeros);
        fine.relax(0..x.len(), right, x, shift, 1.0);

        let mut restricted: Panel<Q> = vec![zeros; count];
        for (row, &(group, constant)) in self.members.iter().enumerate() {
            add(&mut restricted[group as usize], constant, &fine.residual(row, right, x, shift));
        }
        // Over-relaxation, with Young's best factor for the lowest eigenvalue that matters.
        let typical = f64::from(self.coarse.diagonal.iter().sum::<f32>()) / count as f64;
        let factor = 2.0 / (1.0 + (4.0 * lowest / typical).sqrt().clamp(0.01, 1.0));
        let mut correction = vec![zeros; count];
        for _ in 0..(3.0 / (2.0 - factor)).ceil() as usize {
            self.coarse.relax(0..count, &restricted, &mut correction, shift, factor as f32);
        }
        self.coarse.relax((0..count).rev(), &restricted, &mut correction, shift, 1.0);
        for (x, &(group, constant)) in x.iter_mut().zip(&self.members) {
            add(x, OVERCORRECTION * constant, &correction[group as usize]);
        }
        fine.relax((0..x.len()).rev(), right, x, shift, 1.0);
    }
}

/// Each row's group, and how many there are. A node founds one with its free neighbours if those are
/// a third of them; the nodes left over join a neighbour's.
fn groups(entries: &Entries) -> (Vec<u32>, usize) {
    let mut group_of = vec![UNGROUPED; entries.diagonal.len()];
    let mut count = 0;
    let neighbors = |row: usize| entries.others.row(row).iter().map(|link| link.0 as usize);
    for row in 0..group_of.len() {
        let free = || neighbors(row).filter(|&other| group_of[other] == UNGROUPED).count();
        if group_of[row] == UNGROUPED && 3 * free() >= neighbors(row).len() {
            neighbors(row)
                .chain([row])
                .for_each(|member| group_of[member] = group_of[member].min(count));
            count += 1;
        }
    }
    for row in 0..group_of.len() {
        if group_of[row] == UNGROUPED {
            let mut theirs = neighbors(row).map(|other| group_of[other]);
            group_of[row] = theirs.find(|&group| group != UNGROUPED).unwrap_or(0);
        }
    }
    (group_of, count as usize)
}
