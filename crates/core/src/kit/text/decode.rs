//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A file's text in any encoding. `locale` is the user's, such as `zh-CN`, or empty.
pub fn decode<'a>(bytes: &'a [u8], locale: &str) -> Cow<'a, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The other lines are no evidence, and the detector is slow.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    // Without this hint, a few characters of GBK pass for another encoding.
    let domain = locale.starts_with("zh").then_some(b"cn".as_slice());
    detector.guess(domain, Utf8Detection::Allow).decode(bytes).0
}

/// Only UTF-8 and marked UTF-16, which need none of the tables that [`decode`] brings along.
pub fn decode_unicode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return String::from_utf8_lossy(rest).into_owned(),
    };
    let units: Vec<_> = bytes[2..].as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}
