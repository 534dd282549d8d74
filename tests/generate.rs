//! The seeded generators.

use spectral_playground::{ErrorCode, GenerateOptions, Generated, Shape, generate};

fn sample(shape: Shape, n: usize, noise: f64, seed: u32) -> Generated {
    generate(shape, &GenerateOptions { n, noise, seed }).unwrap()
}

#[test]
fn every_size_is_met_exactly_and_leaves_no_group_empty() {
    for (name, shape) in Shape::ALL {
        for n in (1..30).chain([301, 5000]) {
            let Generated { points, mut labels, k } = sample(shape, n, 1.0, 0);
            assert_eq!((points.len(), labels.len()), (n, n), "{name}");
            labels.dedup();
            assert_eq!(labels, (0..k as u32).collect::<Vec<_>>(), "{name}, {n} points");
        }
    }
}

#[test]
fn the_seed_alone_decides_the_points() {
    for (name, shape) in Shape::ALL {
        assert_eq!(sample(shape, 50, 1.0, 7), sample(name.parse().unwrap(), 50, 1.0, 7));
        assert_ne!(sample(shape, 50, 1.0, 7), sample(shape, 50, 1.0, 8), "{name}");
    }
}

#[test]
fn noise_multiplies_a_bounded_scatter() {
    for noise in [0.0, 1.0, 2.5] {
        let Generated { points, labels, .. } = sample(Shape::Rings, 20_000, noise, 1);
        let off_ring =
            |(row, &ring): (&[f64], &u32)| row[0].hypot(row[1]) - f64::from(1 + 2 * ring);
        let errors: Vec<f64> = points.rows().zip(&labels).map(off_ring).collect();
        let deviation = (errors.iter().map(|error| error * error).sum::<f64>() / 20_000.0).sqrt();
        assert!((deviation - 0.1 * noise).abs() < 0.005, "{deviation} at noise {noise}");
        assert!(errors.iter().all(|error| error.abs() < 0.32 * noise + 1e-12));
    }
}

#[test]
fn bad_requests_are_refused_by_name() {
    let refusal =
        |n, noise| generate(Shape::Moons, &GenerateOptions { n, noise, seed: 0 }).unwrap_err();
    assert!(refusal(0, 1.0).message.starts_with("n is 0"));
    assert_eq!(refusal(usize::MAX / 2, 1.0).code, ErrorCode::TooLarge);
    for noise in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(refusal(10, noise).message.starts_with("noise is"));
    }
    assert!("ring".parse::<Shape>().unwrap_err().message.contains("rings, moons"));
}

/// Share links name a shape and a seed, so these may never change.
#[test]
fn every_shape_is_as_it_was_released() {
    let pinned = [
        ("rings", [8.80043734, -42.70553656]),
        ("moons", [4042.85042596, 255.51255170]),
        ("spirals", [51.05856676, 17.72524704]),
        ("blobs", [681.66819277, 249.64446219]),
        ("stretched", [129.93625709, 135.47874088]),
        ("densities", [5798.10331070, 676.81923355]),
        ("bridge", [64.03720329, 26.82891881]),
        ("smiley", [-867.79369332, -158.12763281]),
        ("noise", [-297.51737379, 78.68912566]),
    ];
    assert_eq!(pinned.map(|(name, _)| name), Shape::ALL.map(|(name, _)| name));
    for (name, sums) in pinned {
        for ((n, noise, seed), pinned) in [(600, 1.0, 0), (37, 2.5, 9)].into_iter().zip(sums) {
            let points = sample(name.parse().unwrap(), n, noise, seed).points;
            let weights = (1..=17).cycle().map(f64::from);
            let sum: f64 = points.data().iter().zip(weights).map(|(x, weight)| x * weight).sum();
            assert!((sum - pinned).abs() < 1e-7, "{name}, {n} points: {sum}");
        }
    }
}
