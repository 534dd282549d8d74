//! Ways to judge a clustering.

mod agreement;
mod eigengap;
mod notices;
mod silhouette;

pub use agreement::{CrossTable, adjusted_rand, cross_table};
pub(crate) use eigengap::suggested_k;
pub(crate) use notices::notices;
pub use notices::{Notice, NoticeCode};
pub use silhouette::silhouette;
