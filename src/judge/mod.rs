//! Ways to judge a clustering.

mod agreement;
mod eigengap;
mod notices;
mod silhouette;
mod verdict;

pub use agreement::{CrossTable, adjusted_rand, cross_table};
pub(crate) use agreement::{SAME_PARTITION, check_lengths};
pub(crate) use eigengap::{
    WIDE_GAP, faint, few, gap, gap_evidence, groups, likeliest_k, stands_out, strays_gap,
    suggested_k,
};
pub use notices::{Notice, NoticeCode};
pub(crate) use notices::{notices, strays, weak_evidence};
pub use silhouette::silhouette;
pub(crate) use verdict::{Findings, verdict};
pub use verdict::{Remedy, Verdict, VerdictCode};
