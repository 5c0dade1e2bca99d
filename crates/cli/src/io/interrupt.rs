//! Ctrl-C, and other ends that come from outside the run. No search or read has to notice them.
//!
//! At first a signal ends the process on the spot. Once there is something to tidy, a thread waits
//! for signals instead. It costs a short run a tenth of its time, so it starts no sooner.

use std::io::Write;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;

use tempfile::TempPath;

use super::{progress, signals};
use crate::report::Exit;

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

/// From now on a signal leaves no draft, progress bar or half of a record behind.
pub fn tidy_first() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| signals::watch(end));
}

/// From now on Ctrl-C gives the run a moment to notice, and to save what it has.
pub fn ask_first() {
    ASKS_FIRST.store(true, Ordering::SeqCst);
    tidy_first();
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

/// Ends the run from anywhere, even inside the allocator: it does not wait for the draft's lock,
/// which this very thread may hold.
#[cold]
pub fn fail(message: &str) -> ! {
    if ENDING.swap(true, Ordering::SeqCst) {
        // Another thread is at it, unless this is its own second failure.
        std::thread::sleep(NOTICE);
    } else {
        let _ = std::io::stderr().write_all(message.as_bytes());
        if let Ok(mut draft) = DRAFT.try_lock() {
            *draft = None;
        }
    }
    std::process::exit(Exit::Error as i32)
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
    tidy_first();
    change(&mut DRAFT.lock().unwrap_or_else(PoisonError::into_inner))
}
