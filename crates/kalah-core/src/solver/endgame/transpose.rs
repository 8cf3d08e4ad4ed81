//! Turning a tile of the endgame table on its side.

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
fn flip(mut words: [u64; 8]) -> [u64; 8] {
    for (span, low) in [(1, 0x00ff_00ff_00ff_00ff), (2, 0x0000_ffff_0000_ffff), (4, 0xffff_ffff)] {
        for at in 0..8 {
            if at & span == 0 {
                let difference = (words[at] >> (8 * span) ^ words[at + span]) & low;
                words[at] ^= difference << (8 * span);
                words[at + span] ^= difference;
            }
        }
    }
    words
}
