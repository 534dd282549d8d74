//! Members divided into parts: disjoint sets while they are joined, and a partition afterwards.

use std::cmp::Reverse;

use super::Rows;

/// Union-find, with each set's size.
#[derive(Clone)]
pub struct Sets {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Sets {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), sizes: vec![1; count] }
    }

    /// The member that stands for the set.
    #[inline]
    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    pub fn size(&mut self, member: u32) -> usize {
        let root = self.find(member);
        self.sizes[root as usize] as usize
    }

    /// Returns the member that stands for the joined set.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> u32 {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        let (large, small) = if self.sizes[a] < self.sizes[b] { (b, a) } else { (a, b) };
        if large != small {
            self.parents[small] = large as u32;
            self.sizes[large] += self.sizes[small];
        }
        large as u32
    }

    pub fn into_partition(mut self) -> Partition {
        let count = self.parents.len();
        Partition::renumbered((0..count as u32).map(|member| self.find(member)), count)
    }
}

/// Members divided into parts numbered from 0.
#[derive(Clone)]
pub struct Partition {
    pub part_of: Vec<u32>,
    pub count: usize,
}

impl Partition {
    /// All of `members` in one part.
    pub fn whole(members: usize) -> Self {
        Self { part_of: vec![0; members], count: 1 }
    }

    /// The parts of these members, in this order.
    pub fn select(&self, members: &[u32]) -> Self {
        let part_of = members.iter().map(|&member| self.part_of[member as usize]).collect();
        Self { part_of, count: self.count }
    }

    /// Numbers labels below `bound` in order of first appearance.
    pub fn renumbered(labels: impl Iterator<Item = u32>, bound: usize) -> Self {
        let mut numbers = vec![u32::MAX; bound];
        let mut count = 0;
        let number = |label: u32| {
            if numbers[label as usize] == u32::MAX {
                numbers[label as usize] = count as u32;
                count += 1;
            }
            numbers[label as usize]
        };
        let part_of = labels.map(number).collect();
        Self { part_of, count }
    }

    /// This partition's parts, themselves divided by `next`.
    pub fn then(&self, next: &Self) -> Self {
        let part_of = self.part_of.iter().map(|&part| next.part_of[part as usize]).collect();
        Self { part_of, count: next.count }
    }

    /// These parts, joined wherever one part of `other` has members in several.
    pub fn joined_by(&self, other: &Self) -> Self {
        let mut sets = Sets::new(self.count);
        let mut first = vec![None; other.count];
        for (&own, &theirs) in self.part_of.iter().zip(&other.part_of) {
            sets.join(own, *first[theirs as usize].get_or_insert(own));
        }
        self.then(&sets.into_partition())
    }

    /// Each part's members, ascending.
    pub fn members(&self) -> Rows<u32> {
        Rows::collect(self.count, self.part_of.iter().copied().zip(0..))
    }

    pub fn sizes(&self) -> Vec<u32> {
        let mut sizes = vec![0; self.count];
        self.part_of.iter().for_each(|&part| sizes[part as usize] += 1);
        sizes
    }

    /// The same parts, numbered from the largest down; equal sizes keep their order.
    pub fn largest_first(&self) -> Self {
        let sizes = self.sizes();
        let mut order: Vec<usize> = (0..self.count).collect();
        order.sort_unstable_by_key(|&part| (Reverse(sizes[part]), part));
        let mut ranks = vec![0; self.count];
        order.iter().enumerate().for_each(|(rank, &part)| ranks[part] = rank as u32);
        self.then(&Self { part_of: ranks, count: self.count })
    }

    /// The sum of the members' values in each part.
    pub fn sums(&self, values: impl Iterator<Item = f64>) -> Vec<f64> {
        let mut sums = vec![0.0; self.count];
        self.part_of.iter().zip(values).for_each(|(&part, value)| sums[part as usize] += value);
        sums
    }

    /// The greatest of the members' values in each part.
    pub fn maxima(&self, values: &[f64]) -> Vec<f64> {
        let mut maxima = vec![f64::NEG_INFINITY; self.count];
        for (&part, &value) in self.part_of.iter().zip(values) {
            if value > maxima[part as usize] {
                maxima[part as usize] = value;
            }
        }
        maxima
    }
}
