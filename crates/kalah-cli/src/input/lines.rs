//! Numbered lines of text, from a stream of bytes.

use std::{
    io::{self, BufReader, Bytes, Read},
    mem,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use kalah_core::notation::MAX_TEXT_BYTES;

use super::BadInput;

pub struct Lines<R> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    number: u64,
    after_return: bool,
    /// The line in hand has been refused before its end.
    skipping: bool,
}

impl<R: Read> Lines<R> {
    /// Reads UTF-8, or UTF-16 that starts with a byte-order mark.
    pub fn new(stream: R) -> Lines<R> {
        let text = DecodeReaderBytesBuilder::new().build(stream);
        let bytes = BufReader::new(text).bytes();
        Lines { bytes, number: 0, after_return: false, skipping: false }
    }

    /// What is left, or this many bytes of it.
    pub fn rest(self, limit: usize) -> io::Result<String> {
        let bytes: Vec<u8> = self.bytes.take(limit).collect::<io::Result<_>>()?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The next line and its number. It ends at LF, CR or both, and nothing is read beyond.
    pub fn next(&mut self) -> io::Result<Option<(u64, Result<String, BadInput>)>> {
        self.number += 1;
        let mut line = Vec::new();
        loop {
            let Some(byte) = self.bytes.next().transpose()? else {
                return Ok((!line.is_empty()).then(|| (self.number, text(&line))));
            };
            let after_return = mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                _ if self.skipping => self.skipping = !b"\r\n".contains(&byte),
                b'\r' | b'\n' => return Ok(Some((self.number, text(&line)))),
                _ if line.len() < MAX_TEXT_BYTES => line.push(byte),
                _ => {
                    self.skipping = true;
                    let cause = BadInput(format!("longer than {MAX_TEXT_BYTES} bytes"));
                    return Ok(Some((self.number, Err(cause))));
                }
            }
        }
    }
}

fn text(line: &[u8]) -> Result<String, BadInput> {
    match line.contains(&0) {
        true => Err(BadInput("not text in UTF-8, or in UTF-16 with a byte-order mark".into())),
        false => Ok(String::from_utf8_lossy(line).into_owned()),
    }
}
