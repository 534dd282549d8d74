//! The Nyström method (Fowlkes et al., 2004): solve on a few landmarks, then extend each
//! eigenvector to every point by its own equation, `(1 − λ) f(x) = Σ p(x, landmark) f(landmark)`.
//!
//! Landmarks are evenly spaced along the tree's order, from a random offset, so that they follow
//! the density without the gaps that a plain random sample leaves.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::base::Mistake;
use crate::base::Partition;
use crate::base::Stage;
use crate::base::check::require;
use crate::base::error::Result;
use crate::base::memory;
use crate::data::points::Points;
use crate::spectral::eigen;
use crate::spectral::graph::{Affinity, Gaussian, Kernel, SCALE_NEIGHBOR, knn, walk};
use crate::spectral::space::Space;
use crate::spectral::spectrum::Spectrum;
use crate::spectral::{Cache, Settings};

/// A graph of plain links has no kernel to sample, so a Gaussian of the same reach stands in for it.
pub fn spectrum(
    cache: &mut Cache,
    affinity: Affinity,
    k: usize,
    size: usize,
    settings: &Settings,
) -> Result<Spectrum> {
    let _stage = cache.begin(Stage::Eigenvectors);
    let space = cache.space(affinity.neighbors_needed())?;
    let (n, size) = (space.tree.len(), size.max(k));
    let offset: f64 = Xoshiro256PlusPlus::seed_from_u64(settings.seed).random();
    let place =
        |at: usize| ((at as f64 + offset) * n as f64 / size as f64).min(n as f64 - 1.0) as u32;
    let places: Vec<u32> = (0..size).map(place).collect();
    let reaches = space.reaches(affinity);

    let mut landmarks = Space::in_unit(&space.tree.points.select(&places), space.unit);
    landmarks.find_neighbors(SCALE_NEIGHBOR)?;
    // A landmark stands for the points around it, so its links reach further by its spacing.
    let widened = landmarks.tree.row_at.iter().enumerate().map(|(at, &landmark)| {
        reaches[places[landmark as usize] as usize].hypot(landmarks.neighbors.distances(at)[0])
    });
    let kernel = Kernel::new(&landmarks.tree, widened);
    let normalized = settings.laplacian.is_normalized();
    let gaussian = Gaussian::new(&kernel, &landmarks.neighbors, normalized);
    require(memory::fits(2.0 * gaussian.bytes()), Mistake::NoRoomForLandmarks { landmarks: size })?;
    let matrix = gaussian.matrix();
    let pairs = eigen::lowest(&matrix, settings.solved(k).min(size), || {
        knn::coarsen(&matrix, &landmarks.neighbors)
    })?;
    let small = Spectrum::new(&landmarks.tree, &matrix, pairs, normalized.then_some(&kernel));

    let gain = |value: &f64| if normalized { (1.0 - value).max(0.01).recip() } else { 1.0 };
    let gains: Vec<f64> = small.values.iter().map(gain).collect();
    let mut functions = vec![0.0; n * gains.len()];
    let mut leaders = Vec::with_capacity(n);
    for (function, &place) in functions.chunks_mut(gains.len()).zip(&space.tree.place_of) {
        let (point, reach) = (space.tree.points.row(place as usize), reaches[place as usize]);
        let mut leader = (0.0, 0);
        for (at, chance) in walk(kernel.links_near(point, reach)) {
            let landmark = landmarks.tree.row_at[at as usize] as usize;
            let theirs = small.functions.row(landmark).iter().zip(&gains);
            function
                .iter_mut()
                .zip(theirs)
                .for_each(|(own, (value, gain))| *own += chance * value * gain);
            leader = if chance > leader.0 { (chance, landmark) } else { leader };
        }
        leaders.push(leader.1);
    }
    // Degrees, and with them the eigenvalues of D − W, grow with the number of points.
    let growth = if normalized { 1.0 } else { n as f64 / size as f64 };
    let pieces = leaders.iter().map(|&landmark| small.pieces.part_of[landmark]);
    Ok(Spectrum {
        values: small.values.iter().map(|value| value * growth).collect(),
        functions: Points::unchecked(functions, gains.len()),
        log_masses: leaders.iter().map(|&landmark| small.log_masses[landmark]).collect(),
        pieces: Partition::renumbered(pieces, small.pieces.count).largest_first(),
    })
}
