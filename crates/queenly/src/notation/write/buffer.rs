//! An output buffer that takes numbers without `fmt`.
//!
//! Invariant: between calls fewer than `FULL` bytes are held, so a short piece always has room.

use std::io::{self, Write};

const FULL: usize = 1 << 16;
const SHORT: usize = 32;

pub(super) struct Buffer<W> {
    out: W,
    bytes: Box<[u8]>,
    held: usize,
}

impl<W: Write> Buffer<W> {
    pub(super) fn new(out: W) -> Buffer<W> {
        Buffer { out, bytes: vec![0; FULL + SHORT].into(), held: 0 }
    }

    /// Adds at most `SHORT` bytes.
    #[inline]
    pub(super) fn put(&mut self, short: &[u8]) -> io::Result<()> {
        self.bytes[self.held..][..short.len()].copy_from_slice(short);
        self.advance(short.len())
    }

    /// Adds a number in decimal.
    #[inline]
    pub(super) fn number(&mut self, number: usize) -> io::Result<()> {
        if number >= 100_000_000 {
            return self.put(number.to_string().as_bytes());
        }
        let digits = eight_digits(number as u64);
        // Leading zeros are the low bytes. The last digit stays, even if it is a zero.
        let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
        let text = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros);
        self.bytes[self.held..][..8].copy_from_slice(&text.to_le_bytes());
        self.advance(8 - zeros)
    }

    #[inline]
    fn advance(&mut self, length: usize) -> io::Result<()> {
        self.held += length;
        if self.held >= FULL { self.drain() } else { Ok(()) }
    }

    #[cold]
    fn drain(&mut self) -> io::Result<()> {
        self.out.write_all(&self.bytes[..std::mem::take(&mut self.held)])
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.out.flush()
    }

    pub(super) fn into_inner(self) -> W {
        self.out
    }
}

/// The eight decimal digits of a number, one a byte, the most significant in the lowest.
///
/// It splits the number by 10,000, then both halves by 100, then all four quarters by 10. Each
/// round is one multiplication by a reciprocal, with the parts side by side in one word.
#[inline]
fn eight_digits(number: u64) -> u64 {
    let halves = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = ((halves * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let quarters = hundreds | (halves - 100 * hundreds) << 16;
    let tens = ((quarters * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (quarters - 10 * tens) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_fmt_writes_them() {
        let halves = (0..10_000).flat_map(|half| [half, half * 10_000, half * 10_001]);
        let numbers: Vec<usize> = halves.chain([100_000_000, usize::MAX]).collect();
        let mut buffer = Buffer::new(Vec::new());
        numbers.iter().for_each(|&number| buffer.number(number).unwrap());
        buffer.flush().unwrap();
        let expected: String = numbers.iter().map(usize::to_string).collect();
        assert_eq!(buffer.into_inner(), expected.as_bytes());
    }
}
