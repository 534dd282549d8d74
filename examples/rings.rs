//! k-means and spectral clustering on two rings: `cargo run --release --example rings`.

use spectral_playground::{
    Error, GenerateOptions, KMeansOptions, Options, Shape, adjusted_rand, cluster, generate, kmeans,
};

fn main() -> Result<(), Error> {
    let rings = generate(Shape::Rings, &GenerateOptions::default())?;
    let spectral = cluster(&rings.points, &Options::default())?;
    let plain = kmeans(&rings.points, &KMeansOptions::new(spectral.k))?;

    println!("Auto chose k = {} and {:?}", spectral.k, spectral.graph);
    println!("k-means  ARI {:.3}", adjusted_rand(&plain.labels, &rings.labels)?);
    println!("spectral ARI {:.3}", adjusted_rand(&spectral.labels, &rings.labels)?);
    Ok(())
}
