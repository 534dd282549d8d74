//! The two things that can be clustered.

use super::network::Network;
use super::points::Points;

/// Points, which are yet to be linked, or a network, which is a graph already.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Rows of numbers.
    Points(Points),
    /// Nodes and links.
    Network(Network),
}

impl Input {
    /// The number of points or nodes, never zero.
    #[expect(clippy::len_without_is_empty, reason = "there is always a point or a node")]
    pub fn len(&self) -> usize {
        match self {
            Self::Points(points) => points.len(),
            Self::Network(network) => network.len(),
        }
    }
}

impl From<Points> for Input {
    fn from(points: Points) -> Self {
        Self::Points(points)
    }
}

impl From<&Points> for Input {
    fn from(points: &Points) -> Self {
        Self::Points(points.clone())
    }
}

impl From<Network> for Input {
    fn from(network: Network) -> Self {
        Self::Network(network)
    }
}

impl From<&Network> for Input {
    fn from(network: &Network) -> Self {
        Self::Network(network.clone())
    }
}
