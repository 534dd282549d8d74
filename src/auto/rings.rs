//! Lists the members of sets while they are being joined.

/// Links each set's members in a ring, so that joining two takes one swap.
pub struct Rings {
    next: Vec<u32>,
}

impl Rings {
    pub fn new(count: usize) -> Self {
        Self { next: (0..count as u32).collect() }
    }

    /// Needs members of different sets.
    pub fn join(&mut self, [a, b]: [u32; 2]) {
        self.next.swap(a as usize, b as usize);
    }

    pub fn members(&self, first: u32) -> impl Iterator<Item = u32> {
        let after = move |&member: &u32| Some(self.next[member as usize]).filter(|&at| at != first);
        std::iter::successors(Some(first), after)
    }
}
