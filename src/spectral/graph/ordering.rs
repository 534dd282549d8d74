//! An order for a network's nodes that does what the kd-tree's does for points: few links should
//! join the halves of any stretch, which keeps a Cholesky factor sparse.
//!
//! For a mesh or a road map, each region is listed breadth first from a node at its edge, and then
//! halved (George and Liu, 1978). In a bushy tree the levels are wide, but depth first, only the
//! path to the root joins the halves. Random links have no good order, and keep their own.

use crate::data::network::Network;
use crate::neighbors::Node;

/// Regions this small are not divided.
const SMALL: usize = 16;
/// A region has no small separator if one level of the search has this many times √size nodes.
const WIDE: usize = 16;
/// A network is a bushy tree, or nearly, with up to these links for each node and levels for each
/// doubling of the nodes.
const TREE_LINKS: f64 = 1.2;
const TREE_LEVELS: usize = 6;

/// Where each node stands in the order.
pub struct Order {
    pub row_at: Vec<u32>,
    pub place_of: Vec<u32>,
    /// Whether few nodes divide the whole network in two.
    pub separable: bool,
}

impl Order {
    pub fn of(network: &Network) -> Self {
        let nodes = network.len();
        let mut row_at: Vec<u32> = (0..nodes as u32).collect();
        let mut waiting = vec![false; nodes];
        let is_bushy = |search: Search| search.depth <= TREE_LEVELS * nodes.ilog2() as usize;
        let separable = if network.link_count() as f64 <= TREE_LINKS * nodes as f64
            && is_bushy(breadth_first(network, &row_at, &mut waiting))
        {
            row_at = depth_first(network);
            true
        } else {
            bisect(network, &mut row_at, &mut waiting)
        };
        let mut place_of = vec![0; nodes];
        row_at.iter().zip(0..).for_each(|(&row, place)| place_of[row as usize] = place);
        Self { row_at, place_of, separable }
    }
}

/// Returns whether anything could be divided.
fn bisect(network: &Network, row_at: &mut [u32], waiting: &mut [bool]) -> bool {
    let mut divided = false;
    let mut regions = vec![Node::root(row_at.len())];
    while let Some(region) = regions.pop() {
        let members = &mut row_at[region.places()];
        if members.len() <= SMALL {
            continue;
        }
        // The first search ends at the region's edge, and the second starts there.
        let Search { mut found, widest, .. } = breadth_first(network, members, waiting);
        if widest <= WIDE * members.len().isqrt() {
            found.reverse();
            members.copy_from_slice(&breadth_first(network, &found, waiting).found);
            regions.extend(region.children());
            divided = true;
        }
    }
    divided
}

struct Search {
    found: Vec<u32>,
    /// The most nodes in a level, and the most levels in a piece.
    widest: usize,
    depth: usize,
}

/// Lists the members from the first on, by the links among them. `waiting` is left all false.
fn breadth_first(network: &Network, members: &[u32], waiting: &mut [bool]) -> Search {
    members.iter().for_each(|&node| waiting[node as usize] = true);
    let mut found = Vec::with_capacity(members.len());
    let (mut next, mut widest, mut depth) = (0, 0, 0);
    for &start in members {
        if std::mem::take(&mut waiting[start as usize]) {
            found.push(start);
        }
        let mut levels = 0;
        while next < found.len() {
            let level = next..found.len();
            (next, widest, levels) = (level.end, widest.max(level.len()), levels + 1);
            for at in level {
                if found.len() < members.len() {
                    let others = network.neighbors(found[at] as usize).iter().map(|link| link.0);
                    found.extend(
                        others.filter(|&other| std::mem::take(&mut waiting[other as usize])),
                    );
                }
            }
        }
        depth = depth.max(levels);
    }
    Search { found, widest, depth }
}

fn depth_first(network: &Network) -> Vec<u32> {
    let mut waiting = vec![true; network.len()];
    let (mut found, mut stack) = (Vec::with_capacity(network.len()), Vec::new());
    for start in 0..network.len() {
        stack.extend(std::mem::take(&mut waiting[start]).then_some(start as u32));
        while let Some(node) = stack.pop() {
            found.push(node);
            let others = network.neighbors(node as usize).iter().map(|link| link.0);
            stack.extend(others.filter(|&other| std::mem::take(&mut waiting[other as usize])));
        }
    }
    found
}
