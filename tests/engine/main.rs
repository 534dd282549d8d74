//! The engine against the definitions, natively and (all but the property tests) in browsers.

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

mod approximations;
mod auto;
mod auto_laws;
mod awkward;
mod clouds;
mod confidence;
#[cfg(not(target_arch = "wasm32"))]
mod dense;
mod judging;
#[cfg(not(target_arch = "wasm32"))]
mod laws;
mod lessons;
mod matching;
mod network_file;
#[cfg(not(target_arch = "wasm32"))]
mod network_laws;
#[cfg(not(target_arch = "wasm32"))]
mod network_views;
mod networks;
mod prepare;
mod reference;
mod scenes;
#[cfg(not(target_arch = "wasm32"))]
mod stages;
mod table;
mod table_files;
#[cfg(not(target_arch = "wasm32"))]
mod table_fuzz;
mod table_to_points;
mod table_totals;

use spectral_playground::{Clusters, Graph, Options, adjusted_rand};

fn options(k: usize, graph: Graph) -> Options {
    Options { k: Clusters::Exactly(k), graph, ..Options::default() }
}

fn agreement(a: &[u32], b: &[u32]) -> f64 {
    adjusted_rand(a, b).unwrap()
}

/// The accuracy rule.
#[track_caller]
fn assert_exact(found: &[f64], expected: &[f64], context: &str) {
    assert_eq!(found.len(), expected.len(), "{context}");
    for (at, (value, truth)) in found.iter().zip(expected).enumerate() {
        assert!(
            (value - truth).abs() <= 1e-12 + 1e-4 * truth.abs(),
            "{context}: eigenvalue {at} is {value:e}, not {truth:e}\n{found:?}\n{expected:?}"
        );
    }
}
