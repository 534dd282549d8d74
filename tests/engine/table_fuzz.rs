//! Random tables and random damage. `PROPTEST_CASES=1000000 cargo test table_fuzz` goes on longer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use spectral_playground::*;

const PIECES: [&str; 42] = [
    ",",
    ",",
    ";",
    "\t",
    " ",
    "  ",
    "|",
    "\n",
    "\n",
    "\r",
    "\"",
    "1",
    "23",
    "456",
    "0",
    ".",
    "-",
    "e",
    "x",
    "NA",
    "é",
    "€",
    "(",
    ")",
    "%",
    "#",
    "\u{a0}",
    "１",
    "\0",
    "Total",
    "---",
    "\u{feff}",
    "2020",
    "kg",
    "[",
    "]",
    "{",
    "}",
    "'",
    "\n@data\n",
    "\n@attribute ",
    ":",
];

const FILES: [&str; 8] = [
    "Größe;Preis;Ort\n1,5;1.200,00 €;Zürich\n2,5;980,00 €;\"Bern; BE\"\nTotal;2.180,00 €;\n",
    "   x    y  kind\n0  1.5  2.0  a b\n1  2.5  NaN  c\n\n[2 rows x 3 columns]\n",
    "(1, 2), (3, 4), (5, 6.5)",
    "% iris\n@relation r\n@attribute 'a b' real\n@attribute é {x,'y z'}\n@data\n1,x\n?,'y z',{2}\n",
    "@relation r\n@attribute a real\n@attribute b real\n@attribute c {x,y}\n@data\n{0 1,2 y}\n{1 3}\n",
    r#"{"rows": [{"a": 1, "b": {"c": null, "d": "é\n"}, "v": [1, 2]}, {"a": 2e3, "v": [3, 4]}]}"#,
    "{\"x\": 1, \"y\": true}\n{\"x\": -2.5, \"y\": false}\n",
    "[[1, 2, \"a\"], [3, 4, \"b\"], [5, null, \"a\"]]",
];

/// A separator, a decimal mark and a thousands separator that can be used together.
const NOTATIONS: [(&str, &str, &str); 9] = [
    (",", ".", ""),
    (", ", ".", ""),
    (";", ",", ""),
    (";", ",", "."),
    (";", ".", "'"),
    ("\t", ".", ","),
    ("\t", ",", " "),
    ("   ", ".", ""),
    ("|", ".", ""),
];

fn write_cents(cents: i32, mark: &str, thousands: &str) -> String {
    let digits = (cents.abs() / 100).to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(|group| str::from_utf8(group).unwrap());
    let whole = groups.collect::<Vec<_>>().join(thousands);
    format!("{}{whole}{mark}{:02}", if cents < 0 { "-" } else { "" }, cents.abs() % 100)
}

/// Named columns of one length, which give points or an error.
fn assert_sound(table: &Table) {
    let mut lengths = Vec::new();
    for (at, column) in table.columns.iter().enumerate() {
        assert!(!column.name.is_empty());
        assert!(table.columns[..at].iter().all(|other| other.name != column.name));
        lengths.push(match &column.values {
            Values::Text(values) => values.len(),
            Values::Vectors { values, dims } => values.len() / dims,
            Values::Numbers(values) => {
                assert!(!values.iter().any(|value| value.is_infinite()));
                values.len()
            }
        });
    }
    assert!(lengths[0] > 0 && lengths.iter().all(|&length| length == lengths[0]));
    if let Ok(Prepared { points, rows, .. }) = prepare(table, &Choices::default()) {
        assert_eq!(points.len(), rows.len());
        assert!(points.data().iter().all(|value| value.is_finite()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases.max(5000),
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_a_sound_table_or_an_error(
        pieces in prop::collection::vec(select(&PIECES), 0..40),
        opening in select(&["", "", "", "", "@relation\n", "[{\"a\":"]),
        header: Option<bool>,
        header_row in prop::option::weighted(0.1, 0..4usize),
        keep_rows in prop::collection::vec(0..4usize, 0..2),
        transpose in prop::bool::weighted(0.2),
        bad_cells in select(&[BadCells::Refuse, BadCells::Missing]),
    ) {
        let options = TableOptions { header, header_row, keep_rows, transpose, bad_cells, ..Default::default() };
        let text = format!("{opening}{}", pieces.concat());
        if let Ok(table) = read_table(&text, &options) {
            assert_sound(&table);
        }
    }

    #[test]
    fn a_damaged_file_of_any_format_gives_a_sound_table_or_an_error(
        file in select(&FILES),
        cuts in prop::collection::vec((any::<Index>(), 0..6usize, select(&PIECES)), 1..4),
    ) {
        // In bytes, so that a cut may fall inside a letter and leave the encoding in doubt.
        let mut bytes = file.as_bytes().to_vec();
        for (from, length, piece) in cuts {
            let from = from.index(bytes.len());
            bytes.splice(from..bytes.len().min(from + length), piece.bytes());
        }
        match read_file(&bytes, &TableOptions::default()).and_then(|reading| reading.table) {
            Ok(table) => assert_sound(&table),
            Err(error) => prop_assert!(error.message.ends_with('.'), "{}", error),
        }
    }

    #[test]
    fn numbers_and_quoted_text_survive_every_notation(
        rows in prop::collection::vec((any::<[i16; 3]>(), "w[a-c,;| \"\n]{0,6}w"), 2..12),
        size in select(&[1, 977]),
        (separator, mark, thousands) in select(&NOTATIONS),
        line_end in select(&["\n", "\r\n", "\r"]),
        title in select(&["", "Spring survey\n\n", "# made: today\n"]),
        named: bool,
    ) {
        let mut text = title.to_string();
        if named {
            text += &(["a", "b", "c", "note"].join(separator) + line_end);
        }
        for (numbers, note) in &rows {
            let cells = numbers.map(|cents| write_cents(i32::from(cents) * size, mark, thousands));
            let note = note.replace('"', "\"\"");
            text += &format!("{}{separator}\"{note}\"{line_end}", cells.join(separator));
        }
        let table = read_table(&text, &TableOptions::default())
            .map_err(|error| TestCaseError::fail(format!("{text:?}: {error}")))?;
        let numbers = |at: usize| rows.iter().map(move |row| f64::from(i32::from(row.0[at]) * size) / 100.0);
        let mut expected: Vec<Values> = (0..3).map(|at| Values::Numbers(numbers(at).collect())).collect();
        expected.push(Values::Text(rows.iter().map(|row| row.1.clone()).collect()));
        let found: Vec<Values> = table.columns.into_iter().map(|column| column.values).collect();
        prop_assert_eq!(found, expected, "{:?}", text);
    }
}
