//! The checksum of a link: CRC-32, written so that it ends in a letter or digit.

pub const LENGTH: usize = 6;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub fn of(bytes: &[u8]) -> String {
    let sum = crc32(bytes);
    let digit = |place| char::from(DIGITS[(sum / 62_u32.pow(place) % 62) as usize]);
    (0..LENGTH as u32).rev().map(digit).collect()
}

/// Bit by bit, because a library's tables would add kilobytes to every embed.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |sum: u32, _| (sum >> 1) ^ (0xEDB8_8320 * (sum & 1));
    !bytes.iter().fold(!0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte), shift))
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_the_crc_of_zip_and_png() {
        assert_eq!(super::crc32(b"123456789"), 0xCBF4_3926);
    }
}
