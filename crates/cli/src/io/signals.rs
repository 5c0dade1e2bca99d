//! How each system tells of Ctrl-C. If it cannot be caught it keeps its usual effect, which only
//! leaves a draft behind.

#[cfg(unix)]
pub use unix::{install, watch};
#[cfg(windows)]
pub use windows::{install, watch};

#[cfg(unix)]
mod unix {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;
    use signal_hook::iterator::Signals;

    static IS_UNWATCHED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

    /// Makes a signal exit at once, with its code.
    pub fn install() {
        for signal in [SIGINT, SIGTERM] {
            let _ = flag::register_conditional_shutdown(signal, 128 + signal, IS_UNWATCHED.clone());
        }
        // With this caught, a file past the size limit is a write error like any other.
        let _ = flag::register(SIGXFSZ, Arc::default());
    }

    /// Has a thread call `end` instead, with the exit code.
    pub fn watch(end: fn(i32)) {
        let hang_up = is_fatal(SIGHUP).then_some(SIGHUP);
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up)) else {
            return;
        };
        let wait = move || signals.forever().take(1).for_each(|signal| end(128 + signal));
        IS_UNWATCHED.store(std::thread::Builder::new().spawn(wait).is_err(), Ordering::SeqCst);
    }

    /// Whether the system says that `signal` is not ignored, as `nohup` has a hang-up be.
    fn is_fatal(signal: i32) -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let ignored = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
        ignored.is_some_and(|mask| mask >> (signal - 1) & 1 == 0)
    }
}

#[cfg(windows)]
mod windows {
    /// Windows has no way to set an exit code without a thread.
    pub fn install() {
        crate::io::interrupt::tidy_first();
    }

    pub fn watch(end: fn(i32)) {
        let _ = ctrlc::set_handler(move || end(130));
    }
}
