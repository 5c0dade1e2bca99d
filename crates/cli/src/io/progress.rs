//! The progress bar, which appears on a terminal once a run turns out to be long.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::interrupt;

const DELAY: Duration = Duration::from_millis(500);
const WITH_TOTAL: &str = "{spinner} {wide_bar} {percent:>3}%  {msg} done, {eta} left";
const WITHOUT_TOTAL: &str = "{spinner} {msg} done in {elapsed}";

static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// Clears the bar when dropped.
pub struct Progress(());

impl Progress {
    /// `total` gives the position at which the run ends. It is asked only if the bar appears.
    pub fn start(quiet: bool, total: impl FnOnce() -> Option<u64> + Send + 'static) -> Self {
        if !quiet && std::io::stderr().is_terminal() {
            let bar = BAR.get_or_init(|| ProgressBar::hidden().with_message("0"));
            let _ = std::thread::Builder::new().spawn(move || {
                std::thread::sleep(DELAY);
                interrupt::tidy_first();
                show(bar, total());
            });
        }
        Self(())
    }

    pub fn update(&self, position: u64, records: u64) {
        if let Some(bar) = BAR.get() {
            bar.set_position(position);
            bar.set_message(indicatif::HumanCount(records).to_string());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        clear();
    }
}

fn show(bar: &ProgressBar, total: Option<u64>) {
    let template = if total.is_some() { WITH_TOTAL } else { WITHOUT_TOTAL };
    if let (Ok(style), false) = (ProgressStyle::with_template(template), bar.is_finished()) {
        bar.set_style(style);
        total.into_iter().for_each(|total| bar.set_length(total));
        bar.set_draw_target(ProgressDrawTarget::stderr());
        bar.enable_steady_tick(Duration::from_millis(100));
    }
}

pub fn clear() {
    if let Some(bar) = BAR.get() {
        bar.finish_and_clear();
    }
}

/// Runs `print` with the bar out of the way.
pub fn hidden<R>(print: impl FnOnce() -> R) -> R {
    match BAR.get() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}
