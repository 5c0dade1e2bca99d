//! What an input argument stands for: a file, standard input, or a puzzle typed out.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use ninefold::Puzzle;
use same_file::Handle;

use super::file_kind::is_regular;
use super::stream::Stream;
use crate::failure::Failure;
use crate::options::Options;

/// After `--time-limit`, what is left of a file is answered `gave up`. A pipe may never end, so it
/// is read for only this much longer.
const GRACE_PERIOD: Duration = Duration::from_millis(500);

pub enum Source {
    Stdin,
    Path(PathBuf),
    Typed(String),
}

impl Source {
    pub fn new(argument: &OsStr) -> Result<Self, Failure> {
        let path = Path::new(argument);
        match (path.metadata(), argument.to_str()) {
            (_, Some("-")) => Ok(Self::Stdin),
            // Windows takes any run of dots for the current folder.
            (_, Some(text)) if text.len() >= 16 && text.bytes().all(|byte| byte == b'.') => {
                Ok(Self::Typed(text.into()))
            }
            (Ok(found), _) if found.is_dir() => {
                Err(Failure::read(path.display(), io::Error::other("it is a folder")))
            }
            (Ok(_), _) => Ok(Self::Path(path.into())),
            (Err(_), Some(text)) if looks_typed(text) => Ok(Self::Typed(text.into())),
            (Err(cause), _) => Err(Failure::read(path.display(), cause)),
        }
    }

    /// The file that an option names. `-` is standard input.
    pub fn of_option(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::Path(path.into()) }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "standard input".into(),
            Self::Path(path) => path.display().to_string(),
            Self::Typed(_) => "argument".into(),
        }
    }

    /// Its identity, if it is a regular file.
    pub fn file(&self) -> Option<Handle> {
        let handle = match self {
            Self::Stdin => Handle::stdin().ok()?,
            // A named pipe is not opened, because closing it again would end its writer.
            Self::Path(path) if path.is_file() => Handle::from_path(path).ok()?,
            _ => return None,
        };
        is_regular(handle.as_file()).then_some(handle)
    }

    /// Why it could not be read to its end.
    pub fn failure(&self, cause: io::Error, options: &Options) -> Failure {
        if cause.kind() == io::ErrorKind::TimedOut && options.is_overdue() {
            return Failure::OutOfTime { name: self.name() };
        }
        Failure::read(self.name(), cause)
    }

    pub fn open(&self, options: &Options) -> io::Result<Opened> {
        let (bytes, is_regular_file): (Box<dyn Read + Send>, bool) = match self {
            Self::Typed(text) => {
                let bytes = Box::new(io::Cursor::new(text.clone()));
                return Ok(Opened { bytes, is_regular_file: false });
            }
            Self::Stdin => (Box::new(io::stdin()), self.file().is_some()),
            Self::Path(path) => {
                let file = File::open(path)?;
                let is_regular_file = is_regular(&file);
                (Box::new(file), is_regular_file)
            }
        };
        if is_regular_file {
            return Ok(Opened { bytes, is_regular_file });
        }
        let deadline = options.deadline.map(|deadline| deadline + GRACE_PERIOD);
        Ok(Opened { bytes: Box::new(Stream::new(bytes, deadline)?), is_regular_file })
    }
}

/// A [`Source`] that is ready to be read.
pub struct Opened {
    pub bytes: Box<dyn Read + Send>,
    pub is_regular_file: bool,
}

/// Whether an argument that names no file was meant as a puzzle or a link, even a malformed one.
fn looks_typed(text: &str) -> bool {
    let cells = text.chars().filter(|&c| c.is_numeric() || ".*_-xX$".contains(c)).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !"xX".contains(c)).count();
    ["://", ":k:", "N4I", "\"grid\""].iter().any(|sign| text.contains(sign))
        || text.len() >= 256
        || text.len() >= 16 && text.bytes().all(|it| it.is_ascii_uppercase() || it == b'.')
        || cells >= 81
        || (cells >= 16 && letters * 8 < cells)
        || text.parse::<Puzzle>().is_ok()
}
