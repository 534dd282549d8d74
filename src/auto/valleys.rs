//! Groups that touch. Regions grow from single points by joining across their busiest borders, but
//! a border that may part two groups stays open until all the less likely ones have closed.

use super::gauge::{Gauge, NEGLIGIBLE};
use super::regions::{Border, Mesh, Region, combined};
use super::rings::Rings;
use super::sites::neighbors_needed;
use super::spacing::Spacing;
use crate::base::{Partition, Sets};
use crate::spectral::space::Space;

/// While there are more regions than this, borders of nearly equal odds are closed together.
const CROWD: usize = 200;
/// A border may close once it has this share of the traffic of both regions' busiest.
const NEARLY: f64 = 0.7;

/// The closing of one border, named by a place on each side.
#[derive(Clone, Copy)]
pub struct Closing {
    pub ends: [u32; 2],
    /// The log-odds for the deepest valley so far.
    pub evidence: f64,
}

/// Closes every border within the `pieces` of the places, the deepest valleys last.
pub fn close(
    space: &Space,
    pieces: &Partition,
    steps: impl Iterator<Item = [u32; 2]>,
    spacing: &Spacing,
) -> Vec<Closing> {
    let places = space.tree.len();
    let listed = neighbors_needed(places).min((places / 3).max(1));
    if listed == 0 {
        return Vec::new();
    }
    let mesh = Mesh::new(space, listed);
    let gauge = Gauge::new(&mesh, spacing, pieces);
    let (mut regions, mut borders) = (mesh.regions(pieces), mesh.borders(pieces, steps));
    let mut rings = Rings::new(places);
    let (mut closings, mut level) = (Vec::with_capacity(places), NEGLIGIBLE);
    loop {
        borders = combined(&borders, regions.len());
        let mut least = f64::INFINITY;
        for Border { regions: sides, crossing, odds, .. } in &mut borders {
            let at_a_glance = || gauge.glance(sides.map(|at| &regions[at as usize]), *crossing);
            least = least.min(*odds.get_or_insert_with(at_a_glance));
        }
        if borders.is_empty() {
            return closings;
        } else if least > level {
            level = if regions.len() > CROWD { least.max(level + 0.5) } else { least };
        }
        let mut sets = Sets::new(regions.len());
        for at in busiest(&borders, &regions, level) {
            let Border { regions: [a, b], crossing, odds, examined } = &mut borders[at];
            if sets.size(*a) > 1 || sets.size(*b) > 1 {
                continue;
            }
            let sides = [regions[*a as usize], regions[*b as usize]];
            let ends = sides.map(|side| side.place);
            if !*examined && odds.is_some_and(|odds| gauge.is_open_question(odds)) {
                let members = ends.map(|first| rings.members(first).collect());
                *odds = Some(gauge.examine(sides.each_ref(), *crossing, &members));
                *examined = true;
            }
            if *odds <= Some(level) {
                let evidence = if level > NEGLIGIBLE { level } else { f64::NEG_INFINITY };
                closings.push(Closing { ends, evidence });
                let joined = Region::join(sides, *crossing);
                (regions[*a as usize], regions[*b as usize]) = (joined, joined);
                rings.join(ends);
                sets.join(*a, *b);
            }
        }
        renumber(&mut regions, &mut borders, &sets.into_partition());
    }
}

/// Keeps one region of each part, and forgets the odds of the borders of those that have grown.
fn renumber(regions: &mut Vec<Region>, borders: &mut [Border], joined: &Partition) {
    // Parts are numbered in order of first appearance, so none overwrites one yet to be read.
    for (old, &new) in joined.part_of.iter().enumerate() {
        regions[new as usize] = regions[old];
    }
    regions.truncate(joined.count);
    let sizes = joined.sizes();
    for border in borders {
        border.regions = border.regions.map(|old| joined.part_of[old as usize]);
        if border.regions.iter().any(|&new| sizes[new as usize] > 1) {
            (border.odds, border.examined) = (None, false);
        }
    }
}

/// Of the borders with odds up to this level, those that are nearly the busiest of both their
/// regions, for their sizes; busiest first.
fn busiest(borders: &[Border], regions: &[Region], level: f64) -> Vec<usize> {
    let mut most = vec![0.0f64; regions.len()];
    let rated = |(at, border): (usize, &Border)| {
        let [a, b] = border.regions.map(|side| side as usize);
        let traffic = border.crossing.flux / (regions[a].size * regions[b].size);
        (most[a], most[b]) = (most[a].max(traffic), most[b].max(traffic));
        (traffic, at)
    };
    let open = borders.iter().enumerate().filter(|(_, border)| border.odds <= Some(level));
    let mut rated: Vec<(f64, usize)> = open.map(rated).collect();
    rated.retain(|&(traffic, at)| {
        borders[at].regions.iter().all(|&side| traffic >= NEARLY * most[side as usize])
    });
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated.into_iter().map(|(_, at)| at).collect()
}
