//! Matching clusters with true groups.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spectral_playground::{match_labels, misplaced};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn the_largest_overlap_is_given_up_when_that_pays() {
    // The overlaps are [[5, 4], [4, 0]].
    let labels = [[0; 9].as_slice(), &[1; 4]].concat();
    let truth = [[0; 5].as_slice(), &[1; 4], &[0; 4]].concat();
    assert_eq!(match_labels(&labels, &truth).unwrap(), [1, 0]);
    assert_eq!(misplaced(&labels, &truth).unwrap(), [0, 1, 2, 3, 4]);
}

#[test]
fn labels_without_a_partner_get_new_numbers() {
    assert_eq!(match_labels(&[0, 2, 2, 3, 3], &[1, 1, 1, 0, 0]).unwrap(), [2, 3, 1, 0]);
}

/// The most points that clusters from `label` on can place, with the groups not yet `taken`.
fn by_search(labels: &[u32], truth: &[u32], label: u32, taken: u32) -> usize {
    if label == 5 {
        return 0;
    }
    let with = |group: u32| {
        let placed = labels.iter().zip(truth).filter(|&pair| pair == (&label, &group)).count();
        placed + by_search(labels, truth, label + 1, taken | 1 << group)
    };
    (0..5).filter(|group| taken & 1 << group == 0).map(with).max().unwrap()
}

#[test]
fn no_matching_misplaces_fewer() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..200 {
        let [labels, truth] = [(); 2].map(|()| {
            let k = rng.random_range(1..6u32);
            (0..30).map(|_| rng.random_range(0..k)).collect::<Vec<_>>()
        });
        assert_eq!(
            misplaced(&labels, &truth).unwrap().len(),
            30 - by_search(&labels, &truth, 0, 0)
        );
    }
}
