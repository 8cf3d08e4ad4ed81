//! Turning a tile of the endgame table on its side.

use crate::solver::memory::prefetch;

/// Bytes in lines, each `stride` after the one before.
pub struct Lines<Bytes> {
    pub bytes: Bytes,
    pub stride: usize,
}

/// Writes the first `height` lines of `from`, each `width` long, as columns of `to`. Each byte
/// becomes `seeds` less itself, which turns one side's share into the other's.
pub fn transpose(from: Lines<&[u8]>, to: Lines<&mut [u8]>, [height, width]: [usize; 2], seeds: u8) {
    if height < 8 || width < 8 {
        for line in 0..height {
            for column in 0..width {
                to.bytes[column * to.stride + line] =
                    seeds - from.bytes[line * from.stride + column];
            }
        }
        return;
    }
    // The last square overlaps the one before it.
    let squares = |length: usize| (0..length.div_ceil(8)).map(move |at| (8 * at).min(length - 8));
    // The shorter side goes inside, so that each cache line is used up while it is at hand.
    let wide = width > height;
    for outer in squares(width.max(height)) {
        // The processor does not foresee the jumps between the lines of the block.
        let (bytes, stride) =
            if wide { (&*to.bytes, to.stride) } else { (from.bytes, from.stride) };
        for start in (outer + 16..outer + 24).map(|line| line * stride) {
            [start, start + width.min(height) - 1]
                .iter()
                .flat_map(|&at| bytes.get(at))
                .for_each(prefetch);
        }
        for inner in squares(width.min(height)) {
            let (line, column) = if wide { (inner, outer) } else { (outer, inner) };
            let mut square = [[0; 8]; 8];
            for (at, bytes) in square.iter_mut().enumerate() {
                bytes.copy_from_slice(&from.bytes[(line + at) * from.stride + column..][..8]);
            }
            for (at, word) in flip(square.map(u64::from_le_bytes)).into_iter().enumerate() {
                let rest = u64::from_le_bytes([seeds; 8]) - word;
                to.bytes[(column + at) * to.stride + line..][..8]
                    .copy_from_slice(&rest.to_le_bytes());
            }
        }
    }
}

/// Transposes eight words of eight bytes, by swapping ever larger corners.
#[inline(always)]
fn flip(words: [u64; 8]) -> [u64; 8] {
    swap::<4>(swap::<2>(swap::<1>(words, 0x00ff_00ff_00ff_00ff), 0xffff_0000_ffff), 0xffff_ffff)
}

#[inline(always)]
fn swap<const SPAN: usize>(mut words: [u64; 8], low: u64) -> [u64; 8] {
    for pair in 0..4 {
        let at = pair / SPAN * 2 * SPAN + pair % SPAN;
        let difference = (words[at] >> (8 * SPAN) ^ words[at + SPAN]) & low;
        words[at] ^= difference << (8 * SPAN);
        words[at + SPAN] ^= difference;
    }
    words
}
