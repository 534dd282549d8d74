//! Times one job natively: a `Job` as JSON on standard input, milliseconds on standard output.

use std::hint::black_box;
use std::time::{Duration, Instant};

use spectral_playground as engine;
use spectral_playground::{KMeansOptions, Options, Points, SweepOptions, TableOptions};

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Job {
    /// The function's name in JavaScript; `cluster` if left out.
    call: Option<String>,
    data: Vec<f64>,
    dims: usize,
    options: Options,
    k: usize,
    labels: Vec<u32>,
    text: String,
    /// The milliseconds after which no further run begins.
    budget: Option<u64>,
}

fn run(job: &Job, points: &Points) -> engine::Result<()> {
    fn keep<T>(result: T) {
        black_box(result);
    }
    match job.call.as_deref().unwrap_or("cluster") {
        "cluster" => keep(engine::cluster(points, &job.options)?),
        "sweep" => {
            let options = SweepOptions { k: job.options.k, ..SweepOptions::default() };
            keep(engine::sweep(points, &options)?);
        }
        "kmeans" => keep(engine::kmeans(points, &KMeansOptions::new(job.k))?),
        "silhouette" => keep(engine::silhouette(points, &job.labels)?),
        "principalComponents" => keep(engine::principal_components(points)),
        "readTable" => keep(engine::read_table(&job.text, &TableOptions::default())?),
        other => panic!("There is no benchmark of {other}."),
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let job: Job = serde_json::from_str(&std::io::read_to_string(std::io::stdin())?)?;
    let points = Points::new(job.data.clone(), job.dims)?;
    let budget = Duration::from_millis(job.budget.unwrap_or(500));
    let mut times = Vec::new();
    while times.len() < 20 && times.iter().sum::<Duration>() < budget {
        let start = Instant::now();
        run(&job, &points)?;
        times.push(start.elapsed());
    }
    println!("{}", times.iter().min().map_or(0.0, Duration::as_secs_f64) * 1e3);
    Ok(())
}
