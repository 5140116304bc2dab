//! Any bits with a right checksum, and any options, give an error or a level that survives a link.
#![no_main]

use tumblewall::Level;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (bits, options) = input.split_at(input.iter().take_while(|&&byte| byte != b'&').count());
    let symbol =
        |&byte| if ALPHABET.contains(&byte) { byte } else { ALPHABET[usize::from(byte % 64)] };
    let mut link = b"#1".to_vec();
    link.extend(bits.iter().map(symbol));
    // Without it, nearly every input would end at the checksum.
    let sum = crc32fast::hash(&link[1..]);
    link.extend((0..6).rev().map(|place| DIGITS[(sum / 62_u32.pow(place) % 62) as usize]));
    link.extend(options);

    for level in tumblewall::read(&link) {
        match level {
            Ok(level) => {
                assert_eq!(level.to_link().parse::<Level>().as_ref(), Ok(&level));
                assert_eq!(level.to_string().parse(), Ok(level));
            }
            Err(error) => assert!(error.line().is_some() && error.help().is_some()),
        }
    }
});
