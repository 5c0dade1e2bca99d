//! Lets a picture stand where text is expected.

use std::io::{self, Cursor, Read};

use ninefold::explain::Game;
use ninefold::format::Status;
use ninefold_vision::{Picture, Scan, ScanError};

use crate::messages::note;

/// A picture within the limit on pixels has a smaller file.
const MOST_BYTES: u64 = 512 << 20;

/// The grids of the picture in `file`, of which there is at least one, if only as an error.
pub fn scan(file: impl Read) -> io::Result<Vec<Result<Scan, ScanError>>> {
    let mut file = file.take(12);
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    if Picture::is_picture(&bytes) {
        file.set_limit(MOST_BYTES);
        file.read_to_end(&mut bytes)?;
    }
    Ok(ninefold_api::scan::grids(&bytes, None))
}

/// Says on standard error why a grid was not read, or what is doubtful in one that was.
pub fn report(name: &str, grids: &[Result<Scan, ScanError>], quiet: bool) {
    for (number, grid) in (1..).zip(grids) {
        let place = if grids.len() > 1 { format!("{name}, grid {number}") } else { name.into() };
        match grid {
            Ok(scan) => {
                for warning in scan.warnings() {
                    note(quiet, format_args!("{place}: {warning}"));
                }
            }
            Err(why) => note(quiet, format_args!("{place}: {why}")),
        }
    }
}

/// Passes text through. For a picture it yields a line for each grid: a puzzle or a saved game.
pub struct PictureAsText<R> {
    source: R,
    name: String,
    quiet: bool,
    /// The output is to be the input's own text, or to replace it.
    must_be_text: bool,
    content: Content,
}

enum Content {
    Unknown,
    Text,
    Scanned(Cursor<String>),
}

impl<R: Read> PictureAsText<R> {
    pub fn new(source: R, name: &str, quiet: bool, must_be_text: bool) -> Self {
        Self { source, name: name.into(), quiet, must_be_text, content: Content::Unknown }
    }
}

impl<R: Read> Read for PictureAsText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.content {
            Content::Text => return self.source.read(buffer),
            Content::Scanned(text) => return text.read(buffer),
            Content::Unknown => {}
        }
        // One read only, since a pipe of text may have no more to give until it is answered.
        let count = self.source.read(buffer)?;
        if !Picture::is_picture(&buffer[..count]) {
            self.content = Content::Text;
            return Ok(count);
        }
        if self.must_be_text {
            return Err(io::Error::other(
                "a picture is read but never written; choose another format and another file",
            ));
        }
        let grids = scan(buffer[..count].chain(&mut self.source))?;
        report(&self.name, &grids, self.quiet);
        self.content = Content::Scanned(Cursor::new(grids.iter().map(line).collect()));
        self.read(buffer)
    }
}

fn line(grid: &Result<Scan, ScanError>) -> String {
    let text = match grid.as_ref().map(Scan::game) {
        Ok(game) if game == Game::new(game.puzzle().clone()) => game.puzzle().to_text(),
        Ok(game) => game.to_json(),
        Err(_) => Status::Unreadable.to_string(),
    };
    text + "\n"
}
