//! The one progress bar, which whatever else writes to the terminal must make way for.

use std::sync::OnceLock;

use indicatif::ProgressBar;

static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// Creates the bar, hidden at first.
pub fn create() -> &'static ProgressBar {
    BAR.get_or_init(|| ProgressBar::hidden().with_message("0"))
}

/// Removes the bar for good, if there is one.
pub fn clear() {
    if let Some(bar) = BAR.get() {
        bar.finish_and_clear();
    }
}

/// Runs `print` with the bar off the screen.
pub fn hide_during<R>(print: impl FnOnce() -> R) -> R {
    match BAR.get() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}
