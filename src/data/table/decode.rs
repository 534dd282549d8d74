//! Bytes become text, unless they are some other kind of file.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Attempt, TableOptions};
use crate::base::mistake::{OtherFile, TableFault};

/// The detector needs a fifth of a second for each megabyte after the first accent.
const SAMPLE_BYTES: usize = 200_000;

const SIGNATURES: [(&[u8], OtherFile); 21] = [
    (b"PK\x03\x04", OtherFile::Zip),
    (b"\xd0\xcf\x11\xe0", OtherFile::OldWorkbook),
    (b"\x1f\x8b", OtherFile::Compressed),
    (b"\xfd7zXZ", OtherFile::Compressed),
    (b"7z\xbc\xaf", OtherFile::Compressed),
    (b"\x89PNG", OtherFile::Image),
    (b"\xff\xd8\xff", OtherFile::Image),
    (b"GIF87a", OtherFile::Image),
    (b"GIF89a", OtherFile::Image),
    (b"II*\0", OtherFile::Image),
    (b"MM\0*", OtherFile::Image),
    (b"%PDF-", OtherFile::Pdf),
    (b"\xff\xfe\0\0", OtherFile::Utf32),
    (b"\0\0\xfe\xff", OtherFile::Utf32),
    (b"\x93NUMPY", OtherFile::Saved("a NumPy array (.npy), which numpy.savetxt can write as text")),
    (b"PAR1\x15", OtherFile::Saved("a Parquet file")),
    (b"ARROW1\0", OtherFile::Saved("an Arrow or Feather file")),
    (b"\x89HDF", OtherFile::Saved("an HDF5 file")),
    (b"MATLAB 5.0 MAT", OtherFile::Saved("a MATLAB file")),
    (b"$FL2@", OtherFile::Saved("an SPSS file")),
    (b"SQLite format 3\0", OtherFile::Saved("an SQLite database")),
];

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether neither the file nor the caller named the encoding, and it is not UTF-8.
    pub guessed: bool,
}

pub fn decode<'a>(bytes: &'a [u8], options: &TableOptions) -> Attempt<Decoded<'a>> {
    if let Some(&(_, file)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(TableFault::Other(file));
    }
    let tld = options.region.as_deref().map(top_level_domain).transpose()?;
    let known = match &options.encoding {
        Some(label) => Some(named(label)?),
        // The detector says the same of valid UTF-8, but takes a hundred times as long.
        None => str::from_utf8(bytes).is_ok().then_some(UTF_8),
    };
    let known = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(known);
    let encoding = known.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(tld.as_ref().map(String::as_bytes), Utf8Detection::Deny)
    });
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    Ok(Decoded { text, encoding, guessed: known.is_none() })
}

fn named(label: &str) -> Attempt<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| TableFault::BadOption {
        name: "encoding",
        value: label.into(),
        expected: "a name such as \"utf-8\" or \"windows-1250\"",
    })
}

fn top_level_domain(region: &str) -> Attempt<String> {
    if !region.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        let expected = "a country's code, such as \"PL\"";
        return Err(TableFault::BadOption { name: "region", value: region.into(), expected });
    }
    Ok(region.to_ascii_lowercase())
}
