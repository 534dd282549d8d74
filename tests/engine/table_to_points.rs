//! `prepare` and `profile`: from a table to points, and from clusters back to the table.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spectral_playground::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::table::read;

fn table(names: &str, rows: usize, mut row: impl FnMut(usize) -> String) -> Table {
    read(&format!("{names}\n{}", (0..rows).map(|at| row(at) + "\n").collect::<String>()))
}

fn wide(columns: usize, mut cell: impl FnMut(usize) -> f64) -> Table {
    let join = |cells: Vec<String>| cells.join(",");
    let names = join((0..columns).map(|at| format!("embedding_{at}")).collect());
    table(&names, 40, |_| join((0..columns).map(|at| format!("{:.4}", cell(at))).collect()))
}

fn by_default(table: &Table) -> Prepared {
    prepare(table, &Choices::default()).unwrap()
}

fn distance(points: &Points, a: usize, b: usize) -> f64 {
    points.row(a).iter().zip(points.row(b)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

#[test]
fn any_two_values_of_a_category_are_one_deviation_apart_however_rare() {
    // Rows 1 to 3 each differ from row 0 in one answer, which nobody else gives.
    let survey = table("age,income,owns,town,smokes", 60, |row| match row {
        0 => "30,1000,no,Ely,0".into(),
        1 => "30,1000,yes,Ely,0".into(),
        2 => "30,1000,no,Rye,0".into(),
        3 => "30,1000,no,Ely,1".into(),
        _ => format!("{},{},no,{},0", 20 + row % 7, 900 * row, ["Ely", "Bath"][row % 2]),
    });
    let features = Some((0..5).map(ColumnRef::Place).collect());
    let prepared = prepare(&survey, &Choices { features, ..Default::default() }).unwrap();
    assert!(prepared.standardize && prepared.yes_no == [4]);
    assert_eq!(prepared.names[2..5], ["owns = yes", "town = Bath", "town = Ely"]);
    for row in 1..=3 {
        assert!((distance(&prepared.points, 0, row) - 1.0).abs() < 1e-12, "row {row}");
    }
}

#[test]
fn a_category_has_the_same_say_in_any_unit() {
    let ratio = |unit: usize| {
        let rows = table("mass,side,pet", 20, |row| {
            format!(
                "{},{},{}",
                unit * (row / 2 * 7 % 10),
                ["left", "right"][row % 2],
                ["cat", "dog"][row / 10]
            )
        });
        let Prepared { points, features, standardize, .. } = by_default(&rows);
        assert!(features == [0, 1, 2] && !standardize);
        distance(&points, 0, 1) / distance(&points, 0, 2)
    };
    assert!((ratio(1) - ratio(1000)).abs() < 1e-12);
}

#[test]
fn columns_are_given_up_before_most_rows_are() {
    let gap = |missing: bool| if missing { "" } else { "2.5" };
    let rows =
        table("a,b,c", 20, |row| format!("{},{},{}.5", gap(row < 8), gap(row > 12), row % 3));
    let prepared = by_default(&rows);
    assert_eq!((prepared.features, prepared.rows), (vec![1, 2], (0..13).collect()));
}

#[test]
fn embeddings_get_the_cosine_and_columns_of_one_unit_are_left_alone() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut outcome = |cell: fn(usize, f64) -> f64| {
        let prepared = by_default(&wide(64, |column| cell(column, rng.random())));
        (prepared.points.dims(), prepared.metric, prepared.standardize)
    };
    assert_eq!(outcome(|_, u| u - 0.5), (64, Metric::Cosine, false));
    let pixels = |column, u: f64| if column % 8 == 0 { u.round() } else { (16.0 * u).round() };
    assert_eq!(outcome(pixels), (64, Metric::Euclidean, false));
    assert_eq!(
        outcome(|column, u| u * 10f64.powi(column as i32 % 5)),
        (64, Metric::Euclidean, true)
    );
}

#[test]
fn places_are_a_map_and_stay_in_degrees() {
    let towns =
        table("town,Latitude,Longitude", 12, |row| format!("t{row},{}.5,{}.5", row % 3, 9 * row));
    let prepared = by_default(&towns);
    assert_eq!((prepared.map, prepared.standardize), (Some([2, 1]), false));
    assert!(spreads_differ(&prepared.points));
}

#[test]
fn the_results_in_an_earlier_export_are_not_clustered_again() {
    let export = read("x,y,kmeans,spectral,embedding_1,z\n1.5,2,1,1,0.1,4\n3,4,2,2,0.2,5\n");
    assert_eq!(by_default(&export).features, [0, 1, 5]);
}

#[test]
fn choices_name_columns_or_are_refused() {
    let fish = read("label,mass,length\na,1,-5\nb,2,7\na,4,8\n");
    let with = |name: &str, log1p| {
        let features = Some(vec![ColumnRef::Name(name.into())]);
        prepare(&fish, &Choices { features, log1p, ..Default::default() })
    };
    assert_eq!(with("mass", false).map(|prepared| prepared.truth), Ok(Some(0)));
    assert_eq!(with("label", false).map(|prepared| prepared.truth), Ok(None));
    assert_eq!(with("weight", false).unwrap_err().code, ErrorCode::BadOption);
    assert!(with("length", true).unwrap_err().message.starts_with("Column \"length\" goes down"));
}

#[test]
fn groups_are_in_natural_order_with_the_missing_apart() {
    let sites = read("site,x\nsite 10,1\nSite 2,2\n,3\nsite 10,4\n");
    let Groups { labels, names } = groups(&sites.columns[0].values, &[0, 1, 2, 3]).unwrap();
    assert_eq!((labels, names.join("|")), (vec![2, 1, 0, 2], "(missing)|Site 2|site 10".into()));
}

#[test]
fn a_profile_names_what_sets_a_cluster_apart_and_its_typical_and_doubtful_rows() {
    let rows = read("noise,size,side\n1,0,a\n3,1,a\n2,2,a\n1,6,b\n1,10,b\n3,11,b\n2,12,b\n");
    let features: Vec<&Column> = rows.columns.iter().collect();
    let choices =
        Choices { features: Some((0..3).map(ColumnRef::Place).collect()), ..Default::default() };
    let prepared = prepare(&rows, &choices).unwrap();
    let sizes = Points::new(vec![0.0, 1.0, 2.0, 6.0, 10.0, 11.0, 12.0], 1).unwrap();
    let labels = [0, 0, 0, 0, 1, 1, 1];
    let clustered = Clustered {
        rows: &prepared.rows,
        labels: &labels,
        points: &prepared.points,
        space: &sizes,
    };
    let found = profile(&features, false, clustered).unwrap();

    assert_eq!(found.middles, [1.5, 1.5, 0.25, 2.0, 11.0, 1.0, 2.0, 6.0, 4.0 / 7.0]);
    let [small, large] = &found.clusters[..] else { panic!("two clusters") };
    let order: Vec<usize> = large.contrasts.iter().map(|contrast| contrast.dimension).collect();
    assert_eq!(order, [1, 2, 0]);
    assert!((large.contrasts[0].deviations - 5.0 / (154.0f64 / 6.0).sqrt()).abs() < 1e-12);
    assert_eq!(
        (small.typical[0], &small.doubtful[..], &large.doubtful[..]),
        (2, &[3][..], &[][..])
    );
}
