//! Reading a network as people save it.
//!
//! A list of `links` and a `matrix` are both a `sheet` of cells; `gml` and the `numbered` formats have
//! a grammar. Each reader fills in a `draft`, which a table of `nodes` may add to. `resemblance`
//! tells a network from an ordinary table. Nothing is skipped without a [`TableNotice`].

mod draft;
mod gml;
mod links;
mod matrix;
mod nodes;
mod numbered;
mod resemblance;
mod sheet;

use serde::{Deserialize, Serialize};

use super::network::Network;
use super::table::{TableNotice, text_of_file};
use crate::base::error::Result;
use crate::base::mistake::NetworkFault;
use links::List;
use matrix::Square;
use sheet::Sheet;

/// How a file writes a network down.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NetworkFormat {
    /// A row for each link: an edge list.
    Links,
    /// A row and a column for each node: an adjacency or similarity matrix.
    Matrix,
    /// The Graph Modelling Language.
    Gml,
    /// Pajek's `.net`.
    Pajek,
    /// Matrix Market's coordinate format.
    MatrixMarket,
}

/// Answers to what a file leaves open. The default is to work them out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct NetworkOptions {
    /// How the file writes the network down.
    pub format: Option<NetworkFormat>,
    /// Whether the first row of a list of links holds the columns' names.
    pub header: Option<bool>,
    /// Whether to use the weights of a list of links. Without them, each row weighs 1.
    pub weighted: Option<bool>,
}

/// A column of the table of nodes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attribute {
    /// The column's name.
    pub name: String,
    /// Each node's cell, as it was written.
    pub values: Vec<String>,
}

/// A network, with what its file says of the nodes.
#[derive(Clone, Debug, PartialEq)]
pub struct NetworkFile {
    /// The links, merged as [`Network`] describes.
    pub network: Network,
    /// Each node's name.
    pub names: Vec<String>,
    /// The other columns of the table of nodes.
    pub attributes: Vec<Attribute>,
    /// How the file was read.
    pub format: NetworkFormat,
    /// Whether the first row of a list of links held the columns' names.
    pub header: bool,
    /// Whether a list of links had a column that was used as the weights.
    pub weighted: bool,
    /// What was skipped or assumed.
    pub notices: Vec<TableNotice>,
}

/// Reads a list of links, a matrix, GML, Pajek or Matrix Market, in any encoding.
///
/// Nodes come in the order of the table of `nodes` if there is one, else in the order in which the
/// file declares them, else by number, else as they first appear.
///
/// ```
/// use spectral_playground::{NetworkOptions, read_network};
///
/// let file = read_network(b"# friends\nAda Bo 2\nBo Cy\n", None, &NetworkOptions::default())?;
/// assert_eq!(file.names, ["Ada", "Bo", "Cy"]);
/// assert_eq!(file.network.neighbors(1), [(0, 2.0), (2, 1.0)]);
/// # Ok::<(), spectral_playground::Error>(())
/// ```
pub fn read_network(
    bytes: &[u8],
    nodes: Option<&[u8]>,
    options: &NetworkOptions,
) -> Result<NetworkFile> {
    let (text, guess) = text_of_file(bytes)?;
    if let Some(name) = unread_format(&text) {
        return Err(NetworkFault::OtherFormat(name).into());
    }
    let mut draft = match options.format.or_else(|| declared_format(&text)) {
        Some(NetworkFormat::Gml) => gml::read(&text)?,
        Some(NetworkFormat::Pajek) => numbered::read_pajek(&text)?,
        Some(NetworkFormat::MatrixMarket) => numbered::read_matrix_market(&text)?,
        _ => read_sheet(&text, options)?,
    };
    draft.notices.extend(guess);
    if let Some(bytes) = nodes {
        let (text, guess) = text_of_file(bytes)?;
        nodes::join(&mut draft, &text)?;
        draft.notices.extend(guess);
    }
    draft.finish()
}

/// Whether a file is more likely a network than a table of points. It may still be at fault.
pub fn resembles_network(bytes: &[u8]) -> bool {
    text_of_file(bytes).is_ok_and(|(text, _)| {
        declared_format(&text).is_some()
            || unread_format(&text).is_some()
            || resemblance::is_network(&text).unwrap_or(false)
    })
}

fn read_sheet(text: &str, options: &NetworkOptions) -> Result<draft::Draft> {
    let text = sheet::without_comments(text);
    let sheet = Sheet::new(&text, usize::MAX)?;
    let list = List::find(&sheet, options.header);
    if options.format == Some(NetworkFormat::Links) || (options.format.is_none() && list.named) {
        return list.read(options.weighted);
    }
    let as_matrix = options.format == Some(NetworkFormat::Matrix);
    match Square::find(&sheet) {
        // Three links with their weights are square too.
        Some(square) if as_matrix || square.len() > 3 || square.is_symmetric() => square.read(),
        None if as_matrix || list.is_block_of_numbers() => Err(matrix::not_square(&sheet).into()),
        _ => list.read(options.weighted),
    }
}

/// The start of a text, in lower case.
fn opening(text: &str) -> String {
    text.trim_start().chars().take(4000).flat_map(char::to_lowercase).collect()
}

/// The format that a file names itself.
fn declared_format(text: &str) -> Option<NetworkFormat> {
    let opening = opening(text);
    let opens_graph = |(at, word): (usize, &str)| {
        let before = opening[..at].chars().next_back();
        before.is_none_or(char::is_whitespace)
            && opening[at + word.len()..].trim_start().starts_with('[')
    };
    if opening.starts_with("%%matrixmarket") {
        Some(NetworkFormat::MatrixMarket)
    } else if opening.split(['\r', '\n']).any(|line| line.starts_with("*vertices")) {
        Some(NetworkFormat::Pajek)
    } else {
        let is_gml = opening.match_indices("graph").any(opens_graph) && opening.contains("node");
        is_gml.then_some(NetworkFormat::Gml)
    }
}

/// Formats that would otherwise be misread as a list of links.
fn unread_format(text: &str) -> Option<&'static str> {
    let opening = opening(text);
    let is_dot = ["graph", "digraph", "strict "].iter().any(|word| opening.starts_with(word))
        && opening.lines().next().is_some_and(|line| line.trim_end().ends_with('{'));
    let lists_links = opening.contains("\"nodes\"") || opening.contains("\"links\"");
    let formats = [
        ("GraphML", opening.contains("<graphml")),
        ("GEXF", opening.contains("<gexf")),
        ("Graphviz's DOT", is_dot),
        ("a network in JSON", opening.starts_with('{') && lists_links),
    ];
    formats.into_iter().find_map(|(name, found)| found.then_some(name))
}
