//! Reads a pipe or a terminal on a thread of its own.
//!
//! A pipe hands over little at a time, and the batch kernel wants thousands of puzzles, so the
//! thread gathers input while the last chunk is solved. It also lets a wait for input time out.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Instant;

const PIECE_BYTES: usize = 64 << 10;
const PIECES_AHEAD: usize = 16;

pub struct Stream {
    pieces: Receiver<io::Result<Vec<u8>>>,
    current: io::Cursor<Vec<u8>>,
    /// A failure that waits until the bytes before it have been read.
    failure: Option<io::Error>,
    deadline: Option<Instant>,
}

impl Stream {
    /// Reading fails with `TimedOut` from `deadline` on.
    pub fn new(
        mut source: impl Read + Send + 'static,
        deadline: Option<Instant>,
    ) -> io::Result<Self> {
        let (sender, pieces) = sync_channel(PIECES_AHEAD);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; PIECE_BYTES];
            loop {
                let piece = match source.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|count| buffer[..count].to_vec()),
                };
                let failed = piece.is_err();
                if sender.send(piece).is_err() || failed {
                    return;
                }
            }
        })?;
        Ok(Self { pieces, current: io::Cursor::default(), failure: None, deadline })
    }

    /// The next piece, or `None` at the end.
    fn wait(&self) -> Option<io::Result<Vec<u8>>> {
        let Some(deadline) = self.deadline else { return self.pieces.recv().ok() };
        match self.pieces.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(piece) => Some(piece),
            Err(RecvTimeoutError::Timeout) => Some(Err(io::ErrorKind::TimedOut.into())),
            Err(RecvTimeoutError::Disconnected) => None,
        }
    }
}

impl Read for Stream {
    /// Waits for the first byte only, and adds whatever else has arrived.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let mut filled = self.current.read(buffer)?;
        while filled < buffer.len() && self.failure.is_none() {
            let next = if filled == 0 { self.wait() } else { self.pieces.try_recv().ok() };
            match next {
                Some(Ok(piece)) => self.current = io::Cursor::new(piece),
                Some(Err(error)) => self.failure = Some(error),
                None => break,
            }
            filled += self.current.read(&mut buffer[filled..])?;
        }
        if filled == 0
            && let Some(failure) = self.failure.take()
        {
            return Err(failure);
        }
        Ok(filled)
    }
}
