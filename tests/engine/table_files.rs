//! Small files of the kinds that people have, from their bytes to the columns that are clustered.

use spectral_playground::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::table::{read, show};

macro_rules! file {
    ($name:literal) => {
        include_bytes!(concat!("../fixtures/tables/", $name))
    };
}

fn open_with(bytes: &[u8], options: TableOptions) -> Result<Table> {
    read_file(bytes, &options)?.table
}

#[track_caller]
fn open(bytes: &[u8]) -> Table {
    open_with(bytes, TableOptions::default()).unwrap()
}

/// Such as `30: name text, x number`.
fn outline(table: &Table) -> String {
    let (mut rows, mut columns) = (0, Vec::new());
    for Column { name, values, .. } in &table.columns {
        let kind;
        (rows, kind) = match values {
            Values::Numbers(numbers) => (numbers.len(), "number"),
            Values::Text(cells) => (cells.len(), "text"),
            Values::Vectors { values, dims } => (values.len() / dims, "vector"),
        };
        columns.push(format!("{name} {kind}"));
    }
    format!("{rows}: {}", columns.join(", "))
}

fn numbers(table: &Table, place: usize) -> &[f64] {
    let Values::Numbers(numbers) = &table.columns[place].values else { panic!("{}", show(table)) };
    numbers
}

fn text(table: &Table, place: usize) -> &[String] {
    let Values::Text(cells) = &table.columns[place].values else { panic!("{}", show(table)) };
    cells
}

fn codes(table: &Table) -> Vec<&str> {
    table.notices.iter().map(|notice| notice.code).collect()
}

#[test]
fn valid_utf_8_is_never_doubted_and_a_code_page_is_named() {
    let table = open(file!("utf-8-one-accent.csv"));
    assert!(text(&table, 0)[0].ends_with("café") && table.notices.is_empty());

    let polish = file!("windows-1250.csv");
    for (region, encoding) in [(None, None), (Some("PL"), None), (Some("JP"), Some("cp1250"))] {
        let (region, encoding) = (region.map(String::from), encoding.map(String::from));
        let notices = if encoding.is_some() { vec![] } else { vec!["guessed-encoding"] };
        let table =
            open_with(polish, TableOptions { region, encoding, ..Default::default() }).unwrap();
        assert_eq!(text(&table, 1)[2], "Sklep w Częstochowie, Śląsk");
        assert_eq!(codes(&table), notices);
    }
}

#[test]
fn whatever_a_value_loses_of_its_cell_is_kept() {
    let table = open(file!("codes-that-look-like-numbers.csv"));
    let written = |place: usize, row: usize| {
        let Column { written, digits, .. } = &table.columns[place];
        let digits = digits.as_deref().and_then(|digits| digits.lines().nth(row));
        written.as_ref().map(|cells| cells[row].as_str()).or(digits)
    };
    let source = str::from_utf8(file!("codes-that-look-like-numbers.csv")).unwrap();
    let cells: Vec<&str> = source.lines().nth(10).unwrap().split(';').collect();
    assert_eq!((cells[0], cells[2]), ("1001.10", "1.10"));
    for (place, cell) in cells.into_iter().enumerate().take(6) {
        assert_eq!(written(place, 9), Some(cell));
    }
    assert_eq!((table.separator, table.decimal), (Some(';'), Decimal::Comma));
    assert_eq!(read("x,y\n1.5,-20\n0.001,\n").columns[0].digits, None);
}

#[test]
fn months_do_not_vouch_for_a_decimal_point() {
    let months = file!("thousands-beside-months.csv");
    let error = open_with(months, TableOptions::default()).unwrap_err();
    assert_eq!(error.code, ErrorCode::AmbiguousNumber);
    let comma = TableOptions { decimal: Some(Decimal::Comma), ..Default::default() };
    let table = open_with(months, comma).unwrap();
    assert_eq!((numbers(&table, 1)[1], &*text(&table, 2)[0]), (77182.0, "05.2020"));

    let versions = "sales;version\n394;1.2\n77.182;1.3\n86.170;2.1\n";
    assert_eq!(open_with(versions.as_bytes(), Default::default()).unwrap_err().code, error.code);
}

#[test]
fn stray_quotes_swallow_no_rows() {
    for bytes in [&file!("open-quote.csv")[..], file!("two-stray-quotes.csv")] {
        let Reading { table, preview, .. } = read_file(bytes, &TableOptions::default()).unwrap();
        assert!(table.unwrap_err().message.starts_with("Row 8, column 2 opens a quote"));
        assert!(preview.rows.iter().any(|row| row.faulty && row.line == 8));
        assert_eq!(preview.rows.last().map(|row| row.line), Some(31));

        let keep = TableOptions { stray_quotes: StrayQuotes::Keep, ..Default::default() };
        assert_eq!(numbers(&open_with(bytes, keep).unwrap(), 3).len(), 30);
    }
}

#[test]
fn headings_and_totals_are_set_aside_with_a_note() {
    for (bytes, expected) in [
        (&file!("total-row.csv")[..], "30: Code text, Name text, Wert number, Umsatz number"),
        (file!("title-in-every-column.csv"), "30: Name text, Wert number, Umsatz number"),
        (file!("units-row-of-dashes.csv"), "6: shop text, a number, b number"),
        (
            file!("three-header-rows.csv"),
            "40: side number, left number, right number, left (4) number",
        ),
        (
            file!("second-header-row.csv"),
            "6: RespondentID number, Do you cycle? text, Do you swim? text",
        ),
    ] {
        let table = open(bytes);
        assert_eq!((&*outline(&table), codes(&table)), (expected, vec!["skipped-rows"]));
    }
}

#[test]
fn untidy_files_keep_their_rows_and_names() {
    for (bytes, expected) in [
        (&file!("last-rows-only-a-name.csv")[..], "32: Name text, Wert number, Umsatz number"),
        (
            file!("trailing-cell-dropped.csv"),
            "60: day text, north number, south number, east number",
        ),
        (file!("comment-with-commas.arff"), "12: x number, y number, class text"),
        (file!("colon-missing.csv"), "8: GEO text, Value number"),
        (file!("whole-rows-quoted.csv"), "6: name text, a number, b number"),
        (file!("spaces-header-tab-name.data"), "6: speed number, mass number, label text"),
        (file!("kroner.csv"), "30: Name text, Umsatz number, Anzahl number"),
        (
            file!("double-tabs.txt"),
            "12: column 1 number, column 2 number, column 3 number, column 4 number",
        ),
    ] {
        assert_eq!(outline(&open(bytes)), expected);
    }
    let flagged = open(file!("flags.tsv"));
    assert!(numbers(&flagged, 3)[1] == 5.2 && numbers(&flagged, 2)[2].is_nan());
    assert!(codes(&flagged).contains(&"flags"));
    let error = open_with(file!("points.npy"), TableOptions::default()).unwrap_err();
    assert!(error.message.contains("NumPy"), "{error}");
}

#[test]
fn only_measurements_are_clustered_by_default() {
    for (bytes, features, truth) in [
        (&file!("headerless-class.csv")[..], &[0, 1, 2][..], Some(3)),
        (file!("headerless-id.csv"), &[1, 2], None),
        (file!("id-columns.csv"), &[7], None),
        (file!("hours.csv"), &[1, 2, 3], None),
        (file!("category-is-not-truth.csv"), &[2, 3], None),
        (file!("three-header-rows.csv"), &[1, 2, 3], None),
        (file!("trailing-cell-dropped.csv"), &[1, 2], None),
        (file!("second-header-row.csv"), &[1, 2], None),
    ] {
        let prepared = prepare(&open(bytes), &Choices::default()).unwrap();
        assert_eq!(
            (&prepared.features[..], prepared.truth),
            (features, truth),
            "{:?}",
            prepared.names
        );
    }
}

#[test]
fn arff_keeps_its_names_quotes_and_sparse_rows() {
    let head = "% a, b\n@RELATION r\n@attribute 'sepal length' NUMERIC\n@attribute kind{1, 2}\n\
        @attribute\tnote string\n\n@DATA\n";
    let expected = r#"sepal length=[1.5, NaN] kind=["1", "2"] note=["it's, so", "0"]"#;
    for rows in [
        "1.5, 1, 'it\\'s, so' % fine\n?,2,0,{3}\n",
        "{0 1.5, 2 \"it's, so\"}\n% between\n{0 ?, 1 2}\n",
    ] {
        assert_eq!(show(&read(&format!("{head}{rows}"))), expected);
    }
    let error = read_table(&format!("{head}1,1,a\n{{7 1}}\n"), &Default::default()).unwrap_err();
    assert!(error.message.starts_with("Row 9 "), "{error}");
}

#[test]
fn json_records_become_columns_in_their_own_order() {
    let records = [r#"{"z": 1.5, "at": {"x": 2}, "tag": "a\"b"}"#, r#"{"tag": null, "z": -3e2}"#];
    for text in [
        format!("[{}]", records.join(",\n")),
        records.join("\n"),
        format!(r#"{{"count": 2, "data": [{}]}}"#, records.join(",")),
    ] {
        assert_eq!(show(&read(&text)), r#"z=[1.5, -300.0] at.x=[2.0, NaN] tag=["a\"b", ""]"#);
    }
    assert_eq!(show(&read("[[1, 2.5], [3, 4]]")), "column 1=[1.0, 3.0] column 2=[2.5, 4.0]");
    for (text, words) in [(r#"{"a": 1}"#, "no list of records"), (r#"[{"a": 1},"#, "line 1")] {
        let error = read_table(text, &TableOptions::default()).unwrap_err();
        assert!(error.code == ErrorCode::NotATable && error.message.contains(words), "{error}");
    }
}

#[test]
fn a_column_of_lists_is_one_of_vectors() {
    for text in [
        "text,v\na,\"[0.1, -2e-1, 3]\"\nb,\"[4, 5, 6]\"\n",
        "text\tv\na\t[0.1, -0.2, 3]\nb\t[4, 5, 6]\n",
        "text,v\na,\"[ 0.1 -0.2\n  3. ]\"\nb,[4. 5. 6.]\n",
        r#"[{"text": "a", "v": [0.1, -0.2, 3]}, {"text": "b", "v": [4, 5, 6]}]"#,
    ] {
        let values = vec![0.1, -0.2, 3.0, 4.0, 5.0, 6.0];
        assert_eq!(read(text).columns[1].values, Values::Vectors { values, dims: 3 }, "{text}");
    }
    assert_eq!(codes(&read("v,x\n\"[1, 2]\",1\n\"[1, 2, 3]\",2\n")), ["uneven-vectors"]);
}

#[test]
fn every_guess_can_be_overruled() {
    let with = |text: &str, change: fn(&mut TableOptions)| {
        let mut options = TableOptions::default();
        change(&mut options);
        read_table(text, &options).map_or_else(|error| error.message, |table| show(&table))
    };
    assert_eq!(with("a:b\n1:2\n", |o| o.separator = Some(":".into())), "a=[1.0] b=[2.0]");
    assert_eq!(with("p,q\n1,2\n7,5\n3,4\n", |o| o.header_row = Some(3)), "7=[3.0] 5=[4.0]");
    assert_eq!(
        with("a,b\n1,2\n3,4,5\n6,7\n", |o| o.skip_rows = vec![3]),
        "a=[1.0, 6.0] b=[2.0, 7.0]"
    );
    assert_eq!(
        with("a,b\nx,1\ny,2\nTotal,3\n", |o| o.keep_rows = vec![4]),
        r#"a=["x", "y", "Total"] b=[1.0, 2.0, 3.0]"#
    );
    let kinds = |options: &mut TableOptions| {
        options.kinds = [("a".into(), ColumnKind::Text), ("b".into(), ColumnKind::Number)].into();
    };
    assert_eq!(with("a,b\n1,x\n2,y\n3,4\n", kinds), r#"a=["1", "2", "3"] b=[NaN, NaN, 4.0]"#);
    assert!(with("a,c\n1,2\n", kinds).starts_with("Option kinds has \"b\""));
    assert_eq!(
        with("Counts\n\ngene;s1;s2\nA;1,5;2\nB;3;4\n", |o| o.transpose = true),
        r#"gene=["s1", "s2"] A=[1.5, 2.0] B=[3.0, 4.0]"#
    );
}
