//! Scores Auto on a folder of labelled CSV files: `npm run bench:quality -- DIR [--prepared]`.
//!
//! The last column is the label, from 1 up to the true k. Rows labelled 0 are noise: they are
//! clustered, but left out of the adjusted Rand index. The other columns are taken as they are, or
//! with `--prepared`, as the page would prepare them.

use std::error::Error;
use std::path::Path;

use spectral_playground::{
    Choices, Clusters, ColumnRef, Confidence, Metric, Options, Session, StabilityOptions,
    TableOptions, Values, adjusted_rand, prepare, read_table,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Set {
    session: Session,
    metric: Metric,
    truth: Vec<u32>,
}

fn read(path: &Path, prepared: bool) -> Outcome<Set> {
    let table = read_table(&std::fs::read_to_string(path)?, &TableOptions::default())?;
    let last = table.columns.len() - 1;
    let labels = match &table.columns[last].values {
        Values::Numbers(labels) if labels.iter().all(|l| *l >= 0.0 && l.fract() == 0.0) => labels,
        _ => return Err("The last column must hold whole numbers from 1, or 0 for noise.".into()),
    };
    let mut choices = Choices { truth: Some(Some(ColumnRef::Place(last))), ..Choices::default() };
    if !prepared {
        choices.features = Some((0..last).map(ColumnRef::Place).collect());
        (choices.standardize, choices.metric) = (Some(false), Some(Metric::Euclidean));
    }
    let prepared = prepare(&table, &choices)?;
    let truth = prepared.rows.iter().map(|&row| labels[row as usize] as u32).collect();
    Ok(Set { session: Session::new(prepared.points), metric: prepared.metric, truth })
}

struct Score {
    true_k: usize,
    k: usize,
    /// The ARI with k given, and with k chosen.
    given: f64,
    chosen: f64,
    /// These two are of the result with k chosen.
    stability: f64,
    confidence: Confidence,
}

fn score(Set { mut session, metric, truth }: Set) -> Outcome<Score> {
    let ari = |labels: &[u32]| {
        let (truth, found): (Vec<u32>, Vec<u32>) =
            truth.iter().zip(labels).filter(|pair| *pair.0 > 0).unzip();
        adjusted_rand(&truth, &found)
    };
    let true_k = truth.iter().copied().max().unwrap_or(0) as usize;
    let mut cluster = |k| session.cluster(&Options { k, metric, ..Options::default() });
    let (given, chosen) = (cluster(Clusters::Exactly(true_k))?, cluster(Clusters::Auto)?);
    let stability = session.stability(&chosen, &StabilityOptions::default())?;
    // Whether k-means agrees has no bearing on the confidence.
    let confidence = session.verdict(&chosen, 0.0)?.with_stability(&stability).confidence;
    Ok(Score {
        true_k,
        k: chosen.k,
        given: ari(&given.labels)?,
        chosen: ari(&chosen.labels)?,
        stability: stability.overall,
        confidence,
    })
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

fn summarize(scores: &[Score]) {
    let of = |figure: fn(&Score) -> f64| mean(scores.iter().map(figure));
    println!("\nMean ARI, k given   {:.3}", of(|score| score.given));
    println!("Mean ARI, k chosen  {:.3}", of(|score| score.chosen));
    println!("k exactly right     {:.0}%", 100.0 * of(|score| f64::from(score.k == score.true_k)));
    for level in [Confidence::High, Confidence::Medium, Confidence::Low] {
        let aris = scores.iter().filter(|score| score.confidence == level).map(|s| s.chosen);
        if let Some(least) = aris.clone().reduce(f64::min) {
            let (sets, mean) = (aris.clone().count(), mean(aris));
            println!("{level:?} confidence: {sets} sets, mean ARI {mean:.2}, least {least:.2}");
        }
    }
}

fn run(folder: &str, prepared: bool) -> Outcome<()> {
    let mut paths: Vec<_> =
        std::fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "csv"));
    paths.sort();
    if paths.is_empty() {
        return Err("There are no .csv files in it.".into());
    }
    println!("{:32}   k  ARI, k given  k chosen   ARI  stability  confidence", "set");
    let mut scores = Vec::new();
    for path in &paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let score = score(read(path, prepared).map_err(|error| format!("{name}: {error}"))?)?;
        let Score { true_k, k, given, chosen, stability, confidence } = score;
        println!(
            "{name:32}{true_k:4}{given:14.3}{k:10}{chosen:6.3}{stability:11.2}  {confidence:?}"
        );
        scores.push(score);
    }
    summarize(&scores);
    Ok(())
}

fn main() -> std::process::ExitCode {
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) else {
        eprintln!("Name a folder of labelled CSV files: npm run bench:quality -- DIR");
        return 2.into();
    };
    let prepared = std::env::args().any(|argument| argument == "--prepared");
    run(&folder, prepared).map_err(|error| eprintln!("{folder}: {error}")).map_or(1, |()| 0).into()
}
