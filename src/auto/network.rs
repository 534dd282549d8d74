//! Chooses a network's regularisation and `k`. `docs/method.md` has the reasons.
//!
//! The textbook's graph is kept if its clusters are balanced. Otherwise more regularisation is
//! tried for as long as it raises the modularity. `k` is at a clear gap if there is one, and
//! otherwise where a planted partition is likeliest, with a penalty for more groups.

use std::rc::Rc;

use crate::base::error::Result;
use crate::base::words::number;
use crate::base::{Partition, limits};
use crate::data::network::Network;
use crate::judge::communities::{Mixing, SPACINGS, clear_gaps, noise_edge};
use crate::spectral::options::Laplacian;
use crate::spectral::spectrum::Spectrum;
use crate::spectral::{Cache, Recipe, Settings, labels};

/// The amounts of regularisation to try, in order.
const AMOUNTS: [f64; 4] = [0.0, 0.04, 0.1, 0.25];
/// More regularisation must raise the score by this factor.
const BETTER: f64 = 1.02;
/// A piece is a stray if it has under this share of the largest piece's nodes.
const STRAY: f64 = 0.05;
/// The smallest cluster's share of an even split: under this it is a twig, and from that balanced.
const TWIG: f64 = 0.1;
const BALANCED: f64 = 0.25;
/// The eigenvalues that are looked at first, and the most clusters to make without a gap.
const FIRST_LOOK: usize = 10;
const MOST_WITHOUT_GAP: usize = 12;
/// A gap is looked for among twice as many, or up to this many nodes times eigenvalues squared.
const SECOND_LOOK: usize = 2 * FIRST_LOOK;
const MOST_WORK: usize = 36_000_000;
/// At this resolution, groups are worth having if their modularity beats that of the whole.
const COARSE: f64 = 0.5;

/// An explicit setting.
pub struct Choice {
    pub regularize: f64,
    pub k: usize,
    /// Where the eigenvalues have a clear gap.
    pub gap: Option<usize>,
    /// Other values of `k`, best first.
    pub alternatives: Vec<usize>,
    /// Why this regularisation, if the options left it open.
    pub reason: Option<String>,
}

/// One partition, at one amount of regularisation.
struct Trial {
    regularize: f64,
    k: usize,
    gap: Option<usize>,
    alternatives: Vec<usize>,
    mixing: Mixing,
    /// The smallest cluster's share of an even split.
    balance: f64,
}

impl Trial {
    /// A planted partition fits better with every group, so the fit is divided by `√k`.
    fn fit(&self) -> f64 {
        self.mixing.likelihood() / (self.k as f64).sqrt()
    }

    fn beats(&self, other: &Self) -> bool {
        if self.k == other.k {
            self.mixing.modularity(1.0) > BETTER * other.mixing.modularity(1.0).max(0.0)
        } else {
            self.fit() > BETTER * other.fit()
        }
    }

    /// Whether nothing is left for regularisation to mend.
    fn is_sound(&self) -> bool {
        let clear = self.gap == Some(self.k) && self.balance >= TWIG;
        clear || (self.regularize == 0.0 && self.balance >= BALANCED)
    }
}

pub fn choose(cache: &mut Cache, network: &Network, settings: &Settings) -> Result<Choice> {
    if network.link_count() == 0 {
        let reason = reason(0.0, settings);
        let (regularize, k) = (settings.regularize.unwrap_or(0.0), settings.given_k().unwrap_or(1));
        return Ok(Choice { regularize, k, gap: None, alternatives: Vec::new(), reason });
    }
    let mut search = Search { cache, network, settings, work: MOST_WORK };
    let normalized = settings.laplacian.is_normalized();
    let Trial { regularize, k, gap, alternatives, .. } = match settings.regularize {
        Some(amount) => search.trial(amount)?,
        None if !normalized && settings.given_k().is_some() => search.trial(0.0)?,
        None => search.climb()?,
    };
    // Under D − W, the amount served only to count the groups.
    let regularize = settings.regularize.unwrap_or(if normalized { regularize } else { 0.0 });
    Ok(Choice { regularize, k, gap, alternatives, reason: reason(regularize, settings) })
}

struct Search<'a> {
    cache: &'a mut Cache,
    network: &'a Network,
    settings: &'a Settings,
    /// What the search for a late gap may still take.
    work: usize,
}

impl Search<'_> {
    fn climb(&mut self) -> Result<Trial> {
        let amounts = &AMOUNTS[usize::from(has_strays(self.network))..];
        let mut best = self.trial(amounts[0])?;
        for &amount in &amounts[1..] {
            if best.is_sound() {
                break;
            }
            let next = self.trial(amount)?;
            if next.beats(&best) {
                best = next;
            } else if best.balance >= TWIG {
                break;
            }
        }
        Ok(best)
    }

    fn trial(&mut self, regularize: f64) -> Result<Trial> {
        let Some(k) = self.settings.given_k() else { return self.best_k(regularize) };
        // The very spectrum that the result will need, which the cache then has.
        let laplacian = self.settings.laplacian;
        let spectrum = self.spectrum(regularize, laplacian, self.settings.solved(k))?;
        let values = &spectrum.values[..self.settings.reported(k).min(spectrum.values.len())];
        let edge = laplacian.is_normalized().then(|| noise_edge(self.network, regularize));
        let gaps: Vec<usize> = clear_gaps(values, edge).collect();
        let gap = if gaps.contains(&k) { Some(k) } else { gaps.first().copied() };
        Ok(Trial { gap, alternatives: gaps, ..self.divide(&spectrum, regularize, k) })
    }

    fn best_k(&mut self, regularize: f64) -> Result<Trial> {
        let (nodes, edge) = (self.network.len(), noise_edge(self.network, regularize));
        // Many clear groups come without twigs, and eigenvalues are dear where those crowd them.
        let most = if regularize > 0.0 { 2 * SECOND_LOOK } else { limits::CLUSTERS + SPACINGS };
        let most = (self.work / nodes).isqrt().clamp(SECOND_LOOK, most).min(nodes);
        // More regularisation opens no gap among the later eigenvalues, so they are searched once.
        self.work = 0;
        let mut count = FIRST_LOOK;
        let spectrum = loop {
            let spectrum = self.spectrum(regularize, Laplacian::Symmetric, count)?;
            let (values, pieces) = (&spectrum.values, spectrum.pieces.count);
            let gaps = clear_gaps(values, Some(edge)).chain((pieces >= count).then_some(pieces));
            let mut trials =
                gaps.map(|k| (k, self.divide(&spectrum, regularize, k.min(limits::CLUSTERS))));
            if let Some((k, trial)) = trials.find(|(_, trial)| trial.balance >= TWIG) {
                let balanced = trials.filter(|(_, trial)| trial.balance >= TWIG);
                let alternatives = balanced.map(|(k, _)| k).collect();
                return Ok(Trial { gap: (k == trial.k).then_some(k), alternatives, ..trial });
            }
            // A gap needs eigenvalues after it, and none can open among those of noise.
            if count >= most || values[count - SPACINGS] >= edge {
                break Rc::clone(&spectrum);
            }
            count = if 3 * count > most { most } else { 2 * count };
        };
        // In a very small or sparse network, even real groups do not stand out from the noise.
        let signals = spectrum.values.iter().filter(|&&value| value < edge).count();
        let largest = if signals > 1 { signals } else { spectrum.values.len().min(nodes / 2) };
        let trials =
            (2..=largest.min(MOST_WITHOUT_GAP)).map(|k| self.divide(&spectrum, regularize, k));
        let mut trials: Vec<Trial> = trials.collect();
        trials.sort_unstable_by(|a, b| b.fit().total_cmp(&a.fit()).then(a.k.cmp(&b.k)));
        let alternatives = trials.iter().map(|trial| trial.k).collect();
        let best = trials.into_iter().next().map(|best| Trial { alternatives, ..best });
        let beats_chance =
            |trial: &Trial| signals > 1 || trial.mixing.modularity(COARSE) > 1.0 - COARSE;
        Ok(best.filter(beats_chance).unwrap_or_else(|| self.divide(&spectrum, regularize, 1)))
    }

    fn spectrum(
        &mut self,
        regularize: f64,
        laplacian: Laplacian,
        count: usize,
    ) -> Result<Rc<Spectrum>> {
        self.cache.spectrum(Recipe { affinity: None, regularize }, laplacian, count)
    }

    fn divide(&self, spectrum: &Spectrum, regularize: f64, k: usize) -> Trial {
        let parts = if k > spectrum.values.len() {
            labels::join_largest(&spectrum.pieces, k)
        } else {
            labels::assign(None, &spectrum.pieces, &spectrum.embedding(k, Laplacian::Symmetric), 0)
        };
        let balance = smallest(&parts) * k as f64 / self.network.len() as f64;
        Trial {
            regularize,
            k,
            gap: None,
            alternatives: Vec::new(),
            mixing: Mixing::new(self.network, &parts),
            balance,
        }
    }
}

fn smallest(parts: &Partition) -> f64 {
    parts.sizes().into_iter().min().map_or(0.0, f64::from)
}

/// Each stray would take an eigenvector of the textbook's graph, so that is not worth solving.
fn has_strays(network: &Network) -> bool {
    let pieces = network.pieces();
    smallest(&pieces) < STRAY * pieces.sizes().into_iter().max().map_or(0.0, f64::from)
}

fn reason(regularize: f64, settings: &Settings) -> Option<String> {
    let reason = if regularize > 0.0 {
        format!(
            "Auto regularised by {}, so that twigs and stray pieces do not take the eigenvectors.",
            number(regularize)
        )
    } else if settings.laplacian.is_normalized() {
        "Auto took the links as they are, with no regularisation.".into()
    } else {
        "Auto did not regularise, since that leaves the eigenvectors of D − W as they are.".into()
    };
    settings.regularize.is_none().then_some(reason)
}
