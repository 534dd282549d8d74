//! For each query, every row met so far that could still be among its nearest: those within a
//! margin of the `count`th nearest on the grid.

use super::blocks::{BLOCK, Branch};
use super::rounded::{distance, half_square};
use crate::neighbors::{Nearest, Neighbors, Tree};

/// The limit of a row that takes no offers.
pub const CLOSED: i32 = -1;

pub struct Shortlists<'a> {
    tree: &'a Tree,
    /// Each row's place in the tree.
    places: &'a [u32],
    count: usize,
    capacity: usize,
    margin: f64,
    blur: f64,
    /// Each row's list, ascending: a half square in the high bits, and the other row in the low.
    entries: Vec<u64>,
    lengths: Vec<u32>,
    /// The highest half square that each row accepts, filled up to whole blocks.
    limits: Vec<i32>,
    /// How many entries each list has had to measure exactly, just to drop them.
    dropped: Vec<u32>,
    queries: usize,
    /// The queries that need a finer grid, each with the distance that its neighbours are within.
    unresolved: Vec<(usize, f64)>,
    nearest: Nearest,
}

impl<'a> Shortlists<'a> {
    /// Takes whether each row is a query, and the grid's [blur](super::rounded::Grid::blur).
    pub fn new(
        tree: &'a Tree,
        places: &'a [u32],
        queries: impl Iterator<Item = bool>,
        count: usize,
        margin: f64,
        blur: f64,
    ) -> Self {
        let mut limits: Vec<i32> =
            queries.map(|query| if query { i32::MAX } else { CLOSED }).collect();
        limits.resize(places.len().next_multiple_of(BLOCK), CLOSED);
        let capacity = count + count / 2 + 12;
        Self {
            tree,
            places,
            count,
            capacity,
            margin,
            blur,
            entries: vec![0; places.len() * capacity],
            lengths: vec![0; places.len()],
            queries: limits.iter().filter(|&&limit| limit != CLOSED).count(),
            limits,
            dropped: vec![0; places.len()],
            unresolved: Vec::new(),
            nearest: Nearest::new(count),
        }
    }

    /// How many lists still take offers.
    pub fn open(&self) -> usize {
        self.queries - self.unresolved.len()
    }

    #[inline(always)]
    pub fn limit(&self, at: usize) -> i32 {
        self.limits[at]
    }

    #[inline(always)]
    pub fn limits(&self, block: &Branch) -> &[i32; BLOCK] {
        &self.limits.as_chunks().0[block.rows.start / BLOCK]
    }

    /// No pair may be offered twice.
    #[inline(always)]
    pub fn offer(&mut self, at: usize, other: usize, half_square: i32) {
        if half_square <= self.limits[at] {
            self.insert(at, (half_square as u64) << 32 | other as u64);
        }
    }

    #[inline(never)]
    fn insert(&mut self, at: usize, entry: u64) {
        let list = &mut self.entries[at * self.capacity..][..self.capacity];
        let mut length = self.lengths[at] as usize;
        let mut slot = length;
        while slot > 0 && list[slot - 1] > entry {
            list[slot] = list[slot - 1];
            slot -= 1;
        }
        list[slot] = entry;
        length += 1;
        if length >= self.count {
            let square = |entry: u64| (entry >> 32) as i32;
            let limit = half_square(distance(square(list[self.count - 1])) + self.margin);
            self.limits[at] = self.limits[at].min(limit);
            while square(list[length - 1]) > limit {
                length -= 1;
            }
        }
        self.lengths[at] = length as u32;
        if length == self.capacity {
            self.make_room(at);
        }
    }

    /// A list fills up with ties, which only exact distances and rows can settle, or because the
    /// grid is too coarse there. A finer grid costs a pass over all the rows, so it has to be earned.
    #[cold]
    fn make_room(&mut self, at: usize) {
        self.dropped[at] += (self.capacity - self.count) as u32;
        let reach = distance(self.limits[at]);
        if reach < self.blur && self.dropped[at] as usize > self.places.len().isqrt() / 4 {
            self.limits[at] = CLOSED;
            return self.unresolved.push((at, reach));
        }
        self.measure(at);
        let list = &mut self.entries[at * self.capacity..][..self.capacity];
        let mut kept = 0;
        for slot in 0..list.len() {
            let place = self.places[list[slot] as u32 as usize] as usize;
            list[kept] = list[slot];
            kept += usize::from(self.nearest.found().any(|found| found.0 == place));
        }
        self.lengths[at] = kept as u32;
    }

    /// Leaves the truly nearest of a list in `self.nearest`.
    fn measure(&mut self, at: usize) {
        let list = &self.entries[at * self.capacity..][..self.lengths[at] as usize];
        let others = list.iter().map(|&entry| self.places[entry as u32 as usize] as usize);
        self.nearest.among(self.tree, self.places[at] as usize, others);
    }

    /// Records the neighbours of the queries that are resolved, and returns the others.
    pub fn finish(mut self, found: &mut Neighbors) -> Vec<(usize, f64)> {
        for (at, &place) in self.places.iter().enumerate() {
            if self.limits[at] != CLOSED {
                self.measure(at);
                found.record(place as usize, self.nearest.found());
            }
        }
        self.unresolved
    }
}
