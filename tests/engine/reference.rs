//! The right answers on the lessons' data, from a dense decomposition in SciPy.

use serde_json::from_value;
use spectral_playground::{KMeansOptions, Options, Session, cluster, kmeans, silhouette};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{agreement, assert_exact, lessons};

#[test]
fn all_22_reference_cases_hold() {
    let cases = lessons::cases()["cases"].as_array().unwrap().clone();
    assert_eq!(cases.len(), 22);
    for case in cases {
        let (name, expected) = (case["name"].as_str().unwrap(), &case["expected"]);
        let (points, truth) = lessons::prepared(case["dataset"].as_str().unwrap());
        let options: Options = from_value(case["options"].clone()).unwrap();
        let values: Vec<f64> = from_value(expected["eigenvalues"].clone()).unwrap();
        for (seed, eigenvalues) in [(0, None), (1, Some(1))] {
            let result =
                cluster(&points, &Options { seed, eigenvalues, ..options.clone() }).unwrap();
            assert_exact(
                &result.eigenvalues,
                &values[..eigenvalues.map_or(10, |_| result.k)],
                name,
            );
            let Ok(labels) = from_value::<Vec<u32>>(expected["labels"].clone()) else { continue };
            assert!(agreement(&result.labels, &labels) >= 0.98, "{name}: {:?}", result.sizes);
            let near = |value: f64, key: &str, within: f64| {
                assert!(
                    (value - expected[key].as_f64().unwrap()).abs() < within,
                    "{name}: {key} {value}"
                );
            };
            near(agreement(&labels, &truth), "ari", 1e-12);
            near(silhouette(&points, &labels).unwrap(), "silhouette", 1e-9);
            if eigenvalues.is_none() {
                let mut sizes = result.sizes;
                sizes.sort_unstable();
                assert_eq!(
                    sizes,
                    from_value::<Vec<u32>>(expected["sizes"].clone()).unwrap(),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn plain_kmeans_and_the_neighbor_scale_match_the_lessons() {
    for (name, recipe) in lessons::cases()["datasets"].as_object().unwrap() {
        let (points, truth) = lessons::prepared(name);
        let k = recipe["kmeans"]["k"].as_u64().unwrap() as usize;
        let ari = agreement(&kmeans(&points, &KMeansOptions::new(k)).unwrap().labels, &truth);
        assert!((ari - recipe["kmeans"]["ari"].as_f64().unwrap()).abs() < 5e-4, "{name}: {ari}");
        let scale = Session::new(points).neighbor_scale().unwrap();
        assert!((scale / recipe["scale"].as_f64().unwrap() - 1.0).abs() < 1e-12, "{name}: {scale}");
    }
}
