//! Any bytes give levels that survive being written, or an error with a place, however they arrive.
#![no_main]

use std::borrow::Cow;

use tumblewall::internal::text::{Reader, Target, decode, formats, write};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&settings, bytes)) = input.split_last() else { return };
    let from = formats().nth(usize::from(settings % 32));
    let chunk = 1 + bytes.len() / (1 + usize::from(settings / 32));
    let mut rest = bytes;
    let source = move |buffer: &mut [u8]| {
        let part = rest.split_off(..chunk.min(rest.len()).min(buffer.len())).unwrap();
        buffer[..part.len()].copy_from_slice(part);
        part.len()
    };
    let in_any_encoding = |bytes: &[u8]| decode(bytes, "").into_owned();
    let mut streamed = Reader::streaming(Box::new(source), from).decoding(in_any_encoding);

    for entry in Reader::new(Cow::Borrowed(bytes), from).decoding(in_any_encoding) {
        let twin = streamed.next().unwrap();
        assert_eq!((&entry.level, &entry.lines), (&twin.level, &twin.lines));
        match entry.level {
            Ok(level) => {
                assert_eq!(level.to_string().parse().as_ref(), Ok(&level));
                if let Ok(drawn) = write(&level, Target::Drawn) {
                    assert_eq!(drawn.parse(), Ok(level));
                }
            }
            Err(error) => {
                let text = decode(bytes, "").replace("\r\n", "\n").replace('\r', "\n");
                let line = text.split('\n').nth(error.line().unwrap() - 1).unwrap();
                assert!(error.column().unwrap() <= line.chars().count() + 1);
                assert!(error.help().is_some());
            }
        }
    }
    assert!(streamed.next().is_none());
});
