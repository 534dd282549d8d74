//! Rescaling, principal components and medians.

use nalgebra::DMatrix;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spectral_playground::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Uniform columns whose widths shrink by `decay` from one to the next.
fn cloud(n: usize, dims: usize, decay: f64, seed: u64) -> Points {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let values = (0..n * dims).map(|at| 5.0 + rng.random::<f64>() * decay.powi((at % dims) as i32));
    Points::new(values.collect(), dims).unwrap()
}

fn scaled(points: &Points, factor: f64) -> Points {
    Points::new(points.data().iter().map(|value| value * factor).collect(), points.dims()).unwrap()
}

fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (a, b) in found.iter().zip(expected) {
        assert!((a - b).abs() <= tolerance, "{a} is not {b}");
    }
}

#[test]
fn standardizing_divides_by_n_minus_one_and_flattens_a_constant_column() {
    let points = Points::from_rows(&[[1.0, 0.1], [2.0, 0.1], [3.0, 0.1]]).unwrap();
    assert_close(standardize(&points).data(), &[-1.0, 0.0, 0.0, 0.0, 1.0, 0.0], 1e-15);
    assert_eq!(standardize(&Points::from_rows(&[[4.0]]).unwrap()).data(), [0.0]);
}

#[test]
fn units_change_neither_standard_scores_nor_shares_of_variance() {
    let points = cloud(40, 5, 0.7, 1);
    for factor in [1e-300, 1e-150, 1e150, 1e300] {
        let other = scaled(&points, factor);
        assert_close(standardize(&other).data(), standardize(&points).data(), 1e-12);
        let shares = principal_components(&other).shares;
        assert_close(&shares, &principal_components(&points).shares, 1e-12);
    }
}

#[test]
fn spreads_differ_past_three_to_one_whatever_the_means_and_constants() {
    let differ = |width| {
        spreads_differ(&Points::from_rows(&[[0.0, 1e6, 7.0], [width, 1e6 + 1.0, 7.0]]).unwrap())
    };
    assert_eq!([0.3, 0.4, 2.9, 3.1].map(differ), [true, false, false, true]);
    assert!(!spreads_differ(&Points::from_rows(&[[1.0, 2.0]]).unwrap()));
}

#[test]
fn the_logarithm_names_a_value_that_it_cannot_take() {
    let logs = log1p(&Points::from_rows(&[[0.0, 9.0]]).unwrap()).unwrap();
    assert_close(logs.data(), &[0.0, std::f64::consts::LN_10], 1e-15);
    let error = log1p(&Points::from_rows(&[[1.0, 2.0], [3.0, -1.0]]).unwrap()).unwrap_err();
    assert!(error.message.starts_with("Row 2, column 2 is -1"), "{error}");
}

#[test]
fn components_agree_with_a_dense_decomposition() {
    for (seed, (n, dims, decay)) in [
        (30, 2, 0.5),
        (50, 6, 1.0),
        (5, 40, 0.9),
        (90, 47, 1.0),
        (150, 120, 0.9),
        (2, 30, 1.0),
        (12, 3000, 1.0),
    ]
    .iter()
    .enumerate()
    {
        let points = cloud(*n, *dims, *decay, seed as u64);
        let mut matrix = DMatrix::from_row_slice(*n, *dims, points.data());
        matrix.column_iter_mut().for_each(|mut column| column.add_scalar_mut(-column.mean()));
        // XXᵀ has the same eigenvalues as XᵀX, and is small however many columns there are.
        let gram = (&matrix * matrix.transpose()).symmetric_eigen();
        let mut order: Vec<usize> = (0..*n).collect();
        order.sort_by(|&a, &b| gram.eigenvalues[b].total_cmp(&gram.eigenvalues[a]));
        let Components { scores, shares } = principal_components(&points);
        for (index, found_share) in shares.into_iter().enumerate() {
            let share = gram.eigenvalues[order[index]].max(0.0) / matrix.norm_squared();
            assert_close(&[found_share], &[share], 1e-9);
            let direction = gram.eigenvectors.column(order[index]);
            let axis = matrix.transpose() * direction;
            let expected = direction * axis.norm() * axis[axis.iamax()].signum();
            let found: Vec<f64> = scores.iter().skip(index).step_by(2).copied().collect();
            assert_close(&found, expected.as_slice(), 1e-5);
        }
    }
}

#[test]
fn a_line_has_one_component_and_a_point_has_none() {
    let line = Points::from_rows(&[[0.0, 0.0, 1.0], [3.0, 4.0, 1.0], [6.0, 8.0, 1.0]]).unwrap();
    assert_close(&principal_components(&line).scores, &[-5.0, 0.0, 0.0, 0.0, 5.0, 0.0], 1e-12);
    let column = Points::from_rows(&[[1.0], [3.0]]).unwrap();
    assert_close(&principal_components(&column).shares, &[1.0, 0.0], 1e-15);
    assert_eq!(principal_components(&Points::from_rows(&[[2.0; 3]; 4]).unwrap()).shares, [0.0; 2]);
}

#[test]
fn a_median_is_the_middle_value_or_the_mean_of_the_middle_two() {
    let points = Points::new(vec![9.0, 4.0, 1.0, 100.0, 2.0, 8.0, 3.0], 1).unwrap();
    let found = medians(&points, &[0, 2, 0, 2, 0, 2, 2]).unwrap();
    assert_eq!((found[0], found[1].is_nan(), found[2]), (2.0, true, 6.0));
    assert_eq!(medians(&points, &[0]).unwrap_err().code, ErrorCode::BadLabels);
    assert_eq!(medians(&points, &[u32::MAX; 7]).unwrap_err().code, ErrorCode::BadLabels);
}
