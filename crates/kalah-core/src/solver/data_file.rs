//! The format of the solver's data files: a signature, words and a checksum, all big-endian.

/// Why some bytes are not the file that was expected.
pub enum FileError {
    Signature,
    Checksum,
}

pub fn write(signature: u64, words: &[u64]) -> Vec<u8> {
    let words = [&[signature][..], words, &[checksum(signature, words)]].concat();
    words.into_iter().flat_map(u64::to_be_bytes).collect()
}

pub fn read(signature: u64, bytes: &[u8]) -> Result<Vec<u64>, FileError> {
    let bytes = bytes.strip_prefix(&signature.to_be_bytes()).ok_or(FileError::Signature)?;
    let (words, rest) = bytes.as_chunks();
    let mut words: Vec<u64> = words.iter().map(|&word| u64::from_be_bytes(word)).collect();
    if !rest.is_empty() || words.pop() != Some(checksum(signature, &words)) {
        return Err(FileError::Checksum);
    }
    Ok(words)
}

/// Each step is one-to-one, as a signature is odd, so a change to any one word shows.
fn checksum(signature: u64, words: &[u64]) -> u64 {
    let mix = |sum: u64, word: &u64| (sum ^ word).wrapping_mul(signature).rotate_left(29);
    words.iter().fold(signature, mix)
}
