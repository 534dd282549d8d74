//! The sizes past which input is refused at once.

/// The most points, or nodes.
pub const POINTS: usize = 200_000;
/// The most links listed in a network, or pairs linked in an affinity matrix.
pub const LINKS: usize = 5_000_000;
/// The most columns.
pub const COLUMNS: usize = 25_000;
/// The most points times columns.
pub const CELLS: usize = 20_000_000;
/// The most starts of k-means.
pub const STARTS: usize = 1_000;
/// The most bytes in a table's file.
pub const TABLE_BYTES: usize = 100_000_000;
/// The most columns in a table's file, of which [`COLUMNS`] can be clustered.
pub const TABLE_COLUMNS: usize = 30_000;
/// The most cells in a table's file.
pub const TABLE_CELLS: usize = 25_000_000;
/// The most clusters.
pub const CLUSTERS: usize = 100;
/// The most regularisation: the weight added to a node, in mean degrees.
pub const REGULARIZE: f64 = 1e3;
/// The most scales in one sweep.
pub const SCALES: usize = 200;
/// The most eigenvalues.
pub const EIGENVALUES: usize = 200;
/// The most bytes that one job may plan to use: half of what 32-bit WebAssembly can address.
pub const MEMORY: f64 = 2e9;
