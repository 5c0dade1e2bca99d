//! Reads the keys of a plan, and the files that they name.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use ninefold_print::{Alphabet, Cover, Prose, Section};

use super::contents::{Bank, Contents, Planned, Sequence, Supply, Volume};
use super::table::{Field, Place, Source, Table};
use crate::Failure;
use crate::generate::GenerateOptions;
use crate::kind::KindOptions;
use crate::options::{OptionValue, Options, Whole, options};
use crate::print::{Messages, PerPage, PrintOptions, item_of};
use crate::read::ReadOptions;
use crate::reply::MOST_ITEMS;

options! {
    /// What a section may have, whatever its puzzles come from.
    pub struct SectionOptions {
        /// Its name.
        heading: String,
        /// How many puzzles it has.
        count: Whole<1, MOST_ITEMS>,
        /// In place of the book's.
        per_page: PerPage,
        /// In place of the book's.
        marks: bool,
        /// In place of the book's.
        alphabet: Alphabet,
        /// In place of the book's.
        keep_order: bool,
    }
}

/// The keys at the top of a plan that are no options of printing, or that name a file here.
const BOOK_KEYS: [&str; 8] =
    ["messages", "font", "copyright", "front", "back", "earlier", "cover", "section"];

/// What one plan's file says.
pub struct Book {
    pub options: PrintOptions,
    pub font: Option<(PathBuf, Vec<u8>)>,
    pub copyright: Prose,
    pub front: Vec<Prose>,
    pub back: Vec<Prose>,
    pub cover: Option<Cover>,
    pub contents: Contents,
}

/// Reads a plan, and the plans of the earlier volumes that it names.
#[derive(Default)]
pub struct PlanReader {
    pub files: Vec<PathBuf>,
    /// Each has its canonical path.
    pub volumes: Vec<(PathBuf, Volume)>,
    /// The canonical paths of the plans that are being read.
    open: Vec<PathBuf>,
    /// The files of puzzles so far, each with how it was read.
    banks: Vec<((PathBuf, ReadOptions, KindOptions), Bank)>,
    /// The different requests of the sections so far. A sequence's id is its place here.
    requests: Vec<(GenerateOptions, KindOptions)>,
}

pub fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

impl PlanReader {
    pub fn plan(&mut self, path: &Path, overrides: PrintOptions) -> Result<Book, Failure> {
        let text = fs::read_to_string(path).map_err(|cause| {
            Failure::bad_option(format_args!("cannot read {}: {cause}", path.display()))
        })?;
        self.files.push(path.into());
        self.book(Source { path, text: &text }, overrides)
    }

    fn book(&mut self, source: Source<'_>, overrides: PrintOptions) -> Result<Book, Failure> {
        let document = source.parse()?;
        let mut table = Table::new(source, &document);
        let [messages, font, copyright, front, back, earlier, cover, sections] =
            BOOK_KEYS.map(|key| table.take(key));
        let mut options: PrintOptions = table.options()?;
        table.finish()?;
        if let Some(field) = messages {
            let (path, text) = self.text(field)?;
            let refuse = |why| field.fault(format_args!("{}, {why}", path.display()));
            options.messages = Some(Messages::read(&text.into()).map_err(refuse)?);
        }
        let options = overrides.or(options);
        self.open.push(canonical(source.path));
        let mut contents = Contents { sections: Vec::new(), earlier: BTreeSet::new() };
        for field in items(earlier) {
            contents.earlier.extend(self.earlier(field)?);
        }
        self.open.pop();
        for field in items(sections) {
            contents.sections.push(self.section(field, &options)?);
        }
        if contents.sections.is_empty() {
            let name = source.path.display();
            return Err(Failure::bad_option(format_args!("{name}: the plan has no [[section]]")));
        }
        Ok(Book {
            options,
            font: font.map(|field| self.file(field)).transpose()?,
            copyright: copyright.map(|field| self.page(field)).transpose()?.unwrap_or_default(),
            front: items(front).map(|field| self.page(field)).collect::<Result<_, _>>()?,
            back: items(back).map(|field| self.page(field)).collect::<Result<_, _>>()?,
            cover: cover.map(read_cover).transpose()?,
            contents,
        })
    }

    fn file(&mut self, field: Field<'_>) -> Result<(PathBuf, Vec<u8>), Failure> {
        let (path, bytes) = field.file()?;
        self.files.push(path.clone());
        Ok((path, bytes))
    }

    fn text(&mut self, field: Field<'_>) -> Result<(PathBuf, String), Failure> {
        let (path, bytes) = self.file(field)?;
        match String::from_utf8(bytes) {
            Ok(text) => Ok((path, text)),
            Err(_) => Err(field.fault(format_args!("{} is not UTF-8 text", path.display()))),
        }
    }

    fn page(&mut self, field: Field<'_>) -> Result<Prose, Failure> {
        let (path, text) = self.text(field)?;
        let name = path.display();
        match Prose::markdown(&text) {
            Ok(prose) if prose == Prose::default() => {
                Err(field.fault(format_args!("{name} holds no text")))
            }
            Ok(prose) => Ok(prose),
            Err(why) => Err(field.fault(format_args!("{name}, {why}"))),
        }
    }

    /// The puzzles of a file, each with its place. A record without one is a fault.
    fn puzzles(
        &mut self,
        field: Field<'_>,
        options: ReadOptions,
        kind: KindOptions,
    ) -> Result<Bank, Failure> {
        let reading = (field.path()?, options.clone(), kind.clone());
        if let Some((_, bank)) = self.banks.iter().find(|(known, _)| *known == reading) {
            return Ok(bank.clone());
        }
        let (path, bytes) = self.file(field)?;
        let name = path.display();
        let mut puzzles = Vec::new();
        for record in options.reader(&bytes[..], kind.kind()) {
            let record = record.map_err(|why| field.fault(format_args!("{name}: {why}")))?;
            let place = format!("{name}, line {}", record.line());
            let item = item_of(record).map_err(|why| field.fault(format_args!("{name}, {why}")))?;
            puzzles.push((item, place));
        }
        if puzzles.is_empty() {
            return Err(field.fault(format_args!("{name} holds no puzzle")));
        }
        let bank = Bank::from(puzzles);
        self.banks.push((reading, bank.clone()));
        Ok(bank)
    }

    /// The places among `volumes` of the volume that `field` names, and of those that it names.
    fn earlier(&mut self, field: Field<'_>) -> Result<BTreeSet<usize>, Failure> {
        let path = field.path()?;
        let identity = canonical(&path);
        if self.open.contains(&identity) {
            return Err(field.fault(format_args!("{} would come before itself", path.display())));
        }
        if self.volumes.iter().all(|(known, _)| *known != identity) {
            let volume = if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
                let (_, text) = self.text(field)?;
                let source = Source { path: &path, text: &text };
                Volume::Planned(self.book(source, PrintOptions::default())?.contents)
            } else {
                Volume::Listed(self.puzzles(
                    field,
                    ReadOptions::default(),
                    KindOptions::default(),
                )?)
            };
            self.volumes.push((identity.clone(), volume));
        }
        let mut places = BTreeSet::new();
        for (at, (_, volume)) in self.volumes.iter().enumerate().filter(|it| it.1.0 == identity) {
            places.insert(at);
            if let Volume::Planned(contents) = volume {
                places.extend(&contents.earlier);
            }
        }
        Ok(places)
    }

    fn section(&mut self, field: Field<'_>, book: &PrintOptions) -> Result<Planned, Failure> {
        let place = field.place();
        let mut table = field.table()?;
        let own: SectionOptions = table.options()?;
        let [text, file] = ["text", "file"].map(|key| table.take(key));
        let (kind, (mut request, read)): (KindOptions, (GenerateOptions, ReadOptions)) =
            table.options()?;
        finish_below_the_top(table)?;
        let edition = request.criteria.edition.edition.take();
        let count = own.count.map(|count| count.0 as usize);
        let supply = match file {
            Some(_) if request != GenerateOptions::default() => {
                return Err(place.fault(
                    "a section with a file takes no seed, level or other key of `generate`",
                ));
            }
            Some(file) => Supply::File(self.puzzles(file, read, kind)?, count),
            None if read != ReadOptions::default() => {
                return Err(place.fault(
                    "format and symbols describe a file; to print other symbols, give an alphabet",
                ));
            }
            None => {
                request.criteria.edition.edition = edition.or(book.edition.edition);
                self.generated((request, kind), count, &place)?
            }
        };
        let mut section = Section::default()
            .heading(own.heading.as_deref().unwrap_or_default())
            .introduction(text.map(markdown).transpose()?.unwrap_or_default());
        if let Some(per_page) = own.per_page {
            section = section.per_page(per_page.get());
        }
        if let Some(has_marks) = own.marks {
            section = section.marks(has_marks);
        }
        if let Some(alphabet) = own.alphabet {
            section = section.alphabet(alphabet);
        }
        if let Some(keeps_order) = own.keep_order {
            section = section.keep_order(keeps_order);
        }
        if let Some(edition) = edition {
            section = section.edition(edition);
        }
        Ok(Planned { section, supply, place })
    }

    fn generated(
        &mut self,
        request: (GenerateOptions, KindOptions),
        count: Option<usize>,
        place: &Place,
    ) -> Result<Supply, Failure> {
        let (options, kind) = &request;
        // Without a seed, each proof of the book would have other puzzles.
        let (Some(seed), Some(count)) = (options.sequence.seed(), count) else {
            return Err(place.fault("a section needs a file, or a seed and a count"));
        };
        let generator = options.generator(kind.kind(), seed).map_err(|why| place.blame(why))?;
        let numbers = options.sequence.numbers(count as u64);
        generator.check(numbers.clone()).map_err(|why| place.blame(Failure::impossible(why)))?;
        let id = self.requests.iter().position(|known| *known == request).unwrap_or_else(|| {
            self.requests.push(request);
            self.requests.len() - 1
        });
        let sequence = Sequence { id, generator: Box::new(generator), start: numbers.start };
        Ok(Supply::Generated(sequence, count))
    }
}

/// A key that is added at the end of the file falls into its last table, which surprises people.
fn finish_below_the_top(table: Table<'_>) -> Result<(), Failure> {
    let options = PrintOptions::specs().into_iter().map(|spec| spec.name);
    if let Some(field) = options.chain(BOOK_KEYS).find_map(|key| table.stray(key)) {
        return Err(field.fault("this key is the whole book's, so it goes above the first [...]"));
    }
    table.finish()
}

fn items(field: Option<Field<'_>>) -> impl Iterator<Item = Field<'_>> {
    field.into_iter().flat_map(Field::items)
}

fn markdown(field: Field<'_>) -> Result<Prose, Failure> {
    Prose::markdown(&field.read::<String>()?)
        .map_err(|why| field.fault(format_args!("on its {why}")))
}

fn read_cover(field: Field<'_>) -> Result<Cover, Failure> {
    let mut table = field.table()?;
    let [color, text] = ["color", "text"].map(|key| table.take(key));
    finish_below_the_top(table)?;
    let cover = Cover::new().back(text.map(markdown).transpose()?.unwrap_or_default());
    let Some(field) = color else { return Ok(cover) };
    let color: String = field.read()?;
    match channels(&color) {
        Some(channels) => Ok(cover.color(channels)),
        None => {
            Err(field.fault(format_args!("expected a colour such as \"#1d3557\", found {color:?}")))
        }
    }
}

/// The red, green and blue of `#rrggbb` or `#rgb`.
fn channels(color: &str) -> Option<[u8; 3]> {
    let digits = color.strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<u8>>>()?[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| 17 * digit)),
        [r1, r2, g1, g2, b1, b2] => Some([16 * r1 + r2, 16 * g1 + g2, 16 * b1 + b2]),
        _ => None,
    }
}
