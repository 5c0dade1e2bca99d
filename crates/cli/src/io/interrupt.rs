//! Ctrl-C. A thread of its own ends the process, so no search or read has to notice.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::TempPath;

use super::progress;

/// The unfinished output file, which dropping deletes.
static DRAFT: Mutex<Option<TempPath>> = Mutex::new(None);
static WRITING: AtomicBool = AtomicBool::new(false);
static ENDING: AtomicBool = AtomicBool::new(false);
static ASKS_FIRST: AtomicBool = AtomicBool::new(false);
/// The exit code of the signal that has asked the run to end, or 0.
static ASKED: AtomicU8 = AtomicU8::new(0);

/// How long a run that was asked to end has to do so.
const NOTICE: Duration = Duration::from_secs(3);
/// How long a write may take to finish its records. It never does if its reader is stuck.
const PATIENCE_MILLISECONDS: u32 = 500;

/// If signals cannot be caught they keep their usual effect, which only leaves a draft behind.
#[cfg(unix)]
pub fn install() {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ]) else {
        return;
    };
    // With SIGXFSZ caught, a file past the size limit is a write error like any other.
    let _ = std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            end(128 + signal);
        }
    });
}

#[cfg(windows)]
pub fn install() {
    let _ = ctrlc::set_handler(|| end(130));
}

/// From now on Ctrl-C gives the run a moment to notice, and to save what it has.
pub fn ask_first() {
    ASKS_FIRST.store(true, Ordering::SeqCst);
}

/// The exit code, once Ctrl-C has asked the run to end.
pub fn asked() -> Option<u8> {
    Some(ASKED.load(Ordering::Relaxed)).filter(|&code| code != 0)
}

fn end(code: i32) {
    if ASKS_FIRST.load(Ordering::SeqCst) {
        ASKED.store(code as u8, Ordering::SeqCst);
        std::thread::sleep(NOTICE);
    }
    ENDING.store(true, Ordering::SeqCst);
    for _ in (0..PATIENCE_MILLISECONDS).take_while(|_| WRITING.load(Ordering::SeqCst)) {
        std::thread::sleep(Duration::from_millis(1));
    }
    with_draft(|draft| {
        *draft = None;
        // A stuck write to the terminal holds the bar.
        if !WRITING.load(Ordering::SeqCst) {
            progress::clear();
        }
        std::process::exit(code)
    })
}

/// Runs `write` to its end before Ctrl-C takes effect, and not at all afterwards.
pub fn deferred<R>(write: impl FnOnce() -> R) -> R {
    WRITING.store(true, Ordering::SeqCst);
    while ENDING.load(Ordering::SeqCst) {
        WRITING.store(false, Ordering::SeqCst);
        std::thread::park();
    }
    let written = write();
    WRITING.store(false, Ordering::SeqCst);
    written
}

/// Changes the file that Ctrl-C deletes, with Ctrl-C held off meanwhile.
pub fn with_draft<R>(change: impl FnOnce(&mut Option<TempPath>) -> R) -> R {
    change(&mut DRAFT.lock().unwrap_or_else(PoisonError::into_inner))
}
