//! Meets every pair of rows that could be neighbours, once: a dual-tree search (Gray and Moore,
//! 2000). Pairs within a branch come before those across it, so limits tighten early.

use super::blocks::{BLOCK, BOX_COLUMNS, Blocks, Branch};
use super::panels::Panels;
use super::rounded::Rounded;
use super::shortlists::{CLOSED, Shortlists};

pub struct Join<'a, 'b> {
    branches: &'a [Branch],
    /// The highest limit under each branch, or more.
    limits: Vec<i32>,
    boxed: Panels,
    /// What pairs are compared by in bulk: the sketches, or the rows themselves.
    screened: (&'a Rounded, Panels),
    rows: &'a Rounded,
    lists: &'a mut Shortlists<'b>,
    /// The pairs dealt with so far, and in all, counting both orders.
    met: f64,
    pairs: f64,
    /// Takes how many queries' worth of the work is done.
    report: &'a dyn Fn(f64),
}

impl<'a, 'b> Join<'a, 'b> {
    pub fn new(
        Blocks(branches): &'a Blocks,
        sketches: &Rounded,
        screened: &'a Rounded,
        rows: &'a Rounded,
        lists: &'a mut Shortlists<'b>,
        report: &'a dyn Fn(f64),
    ) -> Self {
        Self {
            branches,
            limits: vec![i32::MAX; branches.len()],
            boxed: Panels::new(sketches, sketches.dims.min(BOX_COLUMNS)),
            screened: (screened, Panels::new(screened, screened.dims)),
            rows,
            lists,
            met: 0.0,
            pairs: (rows.len() as f64).powi(2),
            report,
        }
    }

    /// Meets all pairs, or if the queries are `apart`, only those across the first cut.
    pub fn run(mut self, apart: bool) {
        let root = self.branches.len() - 1;
        let Some([queries, others]) = self.branches[root].children.filter(|_| apart) else {
            return self.within(root);
        };
        (0..root).for_each(|id| self.refresh(id));
        let [first, second] = [queries, others].map(|id| self.branches[id].rows.len() as f64);
        self.pairs = 2.0 * first * second;
        for id in 0..=queries {
            if self.branches[id].children.is_none() {
                self.across(id, others, 0);
            }
        }
    }

    fn within(&mut self, id: usize) {
        let branch = &self.branches[id];
        if let Some([left, right]) = branch.children {
            self.within(left);
            self.within(right);
            self.across(left, right, 0);
        } else {
            for at in branch.rows.clone() {
                let later = everyone(branch) & (u64::MAX << 1 << (at % BLOCK));
                self.measure(at, branch, later, true);
            }
            self.met += (branch.rows.len() as f64).powi(2);
        }
        self.refresh(id);
    }

    /// `gap` is at most the half square of any of the pairs.
    fn across(&mut self, a: usize, b: usize, gap: i32) {
        let sizes = [a, b].map(|id| self.branches[id].rows.len());
        let (large, small) = if sizes[0] < sizes[1] { (b, a) } else { (a, b) };
        let reachable = gap <= self.limits[a].max(self.limits[b]);
        match self.branches[large].children.filter(|_| reachable) {
            Some(children) => {
                let mut halves =
                    children.map(|id| (self.branches[id].gap(&self.branches[small]), id));
                halves.sort_unstable();
                halves.into_iter().for_each(|(gap, half)| self.across(half, small, gap));
                self.refresh(large);
            }
            None => {
                self.met += 2.0 * sizes[0] as f64 * sizes[1] as f64;
                if reachable {
                    self.blocks(a, b);
                }
            }
        }
    }

    fn blocks(&mut self, a: usize, b: usize) {
        let [first, second] = [a, b].map(|id| &self.branches[id]);
        let wanting = [(first, second), (second, first)]
            .map(|(own, other)| self.boxed.near_box(own, self.lists.limits(own), other));
        if wanting == [0, 0] {
            return;
        }
        // One pass serves both blocks, but cannot leave out the rows that have no need of it.
        if wanting.iter().map(|mask| mask.count_ones() as usize).sum::<usize>() > BLOCK * 7 / 8 {
            self.compare(first, everyone(first), second, true);
        } else {
            self.compare(first, wanting[0], second, false);
            self.compare(second, wanting[1], first, false);
        }
        self.refresh(a);
        self.refresh(b);
        (self.report)(self.lists.open() as f64 * self.met / self.pairs);
    }

    /// Screens the `chosen` rows of one block against all of another, for their own lists or for `both`.
    fn compare(&mut self, own: &Branch, chosen: u64, other: &Branch, both: bool) {
        let mut chosen = members(own, chosen);
        while let Some(first) = chosen.next() {
            let second = chosen.next();
            let queries = [first, second.unwrap_or(first)].map(|at| (at, self.lists.limit(at)));
            let limits = if both { self.lists.limits(other) } else { &[CLOSED; BLOCK] };
            let (rows, panels) = &self.screened;
            let near = panels.near_rows(other, limits, rows, queries);
            for (at, near) in [Some(first), second].into_iter().flatten().zip(near) {
                if near != 0 {
                    self.measure(at, other, near & everyone(other), both);
                }
            }
        }
    }

    /// Offers the `chosen` rows of a block to the list of the row `at`, and it to theirs if `both`.
    #[inline(never)]
    fn measure(&mut self, at: usize, block: &Branch, chosen: u64, both: bool) {
        let mut chosen = members(block, chosen);
        while let Some(first) = chosen.next() {
            let others = [Some(first), chosen.next(), chosen.next(), chosen.next()];
            let squares = self.rows.half_squares(at, others.map(|other| other.unwrap_or(first)));
            for (other, square) in others.into_iter().flatten().zip(squares) {
                self.lists.offer(at, other, square);
                if both {
                    self.lists.offer(other, at, square);
                }
            }
        }
    }

    fn refresh(&mut self, id: usize) {
        let branch = &self.branches[id];
        self.limits[id] = match branch.children {
            Some([left, right]) => self.limits[left].max(self.limits[right]),
            None => self.lists.limits(branch).iter().copied().fold(CLOSED, i32::max),
        };
    }
}

/// The mask of a block's rows. The last block may not be full.
fn everyone(block: &Branch) -> u64 {
    u64::MAX >> (64 - block.rows.len())
}

#[inline(always)]
fn members(block: &Branch, mut mask: u64) -> impl Iterator<Item = usize> + use<> {
    let start = block.rows.start;
    std::iter::from_fn(move || {
        let lowest = std::num::NonZero::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(start + lowest as usize)
    })
}
