//! Ways to judge a clustering.

pub(crate) mod advice;
mod agreement;
mod clustering;
pub(crate) mod communities;
mod eigengap;
mod matching;
pub(crate) mod network;
mod notices;
mod silhouette;
mod verdict;
mod wording;

pub use agreement::{CrossTable, adjusted_rand, cross_table};
pub(crate) use agreement::{SAME_PARTITION, check_lengths, overlaps};
pub use clustering::Clustering;
pub(crate) use eigengap::{clear_gaps, gap, likeliest_k, strays_gap, suggested_k};
pub use matching::{match_labels, misplaced};
pub use network::Communities;
pub(crate) use notices::findings;
pub use notices::{Finding, Joining, Notice, NoticeCode};
pub use silhouette::silhouette;
pub use verdict::{Conclusion, Confidence, Remedy, Stability, Verdict, VerdictCode};
