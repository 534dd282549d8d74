//! An order for a network's nodes that does what the kd-tree's does for points.
//!
//! Each region is listed breadth first from a node at its edge, and then halved (George and Liu,
//! 1978). In a mesh or a road map few links join the halves, which keeps a Cholesky factor sparse.

use crate::data::network::Network;
use crate::neighbors::Node;

/// Regions this small are not divided.
const SMALL: usize = 16;
/// A region has no small separator if one level of the search has this many times √size nodes.
const WIDE: usize = 16;

/// Where each node stands in the order.
pub struct Order {
    pub row_at: Vec<u32>,
    pub place_of: Vec<u32>,
}

impl Order {
    pub fn of(network: &Network) -> Self {
        let all: Vec<u32> = (0..network.len() as u32).collect();
        let mut order = Self { row_at: all.clone(), place_of: all };
        let mut waiting = vec![false; network.len()];
        let mut regions = vec![Node::root(network.len())];
        while let Some(region) = regions.pop() {
            // The first search ends at the region's edge, and the second starts there.
            let widest = order.search(network, region, &mut waiting);
            if widest > WIDE * region.len().isqrt() || region.len() <= SMALL {
                continue;
            }
            order.row_at[region.places()].reverse();
            order.search(network, region, &mut waiting);
            regions.extend(region.children().into_iter().filter(|half| half.len() > SMALL));
        }
        order.row_at.iter().zip(0..).for_each(|(&row, place)| order.place_of[row as usize] = place);
        order
    }

    /// Lists a region breadth first from its first node. Returns the size of the widest level.
    fn search(&mut self, network: &Network, region: Node, waiting: &mut [bool]) -> usize {
        let members = &mut self.row_at[region.places()];
        members.iter().for_each(|&node| waiting[node as usize] = true);
        let mut found = Vec::with_capacity(members.len());
        let (mut next, mut widest) = (0, 0);
        for &start in members.iter() {
            if std::mem::take(&mut waiting[start as usize]) {
                found.push(start);
            }
            while next < found.len() {
                let level = next..found.len();
                (next, widest) = (level.end, widest.max(level.len()));
                for at in level {
                    if found.len() == members.len() {
                        break;
                    }
                    let others = network.neighbors(found[at] as usize).iter().map(|link| link.0);
                    found.extend(
                        others.filter(|&other| std::mem::take(&mut waiting[other as usize])),
                    );
                }
            }
        }
        members.copy_from_slice(&found);
        widest
    }
}
