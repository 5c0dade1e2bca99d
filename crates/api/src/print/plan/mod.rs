//! A book's plan: a TOML file with the options of printing, the publisher's pages, and sections.

mod contents;
mod reader;
mod table;

use std::path::{Path, PathBuf};

use ninefold::Budget;
use ninefold_print::{Printer, Prose, Section};

pub use self::contents::Gathered;
use self::contents::Volume;
use self::reader::{Book, PlanReader, canonical};
use super::{PrintOptions, Target};
use crate::Failure;

/// A plan whose keys are all right, and whose files have all been read.
pub struct Plan {
    book: Book,
    /// The earlier volumes, each after those that it names.
    volumes: Vec<Volume>,
    files: Vec<PathBuf>,
}

impl Plan {
    /// Reads the plan at `path`, with `overrides` in place of its own options. The files that it
    /// names are looked for from its folder.
    pub fn read(path: &Path, overrides: PrintOptions) -> Result<Self, Failure> {
        let mut reader = PlanReader::default();
        let book = reader.plan(path, overrides)?;
        let volumes = reader.volumes.into_iter().map(|(_, volume)| volume).collect();
        Ok(Self { book, volumes, files: reader.files })
    }

    /// Fails if one of the `outputs` is a file that was read, or the plan itself.
    pub fn refuse_to_replace<'a>(
        &self,
        outputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<(), Failure> {
        for output in outputs {
            let place = canonical(output);
            if output.is_file() && self.files.iter().any(|file| canonical(file) == place) {
                let why = format!("cannot write to {}, which the plan reads", output.display());
                return Err(Failure::bad_option(why));
            }
        }
        Ok(())
    }

    /// The file of the plan's font.
    pub fn font(&self) -> Option<&Path> {
        Some(&self.book.font.as_ref()?.0)
    }

    /// Whether the plan describes a cover.
    pub fn has_cover(&self) -> bool {
        self.book.cover.is_some()
    }

    /// A printer with the plan's options, font and pages.
    pub fn printer(&self, wants_cover: bool) -> Result<Printer, Failure> {
        let Book { options, font, copyright, front, back, cover, .. } = &self.book;
        let mut options = options.clone();
        let is_book = *options.book.get_or_insert(true);
        if !is_book && (wants_cover || *copyright != Prose::default()) {
            return Err(Failure::bad_option("only a book has a cover or a copyright page"));
        }
        let mut printer = options.printer(Target::Pdf)?.copyright(copyright.clone());
        for page in front {
            printer = printer.front_page(page.clone());
        }
        for page in back {
            printer = printer.back_page(page.clone());
        }
        if let Some((_, file)) = font {
            printer = printer.font(file.clone());
        }
        Ok(if wants_cover { printer.cover(cover.clone().unwrap_or_default()) } else { printer })
    }

    /// The sections without their puzzles, for [`Printer::check`].
    pub fn outline(&self) -> Vec<Section> {
        self.book.contents.sections.iter().map(|planned| planned.section.clone()).collect()
    }

    /// Makes and chooses the puzzles. `threads` may be 0, for one a core.
    pub fn gather(&self, budget: &Budget, threads: usize) -> Result<Gathered, Failure> {
        contents::gather(&self.book.contents, &self.volumes, budget, threads)
    }
}
