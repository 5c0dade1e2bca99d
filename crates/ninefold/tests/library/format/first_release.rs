//! Files are read, and written again, as the first release did.
//!
//! Each file in `data/readings` has beside it what [`describe`] gave with that release's library.

use std::fs;
use std::path::Path;

use super::reading::describe;

#[test]
fn samples_read_as_they_did() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/readings");
    let mut count = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let expected = entry.unwrap().path();
        if expected.extension().is_some_and(|it| it == "reading") {
            let found = describe(&fs::read(expected.with_extension("")).unwrap());
            assert_eq!(found, fs::read_to_string(&expected).unwrap(), "{}", expected.display());
            count += 1;
        }
    }
    assert!(count >= 30, "{count}");
}
