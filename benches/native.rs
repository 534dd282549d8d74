//! Times one job natively: `{data, dims, options}` on standard input, milliseconds on standard output.

use std::time::{Duration, Instant};

use spectral_playground::{Options, Points, cluster};

#[derive(serde::Deserialize)]
struct Job {
    data: Vec<f64>,
    dims: usize,
    options: Options,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let job: Job = serde_json::from_str(&std::io::read_to_string(std::io::stdin())?)?;
    let points = Points::new(job.data, job.dims)?;
    let mut times = Vec::new();
    while times.len() < 20 && times.iter().sum::<Duration>() < Duration::from_millis(500) {
        let start = Instant::now();
        std::hint::black_box(cluster(&points, &job.options)?);
        times.push(start.elapsed());
    }
    println!("{}", times.iter().min().map_or(0.0, Duration::as_secs_f64) * 1e3);
    Ok(())
}
