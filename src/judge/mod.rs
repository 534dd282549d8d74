//! Ways to judge a clustering.

mod agreement;
pub(crate) mod communities;
mod eigengap;
mod matching;
mod network;
mod notices;
mod silhouette;
mod verdict;
mod wording;

pub use agreement::{CrossTable, adjusted_rand, cross_table};
pub(crate) use agreement::{SAME_PARTITION, check_lengths};
pub(crate) use eigengap::{
    WIDE_GAP, faint, few, gap, gap_evidence, groups, likeliest_k, stands_out, strays_gap,
    suggested_k,
};
pub use matching::{match_labels, misplaced};
pub use network::Communities;
pub(crate) use notices::findings;
pub use notices::{Finding, Joining, Notice, NoticeCode};
pub use silhouette::silhouette;
pub use verdict::{Conclusion, Remedy, Verdict, VerdictCode};
pub(crate) use verdict::{Evidence, verdict};
