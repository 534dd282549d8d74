//! Scores Auto on a folder of labelled CSV files: `npm run bench:quality -- DIR`.
//!
//! The last column is the label, from 1 up to the true k. Rows labelled 0 are noise: they are
//! clustered, but left out of the adjusted Rand index.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use spectral_playground::{
    Clustering, Clusters, Graph, Options, Points, TableOptions, Values, adjusted_rand, cluster,
    read_table,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn read(path: &Path) -> Outcome<(Points, Vec<u32>)> {
    let table = read_table(&std::fs::read_to_string(path)?, &TableOptions::default())?;
    let mut columns = Vec::new();
    for column in table.columns {
        let Values::Numbers(numbers) = column.values else {
            return Err(format!("Column {} is not numbers.", column.name).into());
        };
        columns.push(numbers);
    }
    let labels = columns.pop().unwrap_or_default();
    if labels.iter().any(|label| *label < 0.0 || label.fract() != 0.0) {
        return Err(
            "The last column must hold labels: whole numbers from 1, or 0 for noise.".into()
        );
    }
    let data = (0..labels.len()).flat_map(|row| columns.iter().map(move |column| column[row]));
    Ok((
        Points::new(data.collect(), columns.len())?,
        labels.iter().map(|&label| label as u32).collect(),
    ))
}

/// The result, and its quickest time in seconds. Short runs are repeated more, as they are noisier.
fn timed(points: &Points, options: &Options) -> Outcome<(Clustering, f64)> {
    let (began, mut quickest, mut runs) = (Instant::now(), f64::INFINITY, 0);
    loop {
        let started = Instant::now();
        let result = cluster(points, options)?;
        quickest = quickest.min(started.elapsed().as_secs_f64());
        runs += 1;
        if runs > 1 && began.elapsed().as_secs_f64() > 0.1 {
            return Ok((result, quickest));
        }
    }
}

struct Score {
    k: usize,
    ari: f64,
    /// Auto's time over that of an explicit run of its choice.
    cost: f64,
    graph: String,
}

fn score(points: &Points, truth: &[u32], k: Clusters) -> Outcome<Score> {
    let (auto, seconds) = timed(points, &Options { k, ..Options::default() })?;
    let explicit =
        Options { k: Clusters::Exactly(auto.k), graph: auto.graph, ..Options::default() };
    let cost = seconds / timed(points, &explicit)?.1;
    let (truth, found): (Vec<u32>, Vec<u32>) =
        truth.iter().zip(&auto.labels).filter(|pair| *pair.0 > 0).unzip();
    let graph = match auto.graph {
        Graph::Local { neighbors: Some(neighbors), factor: Some(factor) } => {
            format!("local {neighbors} {factor}")
        }
        _ => "knn".into(),
    };
    Ok(Score { k: auto.k, ari: adjusted_rand(&truth, &found)?, cost, graph })
}

fn run(folder: &str) -> Outcome<()> {
    let mut paths: Vec<_> =
        std::fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "csv"));
    paths.sort();
    if paths.is_empty() {
        return Err("There are no .csv files in it.".into());
    }
    println!(
        "{:36}{:>7}{:>4} | k given: ARI  cost  {:14} | k chosen: k    ARI  cost  graph",
        "set", "n", "k", "graph"
    );
    let (mut given_sum, mut chosen_sum, mut right, mut costs) = (0.0, 0.0, 0, Vec::new());
    for path in &paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (points, truth) = read(path).map_err(|error| format!("{name}: {error}"))?;
        let k = truth.iter().copied().max().unwrap_or(0) as usize;
        let given = score(&points, &truth, Clusters::Exactly(k))?;
        let chosen = score(&points, &truth, Clusters::Auto)?;
        println!(
            "{name:36}{:7}{k:4} | {:12.3} {:4.1}×  {:14} | {:11} {:6.3} {:4.1}×  {}",
            points.len(),
            given.ari,
            given.cost,
            given.graph,
            chosen.k,
            chosen.ari,
            chosen.cost,
            chosen.graph
        );
        given_sum += given.ari;
        chosen_sum += chosen.ari;
        right += usize::from(chosen.k == k);
        costs.extend([given.cost, chosen.cost]);
    }
    let sets = paths.len() as f64;
    costs.sort_by(f64::total_cmp);
    println!("\nMean ARI, k given   {:.3}", given_sum / sets);
    println!("Mean ARI, k chosen  {:.3}", chosen_sum / sets);
    println!("k exactly right     {:.0}% ({right} of {sets})", 100.0 * right as f64 / sets);
    println!(
        "Cost in explicit runs: median {:.1}, most {:.1}",
        costs[costs.len() / 2],
        costs[costs.len() - 1]
    );
    Ok(())
}

fn main() -> std::process::ExitCode {
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) else {
        eprintln!("Name a folder of labelled CSV files: npm run bench:quality -- DIR");
        return 2.into();
    };
    run(&folder).map_err(|error| eprintln!("{folder}: {error}")).map_or(1, |()| 0).into()
}
