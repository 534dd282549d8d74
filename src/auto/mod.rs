//! Chooses whichever of the graph and `k` the options leave open.

use crate::diagnostics::suggested_k;
use crate::error::Result;
use crate::graph::Affinity;
use crate::options::{Graph, Options};
use crate::session::Session;

pub(crate) fn choose(session: &mut Session, options: &Options) -> Result<(Affinity, usize)> {
    let graph = if options.graph == Graph::Auto { Graph::local(7, 0.7) } else { options.graph };
    let affinity = session.resolve(graph)?;
    if let Some(k) = options.given_k() {
        return Ok((affinity, k));
    }
    let spectrum = session.spectrum(affinity, options.laplacian, 10)?;
    let k = suggested_k(&spectrum.values).unwrap_or(2);
    Ok((affinity, k.min(session.space(1)?.copies().count)))
}
