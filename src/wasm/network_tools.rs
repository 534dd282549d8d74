//! Checking, drawing and generating networks, for JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary;
use super::network::{JsNetwork, network};
use super::record::{Answer, Float64Array, Uint32Array, output, records};
use crate::base::check::look_up;
use crate::{BlockModel, KnownNetwork, Network, Notice};

records! {
    /// Each link once, with its lower end as the source.
    Links { source: Uint32Array, target: Uint32Array, weight: Float64Array }

    /// A network as the engine takes it, and what was tidied on the way.
    CheckedNetwork { nodes: usize, links: Links, notices: Vec<Notice> }

    /// A network with its true groups. It can be passed as a network.
    GeneratedNetwork { nodes: usize, links: Links, labels: Uint32Array, k: usize }
}

impl From<&Network> for Links {
    fn from(network: &Network) -> Self {
        let (source, target, weight): (Vec<_>, Vec<_>, Vec<_>) = network.links().collect();
        Self { source: source.into(), target: target.into(), weight: weight.into() }
    }
}

impl From<&Network> for CheckedNetwork {
    fn from(network: &Network) -> Self {
        Self { nodes: network.len(), links: network.into(), notices: Notice::about(network) }
    }
}

impl From<KnownNetwork> for GeneratedNetwork {
    fn from(KnownNetwork { network, labels, k }: KnownNetwork) -> Self {
        Self { nodes: network.len(), links: (&network).into(), labels: labels.into(), k }
    }
}

/// A checked copy of the network, with its nodes numbered and its links merged.
#[wasm_bindgen(js_name = checkNetwork)]
pub fn check_network(input: &JsNetwork) -> Answer<CheckedNetwork> {
    output(&(&network(input)?).into())
}

/// Places for the nodes, as x and y in turn.
#[wasm_bindgen]
pub fn layout(input: &JsNetwork) -> Result<Vec<f64>, JsValue> {
    Ok(crate::explain::layout(&network(input)?)?.into_data())
}

/// Two triangles joined by a link, or Zachary's karate club.
#[wasm_bindgen(js_name = generateNetwork)]
pub fn generate_network(
    #[wasm_bindgen(unchecked_param_type = "\"triangles\" | \"karate\"")] name: JsValue,
) -> Answer<GeneratedNetwork> {
    type Make = fn() -> crate::Result<KnownNetwork>;
    let all: [(_, Make); 2] =
        [("triangles", KnownNetwork::triangles), ("karate", KnownNetwork::karate)];
    output(&look_up("network", &name.as_string().unwrap_or_default(), &all)?()?.into())
}

/// Seeded random links among equal groups.
#[wasm_bindgen(js_name = blockModel)]
pub fn block_model(options: Option<Ts<BlockModel>>) -> Answer<GeneratedNetwork> {
    output(&boundary::options::<BlockModel>(options)?.generate()?.into())
}

/// The mixing past which the groups of a large block model can no longer be found.
#[wasm_bindgen(js_name = detectableMixing)]
pub fn detectable_mixing(options: Option<Ts<BlockModel>>) -> Result<f64, JsValue> {
    Ok(boundary::options::<BlockModel>(options)?.detectable_mixing()?)
}
