//! Eight bytes as eleven letters and digits. Whole-number base 62 would be quadratic.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub(super) const BLOCK_BYTES: usize = 8;
pub(super) const BLOCK_CHARS: usize = 11;

/// The last block is padded with zero bytes.
pub(super) fn encode(bytes: &[u8], text: &mut String) {
    for chunk in bytes.chunks(BLOCK_BYTES) {
        let mut block = [0; BLOCK_BYTES];
        block[..chunk.len()].copy_from_slice(chunk);
        let mut number = u64::from_le_bytes(block);
        for _ in 0..BLOCK_CHARS {
            text.push(DIGITS[(number % 62) as usize].into());
            number /= 62;
        }
    }
}

/// `None` if a block holds a foreign character or more than 64 bits.
pub(super) fn decode(text: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len());
    for block in text.chunks_exact(BLOCK_CHARS) {
        let number = block.iter().rev().try_fold(0_u64, |number, character| {
            let digit = DIGITS.iter().position(|digit| digit == character)?;
            number.checked_mul(62)?.checked_add(digit as u64)
        })?;
        bytes.extend(number.to_le_bytes());
    }
    Some(bytes)
}
