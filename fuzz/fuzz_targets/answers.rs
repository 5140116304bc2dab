//! Any output gets a verdict, and what a judge accepts is right for a person too.
#![no_main]

use tumblewall::Options;
use tumblewall::internal::judge::{Review, Strictness};

const LEVELS: &str =
    "1 4\nX..O\n3 7\nX..T###\n.######\n.#....O\nsplit 1,4 to 3,3 3,6\n1 1 2 1\n11 10\n";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&count, output)) = input.split_last() else { return };
    let output = String::from_utf8_lossy(output);
    let levels: Vec<_> =
        tumblewall::read(LEVELS).flatten().take(1 + usize::from(count % 3)).collect();
    let [lenient, strict] = [Strictness::LENIENT, Strictness::JUDGE].map(|strictness| {
        Review::new(levels.clone(), &output, strictness).finish(&Options::default())
    });
    assert!(!strict.is_faultless() || lenient.is_faultless());
    assert_eq!(lenient.right + lenient.wrong + lenient.missing, levels.len());
});
