//! What groups the points fall into, going by their neighbours alone.
//!
//! [`gaps`] part the sites into pieces. Within each piece, on its own, [`valleys`] part the groups
//! that touch. The survey keeps both in order, and so has an outline for any `k`.

use super::axes::Sample;
use super::gaps;
use super::outline::Outline;
use super::sites::{MOST_SITES, NEIGHBORS, Sites, searched};
use super::spacing::{NEAR, Spacing, TABLE_COLUMNS};
use super::valleys::{self, Closing};
use crate::base::error::Result;
use crate::base::{Partition, Rows, Sets, limits};
use crate::judge::advice::Opinion;
use crate::neighbors::Edge;
use crate::spectral::pieces::{in_order_of_cutting, tiny};
use crate::spectral::space::Space;

/// About how many witnesses stand for more than [`MOST_SITES`].
const WITNESSES: usize = 6_000;
/// A piece keeps this many witnesses, however small its share.
const PIECE_WITNESSES: usize = 2 * NEIGHBORS;
/// Log-odds nearer to 0 than this could have fallen on its other side.
const DOUBT: f64 = 2.5;
/// The deepest valley that was closed is an alternative from these log-odds up.
const NEAR_MISS: f64 = -3.0;
/// What other valleys add to the log-odds of one, and how many of them count.
const COMPANY: f64 = 1.3;
const CROWD: f64 = 6.0;
/// Gaps that differ by this factor are at different levels.
const LEVEL: f64 = 2.0;

/// Partitions here are of the *witnesses*: all the sites, or a sample of each piece.
pub struct Survey {
    /// An input row for each witness.
    rows: Vec<u32>,
    pub spacing: Spacing,
    unit: f64,
    pieces: Partition,
    /// The number of rows in each piece.
    sizes: Vec<f64>,
    /// The gaps, narrowest first, between witnesses.
    gaps: Vec<Edge>,
    closings: Vec<Closing>,
    /// How many of the last closings are valleys between groups.
    open: usize,
    /// Each witness's nearest others in its piece.
    near: Rows<u32>,
    /// The sites' spanning tree, and how many rows each site has.
    tree: (Vec<Edge>, Vec<f64>),
}

impl Survey {
    /// `space` must have its [`neighbors_needed`](super::sites::neighbors_needed).
    pub fn of(space: &Space) -> Result<Self> {
        let sites = Sites::of(space)?;
        let gaps = gaps::find(&sites);
        if gaps.pieces.count > limits::CLUSTERS {
            // Too many to be the clusters, so they may be near-copies, which form groups in turn.
            let bunches = sites.gathered(&gaps.pieces)?;
            let coarse = Self::of_sites(&bunches, gaps::find(&bunches))?;
            if coarse.k() > 1 || bunches.typical_count() < gaps::PLAIN as f64 {
                return Ok(coarse);
            }
        }
        Self::of_sites(&sites, gaps)
    }

    fn of_sites(sites: &Sites, gaps::Gaps { pieces, tree }: gaps::Gaps) -> Result<Self> {
        let all = sites.space();
        let spacing = Spacing::of(sites, &pieces);
        let (mut chosen, mut stand_in) = witnesses(&pieces);
        let sample = (chosen.len() < sites.len()).then(|| all.tree.points.select(&chosen));
        let sample = sample.map(|points| searched(&points, all.unit)).transpose()?;
        if let Some(Space { tree, .. }) = &sample {
            chosen = tree.row_at.iter().map(|&at| chosen[at as usize]).collect();
            stand_in = tree.places_of(&stand_in);
        }
        let space = sample.as_ref().unwrap_or(all);
        let piece = |site: u32| pieces.part_of[site as usize];
        let gaps = tree.iter().filter(|edge| piece(edge.ends[0]) != piece(edge.ends[1]));
        let gaps =
            gaps.map(|edge| Edge { ends: edge.ends.map(|end| stand_in[end as usize]), ..*edge });
        let steps = tree.iter().map(|edge| edge.ends.map(|end| stand_in[end as usize]));
        let witnessed = pieces.select(&chosen);
        let mut survey = Self {
            rows: chosen.iter().map(|&site| sites.rows[site as usize]).collect(),
            sizes: pieces.sums(sites.counts.iter().copied()),
            gaps: gaps.collect(),
            closings: valleys::close(space, &witnessed, steps, &spacing),
            near: near(space, &witnessed),
            pieces: witnessed,
            open: 0,
            tree: (tree, sites.counts.clone()),
            spacing,
            unit: all.unit,
        };
        survey.open = survey.valleys(0.0);
        if survey.k() == 1 && survey.spacing.columns >= TABLE_COLUMNS {
            let all: Vec<u32> = (0..space.tree.len() as u32).collect();
            survey.open = usize::from(Sample::of(space, &all).is_mixed());
        }
        Ok(survey)
    }

    /// The number of groups.
    pub fn k(&self) -> usize {
        self.pieces.count + self.open
    }

    /// The number of groups that gaps set apart.
    pub fn pieces(&self) -> usize {
        self.pieces.count
    }

    /// The number of groups that are beyond doubt.
    pub fn sure(&self) -> usize {
        // Part of a table's odds is for not being one Gaussian, as a continuum is not either.
        let doubt = if self.spacing.is_table { 2.0 * DOUBT } else { DOUBT };
        self.pieces.count + self.valleys(doubt)
    }

    /// Whether the deepest valley that was closed has more than these log-odds.
    fn has_missed(&self, evidence: f64) -> bool {
        self.closings.iter().rev().nth(self.open).is_some_and(|next| next.evidence > evidence)
    }

    /// Other numbers of groups, best first: near misses, and then coarser levels.
    pub fn alternatives(&self) -> Vec<usize> {
        let near_miss = self.k() + usize::from(self.has_missed(NEAR_MISS));
        let levels = self
            .gaps
            .windows(2)
            .enumerate()
            .filter(|(_, pair)| pair[1].length > LEVEL * pair[0].length);
        let levels = levels.map(|(narrower, _)| self.gaps.len() - narrower);
        let mut found = vec![self.k()];
        for k in [self.sure(), near_miss, self.pieces.count].into_iter().chain(levels) {
            if !found.contains(&k) && k <= limits::CLUSTERS && (k > 1 || self.sure() == 1) {
                found.push(k);
            }
        }
        found.split_off(1)
    }

    /// The best `k` groups, or as near to that many as there are.
    pub fn outline(&self, k: usize) -> Outline<'_> {
        Outline::new(&self.rows, self.best(k), &self.near)
    }

    fn best(&self, k: usize) -> Partition {
        if k == self.k() {
            return self.opened(self.open);
        }
        // Large pieces come first, then groups that touch, and then tiny pieces.
        let tiny = tiny(self.sizes.iter().sum(), k);
        let large = self.sizes.iter().filter(|&&size| size >= tiny).count().max(1);
        let plausible = self.valleys(-DOUBT).max(self.open);
        let cuts = k.saturating_sub(large).min(plausible).max(k.saturating_sub(self.pieces.count));
        let groups = self.opened(cuts);
        let between_pieces = |edge: &Edge| Edge {
            ends: edge.ends.map(|end| self.pieces.part_of[end as usize]),
            ..*edge
        };
        let gaps: Vec<Edge> = self.gaps.iter().map(between_pieces).collect();
        let mut joined = Sets::new(self.pieces.count);
        for closed in in_order_of_cutting(&gaps, self.sizes.clone(), k).iter().skip(k - cuts - 1) {
            joined.join(closed.ends[0], closed.ends[1]);
        }
        let mut sets = Sets::new(groups.count);
        for (gap, Edge { ends: [a, b], .. }) in self.gaps.iter().zip(gaps) {
            if joined.find(a) == joined.find(b) {
                let [a, b] = gap.ends.map(|end| groups.part_of[end as usize]);
                sets.join(a, b);
            }
        }
        groups.then(&sets.into_partition())
    }

    /// What the survey says about these clusters of all the rows.
    pub fn opinion(&self, clusters: &Partition) -> Opinion {
        let (groups, outline) = (self.k().min(limits::CLUSTERS), self.outline(clusters.count));
        Opinion {
            groups,
            sure: self.sure() == self.k(),
            whole: !self.has_missed(-DOUBT),
            pieces: self.pieces(),
            plausible: clusters.count == groups || self.alternatives().contains(&clusters.count),
            fits: outline.is_fitted(outline.fit(&clusters.part_of)),
        }
    }

    /// The radius under which the ε-graph's pieces merge into the `k` best separated.
    pub fn parting_radius(&self, k: usize) -> Option<f64> {
        let cut = in_order_of_cutting(&self.tree.0, self.tree.1.clone(), k).into_iter().take(k - 1);
        cut.map(|edge| 0.999 * edge.length * self.unit).reduce(f64::min)
    }

    /// How many valleys have more than this evidence.
    fn valleys(&self, evidence: f64) -> usize {
        let deepest = (1u32..).zip(self.closings.iter().rev()).take(limits::CLUSTERS);
        let company = self.company();
        let holds = |(rank, closing): &(u32, &Closing)| {
            closing.evidence + company * f64::from(*rank).min(CROWD).ln() > evidence
        };
        deepest.filter(holds).last().map_or(0, |(rank, _)| rank as usize)
    }

    /// Once a piece is known not to be one cloud, each valley makes the next less surprising, by this
    /// times the logarithm of their number. That holds less where valleys are shared among many
    /// pieces, and not in a table, where one class often has several modes.
    fn company(&self) -> f64 {
        let divided = self.closings.last().is_some_and(|deepest| deepest.evidence > 0.0);
        let share = self.sizes.iter().copied().fold(0.0, f64::max) / self.sizes.iter().sum::<f64>();
        if divided && !self.spacing.is_table { COMPANY * share } else { 0.0 }
    }

    /// The pieces, with so many of their deepest valleys left open.
    fn opened(&self, valleys: usize) -> Partition {
        let mut sets = Sets::new(self.rows.len());
        for closing in &self.closings[..self.closings.len().saturating_sub(valleys)] {
            sets.join(closing.ends[0], closing.ends[1]);
        }
        sets.into_partition()
    }
}

/// The sites that are witnesses, and for each site the index of one nearby in its piece. Places
/// follow space, so taking them at even intervals gives an even sample.
fn witnesses(pieces: &Partition) -> (Vec<u32>, Vec<u32>) {
    let sites = pieces.part_of.len();
    let rate = if sites > MOST_SITES { WITNESSES as f64 / sites as f64 } else { 1.0 };
    let sizes = pieces.sizes();
    let (mut chosen, mut stand_in) = (Vec::new(), Vec::with_capacity(sites));
    let (mut owed, mut latest) = (vec![0.0; pieces.count], vec![0; pieces.count]);
    for (site, piece) in (0..).zip(pieces.part_of.iter().map(|&piece| piece as usize)) {
        if owed[piece] >= 0.0 {
            (owed[piece], latest[piece]) = (owed[piece] - 1.0, chosen.len() as u32);
            chosen.push(site);
        }
        owed[piece] += rate.max(PIECE_WITNESSES as f64 / f64::from(sizes[piece]));
        stand_in.push(latest[piece]);
    }
    (chosen, stand_in)
}

fn near(space: &Space, pieces: &Partition) -> Rows<u32> {
    let piece = |place: u32| pieces.part_of[place as usize];
    let links = (0..space.tree.len() as u32).flat_map(|place| {
        space.neighbors.of(place as usize).iter().take(NEAR).map(move |&other| (place, other))
    });
    Rows::collect(space.tree.len(), links.filter(|&(place, other)| piece(place) == piece(other)))
}
