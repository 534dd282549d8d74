//! Totals are found by their numbers, and ordinary rows are not mistaken for them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spectral_playground::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

type Row = (String, Vec<f64>);

fn rows(rng: &mut Xoshiro256PlusPlus, count: usize, width: usize, range: (f64, f64)) -> Vec<Row> {
    let mut values = || (0..width).map(|_| rng.random_range(range.0..range.1)).collect();
    (0..count).map(|row| (format!("w{row}x"), values())).collect()
}

fn summary(rows: &[Row], statistic: fn(&[f64]) -> f64) -> Row {
    let column = |at: usize| rows.iter().map(|row| row.1[at]).collect::<Vec<_>>();
    ("Yhteensä".into(), (0..rows[0].1.len()).map(|at| statistic(&column(at))).collect())
}

fn sum(values: &[f64]) -> f64 {
    values.iter().sum()
}

/// The rows that are read as data, once written with this many decimals.
fn data_rows(rows: &[Row], decimals: usize) -> usize {
    let line = |(name, values): &Row| {
        let cells: Vec<String> = values.iter().map(|value| format!("{value:.decimals$}")).collect();
        format!("{name},{}\n", cells.join(","))
    };
    let names = ["name", "a", "b", "c", "d"][..=rows[0].1.len()].join(",");
    let text = format!("{names}\n{}", rows.iter().map(line).collect::<String>());
    let table = read_table(&text, &TableOptions::default()).unwrap();
    let Values::Text(names) = &table.columns[0].values else { panic!("{text}") };
    assert_eq!(names.len() < rows.len(), !table.notices.is_empty(), "{text}");
    names.len()
}

#[test]
fn a_sum_is_set_aside_wherever_it_stands_and_however_its_terms_were_rounded() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..120 {
        let (count, width, decimals) = (8 + round, 1 + round % 4, round % 3);
        let mut table = rows(&mut rng, count, width, (100.0, 5000.0));
        table.insert([0, count / 2, count, count, count][round % 5], summary(&table, sum));
        assert_eq!(data_rows(&table, decimals), count, "round {round}");
    }
}

#[test]
fn subtotals_under_or_over_their_groups_are_set_aside_with_the_grand_total() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for round in 0..40 {
        let data = rows(&mut rng, 21, 1 + round % 3, (100.0, 900.0));
        let mut table = Vec::new();
        for group in data.chunks(4 + round % 4) {
            let at = table.len() + if round % 2 == 0 { group.len() } else { 0 };
            table.extend_from_slice(group);
            table.insert(at, summary(group, sum));
        }
        table.extend((round % 5 > 0).then(|| summary(&data, sum)));
        assert_eq!(data_rows(&table, 2), 21, "round {round}");
    }
}

#[test]
fn a_block_of_statistics_needs_no_known_word() {
    let mut table = rows(&mut Xoshiro256PlusPlus::seed_from_u64(3), 30, 3, (0.0, 90.0));
    table.iter_mut().flat_map(|row| &mut row.1).for_each(|value| *value = value.round());
    let mean = |values: &[f64]| sum(values) / values.len() as f64;
    let most = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    table.extend([summary(&table, mean), summary(&table, most)]);
    assert_eq!(data_rows(&table, 2), 30);
}

#[test]
fn counts_ratings_and_centred_values_lose_hardly_a_row_to_chance() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut losses = 0;
    for round in 0..1500 {
        let range = [(0.0, 1.0), (0.0, 0.6), (1.0, 5.0), (-9.0, 9.0), (0.0, 100.0)][round % 5];
        let table = rows(&mut rng, 5 + round % 37, 1 + round % 4, range);
        losses += usize::from(data_rows(&table, round % 3) < table.len());
    }
    assert!(losses <= 1, "{losses} tables lost rows");
}
