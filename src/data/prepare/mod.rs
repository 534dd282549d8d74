//! What a table of measurements needs around clustering: comparable columns before it, and a flat
//! picture and a profile of each cluster after it.

mod components;
mod medians;
mod rescale;

pub use components::{Components, principal_components};
pub use medians::medians;
pub use rescale::{log1p, spreads_differ, standardize};
