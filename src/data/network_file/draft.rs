//! A network while it is being read: nodes by their names, and links as they are listed.

use std::collections::HashMap;

use super::{Attribute, NetworkFile, NetworkFormat};
use crate::base::error::Result;
use crate::base::mistake::NetworkFault;
use crate::base::words::excerpt;
use crate::data::network::Network;
use crate::data::table::TableNotice;

pub struct Draft {
    pub format: NetworkFormat,
    pub names: Vec<String>,
    places: HashMap<String, u32>,
    pub links: Vec<(u32, u32, f64)>,
    pub attributes: Vec<Attribute>,
    pub notices: Vec<TableNotice>,
    pub header: bool,
    pub weighted: bool,
    /// Whether the file leaves its nodes unnamed, so that they are only numbered from 1.
    pub anonymous: bool,
}

/// NumPy and spreadsheets write the node 7 as 7.0 or 7.000e+00.
pub fn plain_name(cell: &str) -> std::borrow::Cow<'_, str> {
    let number = cell.contains('.').then(|| cell.parse::<f64>().ok()).flatten();
    match number {
        Some(number) if number.fract() == 0.0 && number.abs() < 1e15 => number.to_string().into(),
        _ => cell.into(),
    }
}

/// Refuses what is no weight, with the place where it stands.
pub fn weight(value: Option<f64>, cell: &str, line: usize) -> Result<f64> {
    let valid = value.filter(|value| value.is_finite() && *value >= 0.0);
    Ok(valid.ok_or_else(|| NetworkFault::BadWeight { line, cell: cell.into() })?)
}

impl Draft {
    pub fn new(format: NetworkFormat) -> Self {
        Self {
            format,
            names: Vec::new(),
            places: HashMap::new(),
            links: Vec::new(),
            attributes: Vec::new(),
            notices: Vec::new(),
            header: false,
            weighted: false,
            anonymous: false,
        }
    }

    /// Nodes that go by their numbers from 1.
    pub fn numbered(format: NetworkFormat, count: usize) -> Result<Self> {
        Network::check_shape(count, 0)?;
        let mut draft = Self { anonymous: true, ..Self::new(format) };
        draft.rename((1..=count).map(|number| number.to_string()).collect());
        Ok(draft)
    }

    pub fn note(&mut self, code: &'static str, message: String) {
        self.notices.push(TableNotice { code, message });
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.places.get(&*plain_name(name)).copied()
    }

    /// The node of this name, which is added if it is new.
    pub fn node(&mut self, name: &str) -> Result<u32> {
        if let Some(place) = self.find(name) {
            return Ok(place);
        }
        Network::check_shape(self.names.len() + 1, 0)?;
        let (name, place) = (plain_name(name).into_owned(), self.names.len() as u32);
        self.places.insert(name.clone(), place);
        self.names.push(name);
        Ok(place)
    }

    /// Adds a node that must be new.
    pub fn declare(&mut self, name: &str, line: usize) -> Result<u32> {
        match self.find(name) {
            Some(_) => Err(NetworkFault::RepeatedNode { line, name: name.into() }.into()),
            None => self.node(name),
        }
    }

    /// Links two nodes that have been declared.
    pub fn link(&mut self, ends: [&str; 2], weight: f64, line: usize) -> Result<()> {
        let [source, target] = ends.map(|name| match self.find(name) {
            None if name.is_empty() => Err(NetworkFault::MissingEnd { line }),
            found => found.ok_or_else(|| NetworkFault::UnknownNode { line, name: name.into() }),
        });
        self.links.push((source?, target?, weight));
        Ok(())
    }

    fn rename(&mut self, names: Vec<String>) {
        self.places = names.iter().cloned().zip(0..).collect();
        self.names = names;
    }

    /// Names the nodes by their labels, if each has its own. Says whether it did.
    pub fn adopt(&mut self, labels: &[String]) -> bool {
        let distinct: std::collections::HashSet<_> = labels.iter().collect();
        let usable = distinct.len() == self.names.len() && labels.iter().all(|l| !l.is_empty());
        if usable {
            self.rename(labels.to_vec());
            self.anonymous = false;
        }
        usable
    }

    /// Puts the nodes in this order, which has each of them once.
    pub fn reorder(&mut self, order: &[u32]) {
        let mut place_of = vec![0; order.len()];
        (0..).zip(order).for_each(|(place, &node)| place_of[node as usize] = place);
        for (source, target, _) in &mut self.links {
            (*source, *target) = (place_of[*source as usize], place_of[*target as usize]);
        }
        let reordered = |cells: &[String]| {
            let cell = |&node: &u32| cells.get(node as usize).cloned().unwrap_or_default();
            order.iter().map(cell).collect()
        };
        for attribute in &mut self.attributes {
            attribute.values = reordered(&attribute.values);
        }
        self.rename(reordered(&self.names));
    }

    /// A name that was typed in two ways makes two nodes of one, which nothing else would show.
    pub fn note_look_alikes(&mut self) {
        let mut seen = HashMap::new();
        let twins = self.names.iter().find_map(|name| {
            let words: String = name.trim_end_matches('.').split_whitespace().collect();
            Some((seen.insert(words.to_lowercase(), name)?, name))
        });
        if let Some([a, b]) = twins.map(|(a, b)| [excerpt(a), excerpt(b)]) {
            let remedy = "If they are one, spell them alike.";
            self.note("similar-names", format!("{a} and {b} were read as two nodes. {remedy}"));
        }
    }

    pub fn sort_if_numbered(&mut self) {
        let numbers: Option<Vec<i64>> = self.names.iter().map(|name| name.parse().ok()).collect();
        if let Some(numbers) = numbers {
            let mut order: Vec<u32> = (0..numbers.len() as u32).collect();
            order.sort_by_key(|&node| numbers[node as usize]);
            self.reorder(&order);
        }
    }

    pub fn finish(self) -> Result<NetworkFile> {
        let Self { format, names, links, attributes, notices, header, weighted, .. } = self;
        let network = Network::new(names.len(), &links)?;
        Ok(NetworkFile { network, names, attributes, format, header, weighted, notices })
    }
}
