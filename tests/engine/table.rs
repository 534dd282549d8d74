//! Tables as people save them.

use spectral_playground::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

pub fn read(text: &str) -> Table {
    read_table(text, &TableOptions::default()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// The table on one line, such as `x=[1.0, 2.0] name=["a", "b"]`.
pub fn show(table: &Table) -> String {
    let columns = table.columns.iter().map(|column| match &column.values {
        Values::Numbers(values) => format!("{}={values:?}", column.name),
        Values::Text(values) => format!("{}={values:?}", column.name),
        Values::Vectors { values, dims } => format!("{}={dims} of {values:?}", column.name),
    });
    columns.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(show(&read(text)), expected, "{text:?}");
}

#[track_caller]
fn assert_refuses(text: &str, code: ErrorCode, words: &str) {
    let error = read_table(text, &TableOptions::default()).unwrap_err();
    assert!(error.code == code && error.message.contains(words), "{text:?}: {error:?}");
}

#[test]
fn every_way_of_saving_a_table_gives_the_clean_result() {
    let clean = r#"name=["Al", "Bo", "Cy"] mass=[1200.5, -3.0, NaN] n=[1.0, 20.0, 3.0]"#;
    for text in [
        "name,mass,n\nAl,1200.5,1\nBo,-3,20\nCy,,3\n",
        "\u{feff}name,mass,n\r\nAl,1200.5,1\rBo,-3,20\n\n  \n,,\nCy,NA,3",
        "name;mass;n\nAl;1.200,5;1\nBo;-3;20\nCy;#NV;3\n",
        "sep=;\nname;mass;n\nAl;1\u{a0}200,50;1\nBo;−3;20\nCy;-;3\n",
        "name\tmass\tn\nAl\t1,200.50\t1\nBo\t(3.00)\t20\nCy\t#N/A\t3\n",
        "name   mass   n\n----  -----  --\nAl   1200.5   1 \nBo       -3  20\nCy      NaN   3\n",
        "# name mass n\nAl 1.2005e3 1\nBo -3 20\nCy nan 3\n",
        "\"name\", \"mass\", \"n\"\n\"Al\", \"$1,200.50\", 1\n\"Bo\", -$3, 20\n\"Cy\", n/a, 3\n",
        "Field survey, spring\n\nname,mass,n,\nAl,1'200.5,1,\nBo,3-,20,\nCy,?,3,\nSource: us\n",
        "Survey,,\nYear,2024,\n,,\nname,mass,n\n,kg,(count)\nAl,1200.5,1\nBo,-3,20\nCy,.,3\nTotal,9,24",
        "Who,Values,\nname,mass,n\nAl,1200.5 kg,1\nname,mass,n\nBo,-3 kg,２０\n# later\nCy,null,3\n",
        "```\n| name | mass | n |\n|---|--:|--:|\n| Al | 1200.5 | 1 |\n| Bo | -3 | 20 |\n| Cy | | 3 |\n```",
    ] {
        assert_reads(text, clean);
    }
}

#[test]
fn prose_above_and_below_is_not_data_even_with_commas_in_it() {
    for text in [
        "Survey, second wave\nx,y\n1,2\n3,4\n",
        "Survey,spring\n\nx,y\n1,2\n3,4\n",
        "x,y\n1,2\n3,4\n\nWith thanks to Al, Bo, Cy\n",
    ] {
        assert_reads(text, "x=[1.0, 3.0] y=[2.0, 4.0]");
    }
    assert_refuses("1.5,abc\n2,3\n4,5\n", ErrorCode::BadCell, "Row 1, column 2");
}

#[test]
fn cells_may_hold_separators_quotes_and_line_ends() {
    assert_reads(
        "a,b\n\"x, \"\"y\"\"\nz\",1\n5\" nail,2\n",
        r#"a=["x, \"y\"\nz", "5\" nail"] b=[1.0, 2.0]"#,
    );
    assert_reads(
        "city      body mass\nNew York  3\nRome      4\n",
        r#"city=["New York", "Rome"] body mass=[3.0, 4.0]"#,
    );
    assert_reads(
        "          mpg  hp\nFiat 128 32.4  66\nValiant  18.1 105\n",
        r#"index=["Fiat 128", "Valiant"] mpg=[32.4, 18.1] hp=[66.0, 105.0]"#,
    );
    assert_reads("a\tb\n\"Big\" Joe\t1\n", r#"a=["\"Big\" Joe"] b=[1.0]"#);
    assert_reads("pay,pet\n[1-5),cat\n", r#"pay=["[1-5)"] pet=["cat"]"#);
    assert_reads(
        "a,b\n\"\"\"x, y\"\",1\"\nz,2\n\"\"\"w\"\",3\"\n",
        r#"a=["x, y", "z", "w"] b=[1.0, 2.0, 3.0]"#,
    );
    assert_reads(
        "1.5  8\t\"a b\"\n2    4\t\"c d\"\n",
        r#"column 1=[1.5, 2.0] column 2=[8.0, 4.0] column 3=["a b", "c d"]"#,
    );
    assert_reads("tags,x\na;b,1\nc;d,2\n", r#"tags=["a;b", "c;d"] x=[1.0, 2.0]"#);
}

#[test]
fn a_table_without_names_keeps_its_first_row() {
    for text in ["1.5,2\n3,4.5\n", "1,5;2\n3;4,5\n", "1.5, 2\n3, 4.5", "Points\n1,5 2\n3 4,5\n"] {
        assert_reads(text, "column 1=[1.5, 3.0] column 2=[2.0, 4.5]");
    }
    assert_reads("a,1\nb,2\n", r#"column 1=["a", "b"] column 2=[1.0, 2.0]"#);
    assert_reads("1,NA\n2,5\n", "column 1=[1.0, 2.0] column 2=[NaN, 5.0]");
    assert_reads("NA,1\n2,5\n", "column 1=[NaN, 2.0] column 2=[1.0, 5.0]");
}

#[test]
fn one_column_is_not_split_at_its_commas_or_spaces() {
    for text in ["body mass\n1.5\n2000\n", "body mass\n1,5\n2000\n", "body mass\n1,5\n2 000\n"] {
        assert_reads(text, "body mass=[1.5, 2000.0]");
    }
}

#[test]
fn names_may_be_numbers_and_the_option_overrules_the_guess() {
    assert_reads("0,1\n0.5,1.5\n2.5,3.5\n", "0=[0.5, 2.5] 1=[1.5, 3.5]");
    assert_reads("land,2019,2020\nA,5,3\n", r#"land=["A"] 2019=[5.0] 2020=[3.0]"#);
    assert_reads("\"9.5\",\"2\"\n1,3\n", "9.5=[1.0] 2=[3.0]");
    assert_reads("1940,1945,1950\n2,4.5,6\n", "1940=[2.0] 1945=[4.5] 1950=[6.0]");
    let with = |header| TableOptions { header: Some(header), ..Default::default() };
    assert_eq!(show(&read_table("7,5\n1,2\n", &with(true)).unwrap()), "7=[1.0] 5=[2.0]");
    let table = read_table("0,1\n0.5,1.5\n", &with(false)).unwrap();
    assert_eq!(show(&table), "column 1=[0.0, 0.5] column 2=[1.0, 1.5]");
}

#[test]
fn wavelengths_and_times_are_names_above_fractions() {
    let body = "a,0.1,0.5,0.2\nb,0.2,0.5,0.3\nc,0.3,0.4,0.4\n";
    for names in ["sample,400,410,420", "subject,0,15,60", ",400,410,420"] {
        let table = read(&format!("{names}\n{body}"));
        assert_eq!(table.columns[1].values, Values::Numbers(vec![0.1, 0.2, 0.3]), "{names}");
    }
    assert!(!read(&format!("z,3,1,2\n{body}")).header);
}

#[test]
fn points_in_brackets_are_coordinates_but_amounts_are_negative() {
    for text in [
        "(1, 2)\n(3,-4.5)\n",
        "[[ 1.   2. ]\r\n [ 3.  -4.5]]",
        "array([[ 1. ,  2. ],\n       [ 3. , -4.5]])",
        "[\n  [1, 2],\n  [3, -4.5]\n]\n",
    ] {
        assert_reads(text, "column 1=[1.0, 3.0] column 2=[2.0, -4.5]");
    }
    for text in ["name (x, y)\nA (1,2)\nB = (2,3)\n", "name,x,y\nA\t(1,2)\nB: (2, 3)\n"] {
        assert_reads(text, r#"name=["A", "B"] x=[1.0, 2.0] y=[2.0, 3.0]"#);
    }
    assert_reads("a\tb\nA\t(1,200.5)\nB\t(2,300.0)\n", r#"a=["A", "B"] b=[-1200.5, -2300.0]"#);
    assert_reads("a;b\nA;(1,2)\nB;(2,3)\n", r#"a=["A", "B"] b=[-1.2, -2.3]"#);
    assert_reads("a\tb\n $5.00 \t- €\n $-   \t3 €\n", "a=[5.0, 0.0] b=[0.0, 3.0]");
}

#[test]
fn statistics_below_and_settings_above_are_not_data() {
    let data = "name,x\nAl,1\nMax,3\n";
    for footer in ["", "Mean,2\nSD,1.4\n", ",\nMin,1\nMax,3\nMean,2\n"] {
        assert_reads(&format!("{data}{footer}"), r#"name=["Al", "Max"] x=[1.0, 3.0]"#);
    }
    let log = "t,v\n1,2\n3,4\n5,6\n7,8\n";
    assert_eq!(show(&read(&format!("Model,X1\nGain,2\nRate,100\n\n{log}"))), show(&read(log)));
}

#[test]
fn what_pandas_and_tibbles_print_is_read() {
    for text in [
        "     x  y\n1  1.5  2\n2  3.5  4\n\n[2 rows x 2 columns]\n",
        "# A tibble: 2 × 2\n      x     y\n  <dbl> <int>\n1   1.5     2\n2   3.5     4\n",
    ] {
        assert_reads(text, "index=[1.0, 2.0] x=[1.5, 3.5] y=[2.0, 4.0]");
    }
}

#[test]
fn indexes_and_ids_are_marked() {
    for text in [
        ",x,y\n0,5,6\n1,7,9\n",
        "\"\",\"x\",\"y\"\n\"1\",5,6\n\"2\",7,9\n",
        "\"x\" \"y\"\n\"1\" 5 6\n\"2\" 7 9\n",
        "   x  y\n0  5  6\n1  7  9\n",
        "CustomerID,width,paid\n17,5,6\n4,7,9\n",
        "code,x,y\n007,5,6\n120,7,9\n",
        "case,x,y\n1,5,6\n2,7,9\n3,1,1\n4,1,1\n5,2,2\n",
    ] {
        let marks: Vec<bool> = read(text).columns.iter().map(|column| column.identifier).collect();
        assert_eq!(marks, [true, false, false], "{text:?}");
    }
}

#[test]
fn dates_without_separators_are_no_measurements_but_amounts_of_their_size_are() {
    let is_marked = |cell: fn(u32) -> u32| {
        let rows: String = (1..=30).map(|row| format!("{},2,{}\n", row % 7, cell(row))).collect();
        read(&format!("a,b,c\n{rows}")).columns[2].identifier
    };
    assert!(is_marked(|row| (2022 + row % 3) * 10_000 + (1 + row % 12) * 100 + row % 28 + 1));
    assert!(!is_marked(|row| 20_240_101 + 37 * row));
}

#[test]
fn a_count_of_the_rows_is_an_index_despite_a_gap_but_a_sorted_measurement_is_not() {
    let first_is_index = |cell: fn(u32) -> String| {
        let rows: String = (1..=30).map(|row| format!("{},{},2\n", cell(row), row % 7)).collect();
        read(&format!("sample,a,b\n{rows}")).columns[0].identifier
    };
    assert!(first_is_index(|row| if row == 9 { "NA".into() } else { row.to_string() }));
    assert!(first_is_index(|row| (row + row / 20 * 5).to_string()));
    assert!(!first_is_index(|row| (row * 2 / 3).to_string()));
}

#[test]
fn a_last_row_of_means_is_set_aside_in_other_languages_too() {
    for word in ["Mean", "Mittelwert", "Durchschnitt:", "Moyenne"] {
        let table = read(&format!("nr;x\n1;5,5\n2;6,5\n;\n{word};6,0\n"));
        assert_eq!(table.columns, read("nr,x\n1,5.5\n2,6.5\n").columns, "{word}");
    }
}

#[test]
fn what_the_values_lose_is_kept_as_written() {
    let table = read("zip,land,x\n01234,NA,1\n12345,DE,2\n");
    let written: Vec<_> =
        table.columns.iter().map(|c| c.written.as_ref().map(|w| &*w[0])).collect();
    assert_eq!(written, [Some("01234"), Some("NA"), None]);
}

#[test]
fn a_bad_cell_is_reported_with_its_place_or_counted_as_missing_on_request() {
    for bad in ["about 3", "#DIV/0!", "inf", "1e999", "3 kg", "1.2.3", "0x1F"] {
        for (text, place) in [
            (format!("a,b\r\n\r\nx,1.5\r\ny,{bad}\r\nz,2\r\n"), "Row 4, column \"b\""),
            (format!("a,b\nx,{bad}\ny,1.5\nz,2\n"), "Row 2, column \"b\""),
        ] {
            assert_refuses(&text, ErrorCode::BadCell, &format!("{place} holds \"{bad}\""));
        }
    }
    let lenient = TableOptions { bad_cells: BadCells::Missing, ..Default::default() };
    let table = read_table("a,b\n1,2\n3,oops\n5,6\n7\n", &lenient).unwrap();
    assert_eq!(show(&table), "a=[1.0, 3.0, 5.0, 7.0] b=[2.0, NaN, 6.0, NaN]");
    let codes: Vec<&str> = table.notices.iter().map(|notice| notice.code).collect();
    assert_eq!(codes, ["short-rows", "bad-cells"]);
}

#[test]
fn whatever_is_skipped_or_left_as_text_has_a_notice() {
    let table = read("Report\nticket,x\n1,1\n2,1\n3,1\n4,1\nA5,1\nB6,1\nC7,1\nTotal,7\n");
    let messages: Vec<&str> = table.notices.iter().map(|notice| &*notice.message).collect();
    assert_eq!(messages[0], r#"Not read as data: row 1 ("Report")."#);
    assert!(messages[1].ends_with(r#"of the other rows: row 10 ("Total 7")."#), "{messages:?}");
    assert!(messages[2].starts_with(r#"Row 7, column "ticket" holds "A5""#), "{messages:?}");
}

#[test]
fn thousands_or_decimals_is_settled_by_other_cells_or_asked() {
    assert_reads("a;b\n1.234;0,5\n", "a=[1234.0] b=[0.5]");
    assert_reads("a;b\n1.234;0.5\n", "a=[1.234] b=[0.5]");
    assert_reads("a\tb\n1.234\t2\n", "a=[1.234] b=[2.0]");
    assert_reads("a,b\n\"1,234\",2\n", "a=[1234.0] b=[2.0]");
    for text in ["a;b\n1.234;2\n", "a\tb\n1,234\t2\n", "a\tb\n1.234\t2\n980\t3\n"] {
        assert_refuses(text, ErrorCode::AmbiguousNumber, "Row 2, column \"a\" holds \"1");
    }
    let comma = TableOptions { decimal: Some(Decimal::Comma), ..Default::default() };
    assert_eq!(show(&read_table("a;b\n1.234;2\n", &comma).unwrap()), "a=[1234.0] b=[2.0]");
}

#[test]
fn a_broken_file_is_refused_with_the_cause() {
    assert_refuses(" \n", ErrorCode::NoPoints, "empty");
    assert_refuses("x,y\n", ErrorCode::NoPoints, "no rows of data");
    assert_refuses("x,y\n1,2\n3,4,5\n6,7\n", ErrorCode::Ragged, "Row 3 has 3 cells");
    assert_refuses("x,y\n1,2\n3\n6,7\n", ErrorCode::BadCell, "Row 3 stops before column \"y\"");
    assert_refuses("x,y\n1,5,2,5\n3,5,4,5\n", ErrorCode::Ragged, "Row 1 names 2 columns");
    assert_refuses(
        "x,y\n1,\"a\n2,b\n3,\"c\n",
        ErrorCode::BadTable,
        "Row 2, column 2 opens a quote",
    );
    assert_refuses("<table><tr>", ErrorCode::NotATable, "web page");
    assert_refuses("\u{1}\u{2}\u{3}x", ErrorCode::NotATable, "not a text file");
    assert_refuses(&"1,".repeat(40_000), ErrorCode::TooLarge, "30000 columns");
}

#[test]
fn any_unit_or_currency_that_a_column_shares_is_read() {
    for cells in [
        "308,50 kr;2 000,- kr",
        "kr 308,50;kr 2.000,00",
        "308,5 mmol/L;2000 mmol/L",
        "₺308,5;₺2000",
        "CHF 308.5;CHF 2'000",
    ] {
        assert_reads(
            &format!("n;x\na;{}\n", cells.replace(';', "\nb;")),
            r#"n=["a", "b"] x=[308.5, 2000.0]"#,
        );
    }
    assert_reads("a,b\nRoom 1,1st\nRoom 2,2nd\n", r#"a=["Room 1", "Room 2"] b=["1st", "2nd"]"#);
    assert_reads("n,town\n1,Bern\n2,Bern\n", r#"n=[1.0, 2.0] town=["Bern", "Bern"]"#);
    assert_reads("100m,400m\n11.5,50\n12,51\n", "100m=[11.5, 12.0] 400m=[50.0, 51.0]");
}

#[test]
fn rows_of_units_or_dashes_are_not_taken_for_the_names() {
    for second in ["sec,V", "-,-", "seconds,volts"] {
        assert_reads(
            &format!("Time,Voltage\n{second}\n1,2\n3,4\n"),
            "Time=[1.0, 3.0] Voltage=[2.0, 4.0]",
        );
    }
    assert_reads(",a,b\nkey,,\nx,1,2\ny,3,4\n", r#"index=["x", "y"] a=[1.0, 3.0] b=[2.0, 4.0]"#);
}

#[test]
fn a_guard_against_formulas_is_read_back_off() {
    assert_reads("'=a,b\n'=1+1,1\n'tis,2\n", r#"=a=["=1+1", "'tis"] b=[1.0, 2.0]"#);
}

#[test]
fn a_table_of_categories_has_names_only_if_its_first_row_is_unlike_the_rest() {
    let rows = "yes,red\nno,blue\nno,red\nyes,blue\n".repeat(3);
    assert!(!read(&rows).header);
    assert_eq!(read(&format!("likes,colour\n{rows}")).columns[1].name, "colour");
}
