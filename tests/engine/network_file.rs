//! Networks as people save them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spectral_playground::{
    ErrorCode, NetworkFile, NetworkFormat, NetworkOptions, read_network, resembles_network,
};

fn read(text: &str) -> NetworkFile {
    read_network(text.as_bytes(), None, &NetworkOptions::default())
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Each link as "a-b:weight", with its ends and the links in alphabetical order.
fn links(file: &NetworkFile) -> String {
    let written = file.network.links().map(|(a, b, weight)| {
        let [a, b] = [a, b].map(|node| &file.names[node as usize]);
        format!("{}-{}:{weight}", a.min(b), a.max(b))
    });
    let mut written: Vec<String> = written.collect();
    written.sort();
    written.join(" ")
}

fn codes(file: &NetworkFile) -> Vec<&str> {
    file.notices.iter().map(|notice| notice.code).collect()
}

const KITE: &str = "a-b:2 a-c:1 b-c:0.5 c-d:1";
const KITES: [&str; 21] = [
    "source,target,weight\na,b,2\na,c,1\nb,c,0.5\nc,d,1\n",
    "```\na b 2\na c\nb c 0.5\nc d\n```",
    "# A kite\r\n% four nodes\r\na\tb\t2\r\n\r\na\tc\t1\r\n#more\r\nb\tc\t.5\r\nc\td\t1\r\n",
    "Von;Nach;Gewicht\na;b;2\na;c;1\nb;c;0,5\nc;d;1\n",
    "a b 2\na c 1\nb c 0,5\nc d 1\n",
    "Id,Source,Target,Type,Weight\n0,a,b,Undirected,2\n1,a,c,Undirected,1\n\
     2,b,c,Undirected,0.5\n3,c,d,Undirected,1\n",
    "Friends in class\n\nfrom,to,value\na,b,2\na,c,1\nb,c,0.5\nc,d,1\n",
    "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",\"a\",\"b\",2\n\"2\",\"a\",\"c\",1\n\
     \"3\",\"b\",\"c\",0.5\n\"4\",\"c\",\"d\",1\n",
    "\"from\" \"to\" \"weight\"\n\"1\" a b 2\n\"2\" a c 1\n\"3\" b c 0.5\n\"4\" c d 1\n",
    "a b {'weight': 2, 'kind': 'x'}\na c {}\nb c {'weight': np.float64(0.5)}\nc d {}\n",
    "a -- b 2\na -- c 1 # thin\nb -- c 0.5\nc -- d 1\n",
    "a b 1\na b 1\na c 1\nc a 0.25\nb c 0.5\nc d 1\nd d 7\n",
    ",a,b,c,d\na,0,2,1,0\nb,2,0,0.5,0\nc,1,0.5,0,1\nd,0,0,1,0\n",
    "a,b,c,d\n1,2,1,0\n2,1,0.5,0\n1,0.5,1,1\n0,0,1,1\n",
    "a 0 2 1 0\nb 2 0 0.5 0\nc 1 0.5 0 1\nd 0 0 1 0\n",
    "a b c d\na 0 2 1 0\nb 2 0 0.5 0\nc 1 0.5 0 1\nd 0 0 1 0\n",
    "name;d;c;b;a\na;;1;2;\nb;;0,5;;2\nc;1;;0,5;1\nd;;1;;\n",
    ",a,b,c,d\na,0\nb,2,0\nc,1,0.5,0\nd,0,0,1,0\n",
    "Creator \"x\"\ngraph\n[ directed 0 # comment\n edge [ source 3 target 4 ]\n\
     node [ id 1 label \"a\" graphics [ x 1 y [ z 2 ] ] ] node [ id 2 label \"&#98;\" ]\n\
     node [ id 3 label \"c\" ] node [ id 4 label \"d\" ] edge [ source 1 target 2 value 2 ]\n\
     edge [ source 1 target 3 ] edge [ source 2 target 3 weight 0.5 ] ]",
    "*Vertices 4\n1 \"a\" 0.1 0.2\n2 \"b\"\n3 \"c\"\n4 \"d\"\n*Arcs\n1 2 2 c Red\n2 3 0.5\n\
     *Edgeslist\n3 1 4\n",
    "node1|node2|strength\na|b|2\na|c|1\nb|c|0.5\nc|d|1\n",
];

const NUMBERED_KITES: [&str; 7] = [
    "3 4 1\n1 2 2\n1 3 1\n2 3 0.5\n",
    "3.0e+00 4.0e+00 1.0e+00\n1.0e+00 2.0e+00 2.0e+00\n1.0 3 1\n2 3 5.0e-01\n",
    "0 2 1 0\n2 0 0.5 0\n1 0.5 0 1\n0 0 1 0\n",
    ",1,2,3,4\n1,0,2,1,0\n2,2,0,0.5,0\n3,1,0.5,0,1\n4,0,0,1,0\n",
    "1,2,3,4\n0,2,1,0\n2,0,0.5,0\n1,0.5,0,1\n0,0,1,0\n",
    "%%MatrixMarket matrix coordinate real symmetric\n% a kite\n4 4 4\n2 1 2\n3 1 1\n3 2 .5\n4 3 1\n",
    "4 5\n1 2 1\n1 2 1\n1 3 1\n2 3 0.5\n3 4 1\n",
];

#[test]
fn every_way_of_writing_a_network_gives_the_same_links() {
    for text in KITES {
        assert_eq!(links(&read(text)), KITE, "{text}");
    }
    for text in NUMBERED_KITES {
        let file = read(text);
        assert_eq!(links(&file), "1-2:2 1-3:1 2-3:0.5 3-4:1", "{text}");
        assert_eq!(file.names, ["1", "2", "3", "4"], "{text}");
    }
}

#[test]
fn names_stay_as_they_are_written() {
    let file = read("Ann Lee,\"Bo, Jr.\"\nAnn Lee,NA\n007,NA\n7,Ann Lee\nHermit\nTotal,Max\n");
    assert_eq!(file.names, ["Ann Lee", "Bo, Jr.", "NA", "007", "7", "Hermit", "Total", "Max"]);
    assert_eq!(links(&read("# tags\n#rust,#wasm\n#wasm,web\n")), "#rust-#wasm:1 #wasm-web:1");
    assert_eq!(read("node1 node2\nnode2 node3\nnode3 node1\n").network.link_count(), 3);
    let latin = read_network(b"Andr\xe9 Ren\xe9e\n", None, &NetworkOptions::default()).unwrap();
    assert_eq!(latin.names, ["André", "Renée"]);
}

#[test]
fn each_guess_is_told_and_can_be_overruled() {
    let text = "who,whom,year\na,b,1990\nb,c,1991\nc,a,1992\nc,d,1993\n";
    assert_eq!(codes(&read(text)), ["header", "weights"]);
    let plain = NetworkOptions { weighted: Some(false), ..NetworkOptions::default() };
    let file = read_network(text.as_bytes(), None, &plain).unwrap();
    assert_eq!(links(&file), "a-b:1 a-c:1 b-c:1 c-d:1");

    assert_eq!(
        codes(&read("from,to,weight\nAl,Bo,2\nbo,Cy,\n")),
        ["missing-weights", "similar-names"]
    );

    let square = b"0 1 2\n1 0 3\n2 3 0\n";
    let as_links = NetworkOptions { format: Some(NetworkFormat::Links), ..plain };
    assert_eq!(read_network(square, None, &plain).unwrap().format, NetworkFormat::Matrix);
    assert_eq!(links(&read_network(square, None, &as_links).unwrap()), "0-1:1 2-3:1");
    assert_eq!(codes(&read("0 1 2 3\n1 0 1 2\n2 1 0 1\n3 2 1 0\n")), ["distances"]);
}

#[test]
fn a_table_of_nodes_gives_the_order_and_the_unlinked() {
    let join = |links: &str, nodes: &str| {
        read_network(links.as_bytes(), Some(nodes.as_bytes()), &NetworkOptions::default())
    };
    let file = join(KITES[0], "club,name\nx,d\ny,e\nx,c\ny,b\ny,a\n").unwrap();
    assert_eq!(file.names, ["d", "e", "c", "b", "a"]);
    assert_eq!(links(&file), KITE);
    assert_eq!(file.attributes[0].name, "club");
    assert_eq!(file.attributes[0].values, ["x", "y", "x", "y", "y"]);
    assert_eq!(links(&join(NUMBERED_KITES[2], "name,club\na,x\nb,x\nc,x\nd,y\n").unwrap()), KITE);

    let short = join(KITES[0], "name\na\nb\nc\n").unwrap_err();
    assert!(short.message.contains("no row for 1 node") && short.message.contains("\"d\""));
    let twice = join(KITES[0], "name\na\nb\nc\nd\nb\n").unwrap_err();
    assert!(twice.message.contains("Line 6 lists the node \"b\" again"), "{twice}");
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, words) in [
        ("# nothing\n", "empty"),
        ("source,target\n", "should have a link"),
        ("# kite\na b 1\nb c -2\n", "Line 3 has the weight \"-2\""),
        ("source,target,weight\na,b,1\nb,c,NaN\n", "Line 3 has the weight \"NaN\""),
        ("source,target,weight\na,b,1\n,c,1\n", "Line 3 has a link with an end missing"),
        ("a b\nb c\nNew York c\n", "Line 3 has 3 cells"),
        ("1 2\n2 3 4 5 6\n", "Line 2 has 5 cells"),
        ("0 1 1 0 1\n1 0 1 0 0\n1 1 0 1 0\n", "3 rows and 5 columns"),
        ("x,,,,\n,a,b,c,d\na,0,1,1,0\nb,1,0,1,0\nc,1,1,0,1\nd,0,0,1,0\n", "no square matrix"),
        ("0 1 1 0\n1 0 1 0\n1 0 1\n0 0 1 0\n", "Line 3 should have a cell for each node"),
        ("0 1 1 0\n1 0 -1 0\n1 -1 0 1\n0 0 1 0\n", "Line 2 has the weight \"-1\""),
        ("graph [ node [ id 1 ]\nedge [ source 1 target 9 ] ]", "Line 2 links the node \"9\""),
        ("graph [ node [ id 1 ]\nnode [ id 1 ] ]", "Line 2 lists the node \"1\" again"),
        ("graph [ node [ id 1 ]\nnode [", "cut short"),
        ("<?xml version=\"1.0\"?>\n<graphml>", "This is GraphML"),
    ] {
        let error = read_network(text.as_bytes(), None, &NetworkOptions::default()).unwrap_err();
        assert_eq!(error.code, ErrorCode::BadNetwork, "{text}");
        assert!(error.message.contains(words), "{text}\n{error}");
    }
    let vast = read_network(b"*Vertices 900000000\n", None, &NetworkOptions::default());
    assert_eq!(vast.unwrap_err().code, ErrorCode::TooLarge);
}

fn rows(count: usize, row: impl FnMut(usize) -> String) -> String {
    (0..count).map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn networks_are_told_from_ordinary_tables() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |limit: usize| random.random_range(0..limit);
    let ring = rows(300, |at| format!("{} {}", at / 3, (at / 3 + 1 + 7 * (at % 3)) % 100));
    let sparse = rows(300, |at| format!("{}\t{}", 977 * (at / 3), 977 * ((at * 7 + 1) % 100)));
    let people = rows(200, |_| format!("p{},p{}", below(60), below(60)));
    for text in KITES[..11].iter().chain(&KITES[12..]).copied().chain([&*ring, &*sparse, &*people])
    {
        assert!(resembles_network(text.as_bytes()), "{text}");
    }
    let tables = [
        include_str!("../../data/rings.csv").into(),
        include_str!("../../data/penguins.csv").into(),
        include_str!("../../data/wholesale.csv").into(),
        format!("x,y\n{ring}").replace(' ', ","),
        format!("x1,x2\n{ring}").replace(' ', ","),
        rows(400, |_| format!("{},{}", below(60), below(60))),
        rows(100, |_| format!("{},{}", 150 + below(50), 50 + below(50))),
        rows(100, |at| format!("{at},{}", below(4))),
        rows(100, |_| {
            format!("{},{},{}", ["no", "yes"][below(2)], ["no", "yes"][below(2)], below(99))
        }),
        rows(100, |at| format!("person {at},town {},{}", below(9), below(99))),
        rows(6, |_| rows(6, |_| below(99).to_string()).replace('\n', ",")),
        format!("source,x,y,target\n{}", rows(50, |at| format!("web,{at},1.5,{}", at % 2))),
        "1,2\n2,1\n8,9\n9,8\n".into(),
    ];
    for text in tables {
        assert!(!resembles_network(text.as_bytes()), "{text}");
    }
}

#[test]
fn a_damaged_file_is_read_whole_or_refused_in_words() {
    const SCRAPS: [&str; 18] = [
        "",
        "\"",
        "[",
        "]",
        ",",
        " ",
        "\n",
        "\r",
        "#",
        "{",
        "-1",
        "1e999",
        "é",
        "\0",
        "*Vertices 3\n",
        "node [ id 1 ]",
        "source,target\n",
        "4294967296",
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut damaged = |text: &str| {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..random.random_range(1..5) {
            let from = random.random_range(0..=bytes.len());
            let to = (from + random.random_range(0..8)).min(bytes.len());
            bytes.splice(from..to, SCRAPS[random.random_range(0..SCRAPS.len())].bytes());
        }
        bytes
    };
    for (round, text) in KITES.iter().chain(&NUMBERED_KITES).cycle().take(20_000).enumerate() {
        let (bytes, nodes) = (damaged(text), damaged("id,club\na,x\nb,x\nc,y\nd,y\n"));
        let format = [None, Some(NetworkFormat::Matrix), Some(NetworkFormat::Links)][round % 3];
        let header = [None, None, None, Some(true), Some(false)][round % 5];
        let options = NetworkOptions { format, header, weighted: None };
        resembles_network(&bytes);
        match read_network(&bytes, (round % 11 < 3).then_some(&nodes), &options) {
            Ok(NetworkFile { network, names, attributes, .. }) => {
                assert_eq!(names.len(), network.len());
                assert!(attributes.iter().all(|column| column.values.len() == names.len()));
            }
            Err(error) => assert!(error.message.ends_with('.'), "{error}"),
        }
    }
}
