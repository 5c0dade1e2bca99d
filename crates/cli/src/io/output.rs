//! Where answers go. A file is written beside its place, and moved there only once it is whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ninefold::format::{Format, Reader};
use same_file::Handle;

use super::file_kind::{is_regular, is_special};
use super::input::Input;
use super::{interrupt, progress};
use crate::failure::Failure;
use crate::options::Options;
use crate::report::{Exit, say};

/// A pipe takes this many bytes all at once or not at all.
const ATOMIC_WRITE: usize = 512;
/// Nobody interrupts a run this short.
const MOMENT: Duration = Duration::from_millis(20);

pub struct Output {
    name: String,
    sink: Sink,
    is_terminal: bool,
    replaced_table: Option<Format>,
    /// Until then, a write of any size is too quick for Ctrl-C to matter.
    quick_until: Option<Instant>,
}

enum Sink {
    Stdout,
    /// A pipe or a device.
    InPlace(File),
    Replacing(Replacement),
}

/// A draft that will take the place of `target`. Dropping it, or Ctrl-C, deletes it.
struct Replacement {
    draft: File,
    target: PathBuf,
    target_is_input: bool,
}

impl Output {
    /// Opens `-o` or standard output, minding that it may be one of `inputs`.
    pub fn open(options: &Options, inputs: &[&Input<'_>]) -> Result<Self, Failure> {
        let is_input = |file: &Handle| inputs.iter().any(|input| input.includes(file));
        let stdout = Handle::stdout().ok();
        let Some(path) = options.output.as_deref().filter(|&path| path != Path::new("-")) else {
            if stdout.as_ref().is_some_and(is_input) {
                return Err(Failure::refused(
                    "standard output is also an input; use -o to replace a file",
                ));
            }
            let is_terminal = io::stdout().is_terminal();
            let is_file = stdout.is_some_and(|it| is_regular(it.as_file()));
            let (name, quick_until) =
                ("standard output".into(), is_file.then(|| Instant::now() + MOMENT));
            return Ok(Self {
                name,
                sink: Sink::Stdout,
                is_terminal,
                replaced_table: None,
                quick_until,
            });
        };
        let name = path.display().to_string();
        let existing = path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let target_is_input = existing.as_ref().is_some_and(is_input);
        let sink = if existing.is_some() && existing == stdout && !target_is_input {
            // As with /dev/stdout: replacing it would leave the shell with a deleted file.
            Ok(Sink::Stdout)
        } else if is_special(path) {
            OpenOptions::new().write(true).open(path).map(Sink::InPlace)
        } else {
            Replacement::new(path, target_is_input).map(Sink::Replacing)
        };
        Ok(Self {
            sink: sink.map_err(|cause| Failure::write(&name, cause))?,
            name,
            is_terminal: false,
            replaced_table: target_is_input.then(|| table_format(path)).flatten(),
            quick_until: None,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Writes whole records at once.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        if bytes.len() > ATOMIC_WRITE && self.quick_until.is_none_or(|end| Instant::now() > end) {
            interrupt::tidy_first();
        }
        let mut write = || match &mut self.sink {
            Sink::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Sink::InPlace(file) | Sink::Replacing(Replacement { draft: file, .. }) => {
                file.write_all(bytes)
            }
        };
        let written =
            interrupt::deferred(
                || if self.is_terminal { progress::hidden(write) } else { write() },
            );
        written.map_err(|cause| Failure::write(&self.name, cause))
    }

    /// Writes what `fill` appends.
    pub fn write_with(&mut self, fill: impl FnOnce(&mut Vec<u8>)) -> Result<(), Failure> {
        let mut bytes = Vec::new();
        fill(&mut bytes);
        self.write(&bytes)
    }

    /// Puts a file in its place, unless that would swap an input for answers with gaps.
    pub fn finish(self, exit: Exit) -> Result<Exit, Failure> {
        match self.sink {
            Sink::Replacing(Replacement { target_is_input: true, .. })
                if exit != Exit::Answered =>
            {
                say(format_args!(
                    "{} is left as it was: not every record in it was answered",
                    self.name
                ));
            }
            Sink::Replacing(replacement) => {
                replacement.commit().map_err(|cause| Failure::write(&self.name, cause))?;
            }
            Sink::Stdout | Sink::InPlace(_) => {}
        }
        Ok(exit)
    }

    pub fn replaces_input(&self) -> bool {
        matches!(self.sink, Sink::Replacing(Replacement { target_is_input: true, .. }))
    }

    /// CSV or JSONL, if the input that is replaced is that. It should stay what its name says.
    pub fn replaced_table(&self) -> Option<Format> {
        self.replaced_table
    }

    /// Finishes a run that was stopped after `records` records. They do not replace an old file, but
    /// are kept beside it under a new name.
    pub fn finish_short(mut self, records: u64) -> Result<Exit, Failure> {
        if let Sink::Replacing(Replacement { target, .. }) = &mut self.sink
            && target.metadata().is_ok_and(|old| old.len() > 0)
        {
            if records == 0 {
                return Ok(Exit::Unanswered);
            }
            let endings = (2..).map(|number| format!(".partial{number}"));
            let names = std::iter::once(".partial".to_owned()).chain(endings).map(|ending| {
                let mut name = target.clone().into_os_string();
                name.push(ending);
                PathBuf::from(name)
            });
            *target = { names }.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
            let (old, new) = (&self.name, target.display());
            say(format_args!("{old} is left as it was; what was made is in {new}"));
        }
        self.finish(Exit::Unanswered)
    }
}

/// Refuses an `-o` that would replace `file`, which `flag` names for the run to consult.
pub fn spare(options: &Options, flag: &str, file: impl AsRef<Path>) -> Result<(), Failure> {
    let (file, output) = (file.as_ref(), options.output.as_deref());
    let is_same = |output: &Path| same_file::is_same_file(output, file).unwrap_or(false);
    if file.is_file() && output.is_some_and(|output| output.is_file() && is_same(output)) {
        let name = file.display();
        return Err(Failure::refused(format!("-o would replace {name}, which {flag} reads")));
    }
    Ok(())
}

fn table_format(path: &Path) -> Option<Format> {
    let mut reader = Reader::new(File::open(path).ok()?);
    reader.next();
    reader.found_format().filter(|format| matches!(format, Format::Csv | Format::Jsonl))
}

/// Where `path` leads, so that a link is written through and not replaced.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

impl Replacement {
    fn new(path: &Path, target_is_input: bool) -> io::Result<Self> {
        let target = behind_links(path)?;
        // A rename asks only for the folder's permission, so the file's own is tested here.
        let old = match OpenOptions::new().write(true).open(&target) {
            Ok(old) => Some(old.metadata()?.permissions()),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
            Err(cause) => return Err(cause),
        };
        let draft = interrupt::with_draft(|slot| {
            let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
            let folder = target.parent().unwrap_or(&target);
            let draft = tempfile::Builder::new()
                .prefix(".sudoku-")
                .suffix(".part")
                .make_in(folder, create)
                .map_err(|cause| match cause.kind() {
                    io::ErrorKind::PermissionDenied => io::Error::other(format!(
                        "the folder {} takes no new file",
                        folder.display()
                    )),
                    _ => cause,
                })?;
            let (file, path) = draft.into_parts();
            *slot = Some(path);
            io::Result::Ok(file)
        })?;
        let replacement = Self { draft, target, target_is_input };
        // Some file systems have no permissions to keep.
        let _ = old.map(|permissions| replacement.draft.set_permissions(permissions));
        Ok(replacement)
    }

    fn commit(self) -> io::Result<()> {
        // Other files can be made again after a power cut. The user's only copy cannot.
        if self.target_is_input {
            self.draft.sync_all()?;
        }
        interrupt::with_draft(|slot| {
            let Some(mut draft) = slot.take() else { return Ok(()) };
            // Unlike `persist`, on Windows too this replaces a file that is our standard input.
            fs::rename(&draft, &self.target).map(|()| draft.disable_cleanup(true))
        })
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        interrupt::with_draft(|slot| *slot = None);
    }
}
