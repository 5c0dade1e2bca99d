//! Tells files on a disk from pipes and devices.

use std::fs::File;
use std::path::{Component, Path, Prefix};

#[cfg(not(windows))]
pub fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|found| found.is_file())
}

/// On Windows a pipe's metadata may claim that it is a file, so this asks for its type instead.
#[cfg(windows)]
pub fn is_regular(file: &File) -> bool {
    winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk())
}

/// Whether something other than a regular file has this name. Windows has no metadata for `NUL`.
pub fn is_special(path: &Path) -> bool {
    let is_device = |part: Component<'_>| match part {
        Component::Prefix(prefix) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    };
    path.metadata().is_ok_and(|found| !found.is_file())
        || std::path::absolute(path).is_ok_and(|whole| whole.components().any(is_device))
}
