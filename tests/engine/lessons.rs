//! The lessons' four tables, prepared as `cases.json` says.

use serde_json::Value;
use spectral_playground::{Points, log1p, standardize};

pub fn cases() -> Value {
    serde_json::from_str(include_str!("../fixtures/cases.json")).unwrap()
}

/// The chosen columns of the complete rows, as they are in the file, and the true labels.
pub fn raw(name: &str) -> (Points, Vec<u32>) {
    let text = match name {
        "rings" => include_str!("../../data/rings.csv"),
        "moons" => include_str!("../../data/moons.csv"),
        "wholesale" => include_str!("../../data/wholesale.csv"),
        _ => include_str!("../../data/penguins.csv"),
    };
    let recipe = &cases()["datasets"][name];
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
    let at = |name: &Value| lines[0].iter().position(|header| name == header).unwrap();
    let (columns, truth) = (recipe["columns"].as_array().unwrap(), at(&recipe["truth"]));
    let complete = |line: &Vec<&str>| {
        let row: Option<Vec<f64>> =
            columns.iter().map(|name| line[at(name)].parse().ok()).collect();
        Some((row?, lines.iter().position(|first| first[truth] == line[truth])? as u32))
    };
    let (rows, labels): (Vec<_>, Vec<_>) = lines[1..].iter().filter_map(complete).unzip();
    (Points::from_rows(&rows).unwrap(), labels)
}

pub fn prepared(name: &str) -> (Points, Vec<u32>) {
    let recipe = &cases()["datasets"][name];
    let (mut points, labels) = raw(name);
    if recipe["log1p"] == true {
        points = log1p(&points).unwrap();
    }
    if recipe["standardize"] == true {
        points = standardize(&points);
    }
    (points, labels)
}
