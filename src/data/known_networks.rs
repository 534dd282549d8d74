//! Networks with known groups: two to work through by hand, and a seeded block model.
//!
//! Share links store only a name, or the model's settings: none of these may ever change.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::network::Network;
use crate::base::check::{check_nodes, check_range};
use crate::base::error::Result;

/// The highest mean degree of a block model.
const MOST_DEGREE: f64 = 1000.0;

/// Each member of the karate club, with their friends among the members before them.
const FRIENDS: [(u32, &[u32]); 25] = [
    (1, &[0]),
    (2, &[0, 1]),
    (3, &[0, 1, 2]),
    (4, &[0]),
    (5, &[0]),
    (6, &[0, 4, 5]),
    (7, &[0, 1, 2, 3]),
    (8, &[0, 2]),
    (9, &[2]),
    (10, &[0, 4, 5]),
    (11, &[0]),
    (12, &[0, 3]),
    (13, &[0, 1, 2, 3]),
    (16, &[5, 6]),
    (17, &[0, 1]),
    (19, &[0, 1]),
    (21, &[0, 1]),
    (25, &[23, 24]),
    (27, &[2, 23, 24]),
    (28, &[2]),
    (29, &[23, 26]),
    (30, &[1, 8]),
    (31, &[0, 24, 25, 28]),
    (32, &[2, 8, 14, 15, 18, 20, 22, 23, 29, 30, 31]),
    (33, &[8, 9, 13, 14, 15, 18, 19, 20, 22, 23, 26, 27, 28, 29, 30, 31, 32]),
];
/// The members who joined the officers' club, and not the instructor's.
const OFFICERS: [u32; 17] = [9, 14, 15, 18, 20, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33];

/// A network, with the groups that it is known to have.
#[derive(Clone, Debug, PartialEq)]
pub struct KnownNetwork {
    /// Every weight is 1.
    pub network: Network,
    /// Each node's true group, from 0 to `k - 1`.
    pub labels: Vec<u32>,
    /// The number of groups.
    pub k: usize,
}

impl KnownNetwork {
    /// Two triangles, joined by one link.
    pub fn triangles() -> Result<Self> {
        let links = [(0, 1), (0, 2), (1, 2), (2, 3), (3, 4), (3, 5), (4, 5)];
        Self::new(links, vec![0, 0, 0, 1, 1, 1], 2)
    }

    /// The 78 friendships in a karate club of 34, and the club that each member joined when it split.
    ///
    /// W. W. Zachary (1977), "An information flow model for conflict and fission in small groups",
    /// Journal of Anthropological Research 33(4), as listed by NetworkX.
    pub fn karate() -> Result<Self> {
        let links = FRIENDS
            .iter()
            .flat_map(|&(member, friends)| friends.iter().map(move |&friend| (friend, member)));
        Self::new(links, (0..34).map(|member| OFFICERS.contains(&member).into()).collect(), 2)
    }

    fn new(
        links: impl IntoIterator<Item = (u32, u32)>,
        labels: Vec<u32>,
        k: usize,
    ) -> Result<Self> {
        let links: Vec<_> =
            links.into_iter().map(|(source, target)| (source, target, 1.0)).collect();
        Ok(Self { network: Network::new(labels.len(), &links)?, labels, k })
    }
}

/// Random links among equal groups: the planted partition model.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct BlockModel {
    /// The number of nodes: 300 by default.
    pub n: usize,
    /// The number of groups: 3 by default.
    pub k: usize,
    /// The mean degree before repeats and self-links are dropped: 12 by default.
    pub degree: f64,
    /// The share of the links that leave their group: 0.15 by default.
    pub mixing: f64,
    /// With one seed, a small change of mixing moves only a few links: 0 by default.
    pub seed: u32,
}

impl Default for BlockModel {
    fn default() -> Self {
        Self { n: 300, k: 3, degree: 12.0, mixing: 0.15, seed: 0 }
    }
}

impl BlockModel {
    /// Draws a network, whose nodes come group by group.
    pub fn generate(&self) -> Result<KnownNetwork> {
        let &Self { n, k, mixing, .. } = self;
        let count = self.checked_links()?;
        let labels: Vec<u32> = (0..n).map(|node| (node * k / n) as u32).collect();
        let first = |group: u32| (group as usize * n).div_ceil(k);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.into());
        let draw = |_| {
            // Always three draws, so that the mixing changes no later link.
            let [source, leaving, target]: [f64; 3] = [(); 3].map(|()| rng.random());
            let among = |count: usize, draw: f64| (draw * count as f64) as usize;
            let source = among(n, source);
            let own = first(labels[source])..first(labels[source] + 1);
            let target = if leaving < mixing && k > 1 {
                (own.end + among(n - own.len(), target)) % n
            } else {
                own.start + among(own.len(), target)
            };
            (source.min(target) as u32, source.max(target) as u32)
        };
        let mut seen = HashSet::with_capacity(count);
        let links: Vec<_> =
            (0..count).map(draw).filter(|&link| link.0 != link.1 && seen.insert(link)).collect();
        KnownNetwork::new(links, labels, k)
    }

    /// The mixing past which, in a large network, no known quick method does better than chance:
    /// the Kesten–Stigum threshold (Decelle et al., 2011).
    pub fn detectable_mixing(&self) -> Result<f64> {
        self.checked_links()?;
        Ok((1.0 - self.degree.max(1.0).sqrt().recip()) * (1.0 - 1.0 / self.k as f64))
    }

    fn checked_links(&self) -> Result<usize> {
        let &Self { n, k, degree, mixing, .. } = self;
        check_nodes(k, n)?;
        check_range("degree", degree, MOST_DEGREE).and(check_range("mixing", mixing, 1.0))?;
        let links = (n as f64 * degree / 2.0).round() as usize;
        Network::check_shape(n, links).map(|()| links)
    }
}
