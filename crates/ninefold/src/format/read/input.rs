//! The bytes of the input, unpacked if it is a file that is not text.

use std::collections::VecDeque;
use std::io::{self, Read};

use crate::format::codecs::codec::{FileCodec, Unpacker};

/// How many bytes an unpacker is given at a time. They may expand a thousandfold.
const PACKED_BYTES: usize = 4 << 10;

pub(super) struct Input<R> {
    inner: R,
    /// It is `None` for text, and again once the file has ended or failed.
    unpacker: Option<Box<dyn Unpacker>>,
    /// Text that waits to be read, if the input is not text itself.
    unpacked: Option<VecDeque<u8>>,
    /// Why the file could not be read to its end.
    pub fault: Option<String>,
}

impl<R: Read> Input<R> {
    pub fn new(inner: R) -> Self {
        Self { inner, unpacker: None, unpacked: None, fault: None }
    }

    pub fn is_packed(&self) -> bool {
        self.unpacked.is_some()
    }

    /// Reads the input through `codec` from now on, beginning with `start`, which was read already.
    pub fn unpack_with(&mut self, codec: &FileCodec, start: &[u8]) {
        self.unpacked = Some(VecDeque::new());
        match (codec.open)() {
            Ok(unpacker) => self.unpacker = Some(unpacker),
            Err(what) => self.fault = Some(format!("expected text, found {what}")),
        }
        self.unpack(start);
    }

    fn unpack(&mut self, bytes: &[u8]) {
        let (Some(unpacker), Some(unpacked)) = (&mut self.unpacker, &mut self.unpacked) else {
            return;
        };
        let mut text = Vec::new();
        self.fault = unpacker.unpack(bytes, &mut text).err();
        unpacked.extend(text);
        if bytes.is_empty() || self.fault.is_some() {
            self.unpacker = None;
        }
    }

    /// Reads some bytes into `room`, and returns how many; 0 means the end.
    pub fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        while self.unpacker.is_some() && self.unpacked.as_ref().is_some_and(VecDeque::is_empty) {
            let mut packed = [0; PACKED_BYTES];
            let count = read_once(&mut self.inner, &mut packed)?;
            self.unpack(&packed[..count]);
        }
        match &mut self.unpacked {
            Some(text) => text.read(room),
            None => read_once(&mut self.inner, room),
        }
    }
}

fn read_once(source: &mut impl Read, room: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(room) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Doubles each byte, fails at `!`, and marks the end with `$`.
    struct Doubler;

    impl Unpacker for Doubler {
        fn unpack(&mut self, bytes: &[u8], text: &mut Vec<u8>) -> Result<(), String> {
            for &byte in bytes {
                if byte == b'!' {
                    return Err("damaged".into());
                }
                text.extend([byte; 2]);
            }
            text.extend(bytes.is_empty().then_some(b'$'));
            Ok(())
        }
    }

    fn unpacked(start: &str, rest: &str) -> (String, Option<String>) {
        let mut input = Input::new(rest.as_bytes());
        let codec = FileCodec { recognise: |_| true, open: || Ok(Box::new(Doubler)) };
        input.unpack_with(&codec, start.as_bytes());
        let mut text = String::new();
        let mut room = [0; 7];
        while let count @ 1.. = input.read(&mut room).unwrap() {
            text += str::from_utf8(&room[..count]).unwrap();
        }
        (text, input.fault)
    }

    #[test]
    fn an_unpacker_gets_every_byte_and_then_the_end() {
        let expected = format!("aa{}$", "b".repeat(20_000));
        assert_eq!(unpacked("a", &"b".repeat(10_000)), (expected, None));
    }

    #[test]
    fn the_text_before_a_fault_is_read() {
        assert_eq!(unpacked("a", "b!c"), ("aabb".into(), Some("damaged".into())));
    }
}
