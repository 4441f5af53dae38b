//! Where a file's bytes become text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The text of a file, without its byte-order mark, and the encoding that it was in. A stray byte
/// becomes U+FFFD. For our own front ends: no part of the API.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    // Boards saved as UTF-16 with no mark must keep opening, and chardetng does not know them.
    let units = bytes[..bytes.len().min(1024)].as_chunks().0;
    let mostly = |is: fn(&&[u8; 2]) -> bool| 2 * units.iter().filter(is).count() > units.len();
    let encoding = match () {
        _ if mostly(|unit| matches!(unit, [1..=255, 0])) => UTF_16LE,
        _ if mostly(|unit| matches!(unit, [0, 1..=255])) => UTF_16BE,
        _ => guess(bytes),
    };
    let (text, encoding, _) = encoding.decode(bytes);
    (text, encoding)
}

#[cfg(feature = "encodings")]
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few titles are too little to tell GBK from its neighbours without this hint.
    detector.guess(Some(b"cn"), chardetng::Utf8Detection::Allow)
}

#[cfg(not(feature = "encodings"))]
fn guess(_: &[u8]) -> &'static Encoding {
    encoding_rs::UTF_8
}
