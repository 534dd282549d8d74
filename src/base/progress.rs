//! How far a computation has got.

/// What a long computation has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Finding each point's nearest neighbours.
    Neighbors,
    /// Weighing the links.
    Graph,
    /// Solving for the eigenpairs.
    Eigenvectors,
    /// k-means on the embedding.
    Labels,
}
