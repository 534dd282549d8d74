//! Reading a network's file, for JavaScript.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary;
use super::network_tools::Links;
use super::record::{Answer, output, records};
use crate::{Attribute, NetworkFormat, NetworkOptions, Notice, TableNotice};

/// What the reader assumed, or what was merged afterwards.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum NetworkNotice {
    Reader(TableNotice),
    Links(Notice),
}

records! {
    /// A network, with what its file says of the nodes. It can be passed as a network.
    NetworkFile {
        /// Each node's name.
        nodes: Vec<String>,
        links: Links,
        /// The other columns of the table of nodes.
        attributes: Vec<Attribute>,
        format: NetworkFormat,
        /// Whether the first row of a list of links held the columns' names.
        header: bool,
        /// Whether a list of links had weights that were used.
        weighted: bool,
        /// What was skipped, merged or assumed.
        notices: Vec<NetworkNotice>,
    }
}

/// Reads a list of links, a matrix, GML, Pajek or Matrix Market, and perhaps a table of nodes.
#[wasm_bindgen(js_name = readNetwork)]
pub fn read_network(
    bytes: &[u8],
    nodes: Option<Vec<u8>>,
    options: Option<Ts<NetworkOptions>>,
) -> Answer<NetworkFile> {
    let crate::NetworkFile { network, names, attributes, format, header, weighted, notices } =
        crate::read_network(bytes, nodes.as_deref(), &boundary::options(options)?)?;
    let merged = Notice::about(&network).into_iter().map(NetworkNotice::Links);
    let notices = notices.into_iter().map(NetworkNotice::Reader).chain(merged).collect();
    let links = (&network).into();
    output(&NetworkFile { nodes: names, links, attributes, format, header, weighted, notices })
}

/// Whether a file is more likely a network than a table of points.
#[wasm_bindgen(js_name = resemblesNetwork)]
pub fn resembles_network(bytes: &[u8]) -> bool {
    crate::resembles_network(bytes)
}
