//! Looks among the fonts of this machine for one that can print a book.

use std::path::PathBuf;

use fontdb::{Database, FaceInfo, Source, Stretch, Style, Weight};
use ninefold_print::{Printer, Section};

/// What to add to the report of a missing character: an installed font that would do, or that there
/// is none.
pub fn advice(printer: &Printer, sections: &[Section]) -> String {
    match installed(printer, sections) {
        Some((family, path)) => format!("{family} would do: {}", path.display()),
        None => {
            "no installed font has all that is needed; the Noto fonts cover most scripts".into()
        }
    }
}

fn installed(printer: &Printer, sections: &[Section]) -> Option<(String, PathBuf)> {
    let mut database = Database::new();
    database.load_system_fonts();
    // Of a collection, a printer uses the first font.
    let mut faces = Vec::from_iter(database.faces().filter(|face| face.index == 0));
    faces.sort_by_key(|face| (oddness(face), face.post_script_name.clone()));
    faces.into_iter().find_map(|face| {
        let Source::File(path) = &face.source else { return None };
        let (family, _) = face.families.first()?;
        let check = |file: &[u8], _| printer.clone().font(file.into()).check(sections).is_ok();
        database.with_face_data(face.id, check)?.then(|| (family.clone(), path.clone()))
    })
}

/// A plain sans-serif is least odd, since it suits the built-in font.
fn oddness(face: &FaceInfo) -> impl Ord + use<> {
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.stretch != Stretch::Normal,
        face.monospaced,
        !face.post_script_name.contains("Sans"),
    )
}
