//! The Graph Modelling Language: `graph [ node [ id 1 label "a" ] edge [ source 1 target 2 ] ]`.

use super::draft::{Draft, weight};
use super::{Attribute, NetworkFormat};
use crate::base::error::Result;
use crate::base::mistake::NetworkFault;

/// Columns of the table of nodes. A file could otherwise give each node a column of its own.
const MOST_ATTRIBUTES: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    /// A key, a number, or a string without its quotes.
    Word(&'a str),
}

struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches(['\r', '\n']).count() - taken.matches("\r\n").count();
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    fn expected(&self, what: &'static str) -> NetworkFault {
        NetworkFault::Expected { line: self.line, what }
    }

    fn next(&mut self) -> Result<Option<Token<'a>>> {
        self.take_until(|c| !c.is_whitespace());
        while self.rest.starts_with('#') {
            self.take_until(|c| c == '\r' || c == '\n');
            self.take_until(|c| !c.is_whitespace());
        }
        let token = match self.rest.chars().next() {
            None => return Ok(None),
            Some('[' | ']') if self.take(1) == "[" => Token::Open,
            Some('[' | ']') => Token::Close,
            Some('"') => {
                let end = self.rest[1..].find('"').ok_or(self.expected("a closing quote"))?;
                Token::Word(&self.take(end + 2)[1..=end])
            }
            Some(_) => Token::Word(self.take_until(|c| c.is_whitespace() || "[]".contains(c))),
        };
        Ok(Some(token))
    }

    /// The next key of a list with the start of its value, or `None` where the list closes.
    fn entry(&mut self) -> Result<Option<(&'a str, Token<'a>)>> {
        match self.next()? {
            Some(Token::Close) => Ok(None),
            Some(Token::Word(key)) => match self.next()? {
                Some(value) if value != Token::Close => Ok(Some((key, value))),
                _ => Err(self.expected("a value after each key").into()),
            },
            Some(Token::Open) => Err(self.expected("a key before its \"[\"").into()),
            None => Err(self.expected("a closing \"]\". The file may be cut short").into()),
        }
    }

    /// The plain values of a list that has been opened. Lists within it say how to draw it.
    fn record(&mut self) -> Result<Record<'a>> {
        let (mut record, mut depth) = (Record { line: self.line, entries: Vec::new() }, 1);
        while depth > 0 {
            match self.entry()? {
                None => depth -= 1,
                Some((key, Token::Word(value))) if depth == 1 => record.entries.push((key, value)),
                Some((_, value)) => depth += usize::from(value == Token::Open),
            }
        }
        Ok(record)
    }
}

struct Record<'a> {
    line: usize,
    entries: Vec<(&'a str, &'a str)>,
}

impl<'a> Record<'a> {
    fn get(&self, key: &str) -> Option<&'a str> {
        self.entries.iter().find(|entry| entry.0.eq_ignore_ascii_case(key)).map(|entry| entry.1)
    }
}

/// GML is ASCII, and writes other characters as HTML does.
fn unescaped(text: &str) -> String {
    let character = |name: &str| match name {
        "amp" => Some('&'),
        "quot" => Some('"'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        _ => match name.strip_prefix("#x") {
            Some(digits) => char::from_u32(u32::from_str_radix(digits, 16).ok()?),
            None => char::from_u32(name.strip_prefix('#')?.parse().ok()?),
        },
    };
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or("").to_string();
    for part in parts {
        let entity = part.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest)));
        let (first, rest) = entity.unwrap_or(('&', part));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}

fn add_node(draft: &mut Draft, record: &Record) -> Result<()> {
    let line = record.line;
    let id = record.get("id").ok_or(NetworkFault::Expected { line, what: "an id for its node" })?;
    let node = draft.declare(id, line)? as usize;
    let columns = &mut draft.attributes;
    for &(key, value) in record.entries.iter().filter(|entry| !entry.0.eq_ignore_ascii_case("id")) {
        if columns.len() < MOST_ATTRIBUTES && columns.iter().all(|column| column.name != key) {
            columns.push(Attribute { name: key.into(), values: Vec::new() });
        }
        if let Some(column) = columns.iter_mut().find(|column| column.name == key) {
            column.values.resize(node, String::new());
            column.values.push(unescaped(value));
        }
    }
    Ok(())
}

pub fn read(text: &str) -> Result<Draft> {
    let mut tokens = Tokens { rest: text, line: 1 };
    let mut last = None;
    loop {
        let token = tokens.next()?.ok_or(tokens.expected("\"graph [\""))?;
        match (last.replace(token), token) {
            (Some(Token::Word(key)), Token::Open) if key.eq_ignore_ascii_case("graph") => break,
            _ => {}
        }
    }
    let mut draft = Draft::new(NetworkFormat::Gml);
    // An edge may come before its nodes.
    let mut edges = Vec::new();
    while let Some((key, value)) = tokens.entry()? {
        if value != Token::Open {
            continue;
        }
        let record = tokens.record()?;
        if key.eq_ignore_ascii_case("node") {
            add_node(&mut draft, &record)?;
        } else if key.eq_ignore_ascii_case("edge") {
            let cell = record.get("weight").or(record.get("value")).unwrap_or("1");
            let ends = ["source", "target"].map(|end| record.get(end).unwrap_or(""));
            edges.push((ends, weight(cell.parse().ok(), cell, record.line)?, record.line));
        }
    }
    for (ends, weight, line) in edges {
        draft.link(ends, weight, line)?;
    }
    let count = draft.names.len();
    draft.attributes.iter_mut().for_each(|column| column.values.resize(count, String::new()));
    let labelled = draft.attributes.iter().position(|column| column.name == "label");
    if let Some(at) = labelled.filter(|&at| draft.adopt(&draft.attributes[at].values.clone())) {
        draft.attributes.remove(at);
    }
    Ok(draft)
}
