//! Where `sudoku print` writes.

use std::fs;
use std::path::{self, Path};

use ninefold_api::print::Target;
use ninefold_print::Figure;

use crate::exit::Exit;
use crate::failure::Failure;
use crate::io::input::Input;
use crate::io::output::Output;
use crate::options::Options;

/// The path that `-o` names, and what it is to get.
pub fn target(options: &Options) -> Result<(&Path, Target), Failure> {
    const CHOICES: &str = "-o FILE.pdf, -o FILE.svg, -o FILE.png or -o FOLDER/";
    let path = match &options.output {
        Some(path) if options.format().is_none() && !options.wants_same() => path,
        Some(_) => {
            return Err(Failure::refused(format!("print takes no --format: give {CHOICES}")));
        }
        None => return Err(Failure::refused(format!("print needs {CHOICES}"))),
    };
    let is_stream = path == Path::new("-") || path.metadata().is_ok_and(|it| !it.is_file());
    let target = if path.to_string_lossy().ends_with(path::is_separator) || path.is_dir() {
        Target::Folder
    } else if has_ending(path, "svg") {
        Target::Svg
    } else if has_ending(path, "png") {
        Target::Png
    } else if has_ending(path, "pdf") || is_stream {
        Target::Pdf
    } else {
        let name = path.display();
        return Err(Failure::refused(format!(
            "cannot tell what to write to {name}: give {CHOICES}"
        )));
    };
    Ok((path, target))
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// Files that are open, so that a bad path is found before the work is done.
pub enum Destination<'a> {
    Pdf { book: Output, cover: Option<Output> },
    Picture(Output),
    Folder(&'a Path),
}

impl<'a> Destination<'a> {
    pub fn open(
        (path, target): (&'a Path, Target),
        cover: Option<&Path>,
        inputs: &[&Input<'_>],
    ) -> Result<Self, Failure> {
        let open = |flag: &str, path| match Output::open_at(Some(path), inputs)? {
            output if output.is_terminal() => {
                Err(Failure::refused("a PDF cannot be shown on a terminal: give -o FILE.pdf"))
            }
            output if output.replaces_input() => Err(Failure::refused(format!(
                "{flag} would replace {}, which is read",
                output.name()
            ))),
            output => Ok(output),
        };
        match target {
            Target::Folder => return Ok(Self::Folder(path)),
            Target::Svg | Target::Png => return open("-o", path).map(Self::Picture),
            Target::Pdf => {}
        }
        if cover.is_some_and(|cover| !has_ending(cover, "pdf")) {
            return Err(Failure::refused("a cover is a PDF: give --cover FILE.pdf"));
        }
        let book = open("-o", path)?;
        let cover = cover.map(|cover| open("--cover", cover)).transpose()?;
        if cover.as_ref().is_some_and(|cover| cover.collides_with(&book)) {
            return Err(Failure::refused("the book and its cover need a file each"));
        }
        Ok(Self::Pdf { book, cover })
    }
}

pub fn write(mut output: Output, bytes: &[u8]) -> Result<(), Failure> {
    output.write(bytes)?;
    output.finish(Exit::Answered).map(drop)
}

pub fn write_folder(
    folder: &Path,
    figures: &[Figure<impl AsRef<[u8]>>],
    ending: &str,
) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|cause| Failure::write(folder.display(), cause))?;
    let digits = figures.len().to_string().len().max(3);
    for (figure, number) in figures.iter().zip(1..) {
        for (kind, picture) in
            [("puzzle", Some(&figure.puzzle)), ("answer", figure.answer.as_ref())]
        {
            if let Some(picture) = picture {
                let path = folder.join(format!("{kind}-{number:0digits$}.{ending}"));
                write(Output::open_at(Some(&path), &[])?, picture.as_ref())?;
            }
        }
    }
    Ok(())
}
