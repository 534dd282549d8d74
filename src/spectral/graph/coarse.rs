//! A small stand-in for the graph, whose nodes are groups of tightly linked points.
//!
//! It tells which parts of the graph are separate, and it guides the eigensolver. Neither needs
//! precision, but both need range, so weights and masses are kept as logarithms.

use crate::base::{Partition, Rows, Sets};

#[derive(Clone, Copy, Default)]
pub struct Link {
    pub ends: [u32; 2],
    pub log_weight: f64,
}

/// A link is dropped when its ends are also joined by a path of links this much stronger.
const REDUNDANT: f64 = 4.0;

#[derive(Clone)]
pub struct Coarse {
    /// A node's mass is its volume for the normalised Laplacians, and its size for `D − W`.
    pub log_masses: Vec<f64>,
    /// The place in the tree of each node's first point, ascending.
    pub places: Vec<u32>,
    /// Strongest first, with the lower end first.
    pub links: Vec<Link>,
    /// The weight that regularising adds to each node. It may be left empty for none.
    pub leaks: Vec<f64>,
}

impl Coarse {
    /// One node for each part. Links are given between parts, and may repeat.
    pub fn of_parts(parts: &Partition, log_masses: &[f64], places: &[u32], links: &[Link]) -> Self {
        let mut first_places = vec![u32::MAX; parts.count];
        for (&part, &place) in parts.part_of.iter().zip(places) {
            first_places[part as usize] = first_places[part as usize].min(place);
        }
        let largest = parts.maxima(log_masses);
        let relative = parts.part_of.iter().zip(log_masses);
        let sums = parts.sums(relative.map(|(&part, mass)| (mass - largest[part as usize]).exp()));
        let log_masses = largest.iter().zip(sums).map(|(most, sum)| most + sum.ln()).collect();
        let links = essential(parts.count, combined(parts.count, links));
        Self { log_masses, places: first_places, links, leaks: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// Groups each node with its strongest neighbour, and returns the groups and their coarse graph.
    pub fn coarsen(&self) -> (Partition, Self) {
        let mut strongest = vec![None; self.len()];
        for &Link { ends: [a, b], .. } in self.links.iter().rev() {
            (strongest[a as usize], strongest[b as usize]) = (Some(b), Some(a));
        }
        let parts = follow(&strongest).into_partition();
        let between =
            |link: &Link| Link { ends: link.ends.map(|end| parts.part_of[end as usize]), ..*link };
        let links: Vec<Link> = self.links.iter().map(between).collect();
        let mut coarse = Self::of_parts(&parts, &self.log_masses, &self.places, &links);
        coarse.leaks = parts.sums(self.leaks.iter().copied());
        (parts, coarse)
    }

    /// Groups that no link joins whose weight exceeds `leak` times the lighter group's mass.
    pub fn pieces(&self, leak: f64) -> Partition {
        let mut sets = Sets::new(self.len());
        let mut masses = self.log_masses.clone();
        let log_leak = leak.ln();
        for link in &self.links {
            let [a, b] = link.ends.map(|end| sets.find(end));
            let (first, second) = (masses[a as usize], masses[b as usize]);
            if a != b && link.log_weight - first.min(second) > log_leak {
                masses[sets.join(a, b) as usize] = log_sum(first, second);
            }
        }
        sets.into_partition()
    }
}

/// Joins each node to its chosen neighbour, keeping chains short so that groups stay compact.
pub fn follow(chosen: &[Option<u32>]) -> Sets {
    const LONGEST_CHAIN: u8 = 2;
    let mut sets = Sets::new(chosen.len());
    let mut steps: Vec<Option<u8>> = vec![None; chosen.len()];
    for (node, &next) in chosen.iter().enumerate() {
        let (None, Some(next)) = (steps[node], next) else { continue };
        let before = *steps[next as usize].get_or_insert(0);
        if before < LONGEST_CHAIN {
            steps[node] = Some(before + 1);
            sets.join(node as u32, next);
        }
    }
    sets
}

fn log_sum(a: f64, b: f64) -> f64 {
    a.max(b) + (-(a - b).abs()).exp().ln_1p()
}

/// Adds up repeated links, and drops those from a node to itself.
fn combined(count: usize, links: &[Link]) -> Vec<Link> {
    let proper = links.iter().filter(|link| link.ends[0] != link.ends[1]);
    let ordered = proper.map(|&Link { ends: [a, b], log_weight }| {
        (a.min(b), Link { ends: [a.min(b), a.max(b)], log_weight })
    });
    let mut combined: Vec<Link> = Vec::with_capacity(links.len());
    let mut seen_at = vec![u32::MAX; count];
    for link in Rows::collect(count, ordered).items {
        let at = &mut seen_at[link.ends[1] as usize];
        match combined.get_mut(*at as usize).filter(|seen| seen.ends == link.ends) {
            Some(seen) => seen.log_weight = log_sum(seen.log_weight, link.log_weight),
            None => {
                *at = combined.len() as u32;
                combined.push(link);
            }
        }
    }
    combined
}

/// Sorts the links and drops the redundant ones. A weak link that is the only bridge stays.
fn essential(count: usize, mut links: Vec<Link>) -> Vec<Link> {
    // Sorting is the cost here, so first drop what the links near the top already make redundant.
    let top = links.iter().map(|link| link.log_weight).fold(f64::NEG_INFINITY, f64::max);
    let floor = top - 2.0 * REDUNDANT;
    let mut strong = Sets::new(count);
    for link in links.iter().filter(|link| link.log_weight > floor) {
        strong.join(link.ends[0], link.ends[1]);
    }
    let bridges = |sets: &mut Sets, link: &Link| sets.find(link.ends[0]) != sets.find(link.ends[1]);
    links.retain(|link| link.log_weight > floor - REDUNDANT || bridges(&mut strong, link));
    links.sort_unstable_by(|a, b| b.log_weight.total_cmp(&a.log_weight).then(a.ends.cmp(&b.ends)));
    let mut stronger = Sets::new(count);
    let mut lagging = links.iter().peekable();
    let needed = |link: &&Link| {
        while let Some(next) = lagging.next_if(|next| next.log_weight > link.log_weight + REDUNDANT)
        {
            stronger.join(next.ends[0], next.ends[1]);
        }
        bridges(&mut stronger, link)
    };
    links.iter().filter(needed).copied().collect()
}
