//! Shows the progress bar on a terminal, once a run turns out to be long.

use std::io::IsTerminal;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{bar, interrupt};

const DELAY: Duration = Duration::from_millis(500);
const WITH_TOTAL: &str = "{spinner} {wide_bar} {percent:>3}%  {msg} done, {eta} left";
const WITHOUT_TOTAL: &str = "{spinner} {msg} done in {elapsed}";

/// Clears the bar when dropped.
pub struct Progress {
    /// `None` if the run is quiet, or standard error is not a terminal.
    bar: Option<&'static ProgressBar>,
}

impl Progress {
    /// `total` gives the position at which the run ends. It is called only if the bar appears.
    pub fn start(quiet: bool, total: impl FnOnce() -> Option<u64> + Send + 'static) -> Self {
        if quiet || !std::io::stderr().is_terminal() {
            return Self { bar: None };
        }
        let bar = bar::create();
        let _ = std::thread::Builder::new().spawn(move || {
            std::thread::sleep(DELAY);
            interrupt::enable_cleanup();
            show(bar, total());
        });
        Self { bar: Some(bar) }
    }

    pub fn update(&self, position: u64, records: u64) {
        if let Some(bar) = self.bar {
            bar.set_position(position);
            bar.set_message(indicatif::HumanCount(records).to_string());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        bar::clear();
    }
}

fn show(bar: &ProgressBar, total: Option<u64>) {
    if bar.is_finished() {
        return;
    }
    let template = if total.is_some() { WITH_TOTAL } else { WITHOUT_TOTAL };
    let Ok(style) = ProgressStyle::with_template(template) else { return };
    bar.set_style(style);
    if let Some(total) = total {
        bar.set_length(total);
    }
    bar.set_draw_target(ProgressDrawTarget::stderr());
    bar.enable_steady_tick(Duration::from_millis(100));
}
