//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` every time. Setting `PROPTEST_CASES` searches further.
pub fn config(cases: u32) -> Config {
    Config {
        cases: std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}
