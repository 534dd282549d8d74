//! The fewest nodes that touch every link between two sides: by König's theorem, as many as the
//! links in a largest matching. A factor's cost goes with the cube of these counts.

const FREE: u32 = u32::MAX;

/// Scratch space for many searches among the same nodes.
pub struct Cover {
    /// The left nodes, each with its stretch of `right`.
    left: Vec<(u32, std::ops::Range<usize>)>,
    right: Vec<u32>,
    /// For each right node, the index in `left` of its match, and the last search to reach it.
    matches: Vec<u32>,
    reached: Vec<u32>,
    search: u32,
    path: Vec<(u32, usize)>,
}

impl Cover {
    pub fn new(nodes: usize) -> Self {
        let (matches, reached) = (vec![FREE; nodes], vec![0; nodes]);
        Self { left: Vec::new(), right: Vec::new(), matches, reached, search: 0, path: Vec::new() }
    }

    /// Adds a left node's links.
    #[inline]
    pub fn link(&mut self, node: u32, others: impl Iterator<Item = u32>) {
        let start = self.right.len();
        self.right.extend(others);
        if self.right.len() > start {
            self.left.push((node, start..self.right.len()));
        }
    }

    /// Appends a smallest cover of the links added so far, and forgets them.
    pub fn take(&mut self, cover: &mut Vec<u32>) {
        let mut unmatched: Vec<u32> = (0..self.left.len() as u32).collect();
        // Each round tries every unmatched node (Pothen and Fan, 1990). A round that gains nothing
        // has marked just the right nodes that alternating paths reach.
        loop {
            self.search += 1;
            let before = unmatched.len();
            unmatched.retain(|&start| !self.augment(start));
            if unmatched.len() == before {
                break;
            }
        }
        for &node in &self.right {
            let partner = std::mem::replace(&mut self.matches[node as usize], FREE);
            if partner != FREE {
                let reached = self.reached[node as usize] == self.search;
                cover.push(if reached { node } else { self.left[partner as usize].0 });
            }
        }
        self.left.clear();
        self.right.clear();
    }

    /// Looks depth first for an alternating path to a free right node, and flips it.
    fn augment(&mut self, start: u32) -> bool {
        self.path.clear();
        let mut next = Some(start);
        loop {
            if let Some(index) = next.take() {
                let links = self.left[index as usize].1.clone();
                let free = links.clone().find(|&at| self.matches[self.right[at] as usize] == FREE);
                self.path.push((index, free.map_or(links.start, |at| at + 1)));
                if free.is_some() {
                    for &(index, past) in &self.path {
                        self.matches[self.right[past - 1] as usize] = index;
                    }
                    return true;
                }
            }
            let Some((index, past)) = self.path.last_mut() else { return false };
            if *past == self.left[*index as usize].1.end {
                self.path.pop();
                continue;
            }
            let node = self.right[*past] as usize;
            *past += 1;
            if std::mem::replace(&mut self.reached[node], self.search) != self.search {
                next = Some(self.matches[node]);
            }
        }
    }
}
