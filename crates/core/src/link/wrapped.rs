//! Undoes what mail and forums put inside a long link: line breaks, quoting, spaces and unseen marks.

use percent_encoding::percent_decode_str;
use quoted_printable::ParseMode;

/// The text with nothing left but the characters of a code, read in each way that it may have been wrapped.
///
/// There are two ways because an address bar drops line breaks. `=20` may then be a quoted-printable
/// space, or a soft break before the digits `20`. The checksum tells which.
pub(super) fn readings(text: &str) -> [String; 2] {
    let bytes: Vec<u8> = percent_decode_str(text).collect();
    let unquoted = quoted_printable::decode(&bytes, ParseMode::Robust).unwrap_or_default();
    [unquoted, bytes].map(|bytes| bytes.into_iter().filter(is_of_a_code).map(char::from).collect())
}

fn is_of_a_code(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'.'
}
