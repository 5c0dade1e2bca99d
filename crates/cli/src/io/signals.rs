//! Catches Ctrl-C and its like on each system. If a handler cannot be installed, the signal keeps
//! its default effect, which at worst leaves a temporary file behind.

#[cfg(unix)]
pub use unix::{exit_immediately, handle_on_thread};

#[cfg(unix)]
mod unix {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;
    use signal_hook::iterator::Signals;

    /// True until a thread takes over the handling of signals.
    static EXITS_IMMEDIATELY: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

    /// Makes a signal exit at once, with 128 plus its number as the code.
    pub fn exit_immediately() {
        for signal in [SIGINT, SIGTERM] {
            let condition = EXITS_IMMEDIATELY.clone();
            let _ = flag::register_conditional_shutdown(signal, 128 + signal, condition);
        }
        // With this caught, a file past the size limit is a write error like any other.
        let _ = flag::register(SIGXFSZ, Arc::default());
    }

    /// Starts a thread that calls `handler`, with the exit code, on the first signal.
    pub fn handle_on_thread(handler: fn(i32)) {
        let mut caught = vec![SIGINT, SIGTERM];
        if is_not_ignored(SIGHUP) {
            caught.push(SIGHUP);
        }
        let Ok(mut signals) = Signals::new(caught) else { return };
        let spawned = std::thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                handler(128 + signal);
            }
        });
        EXITS_IMMEDIATELY.store(spawned.is_err(), Ordering::SeqCst);
    }

    /// True unless the signal is ignored, as SIGHUP is under `nohup`, or the system does not say.
    fn is_not_ignored(signal: i32) -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let ignored = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
        ignored.is_some_and(|mask| mask >> (signal - 1) & 1 == 0)
    }
}

/// Has a thread call `handler`, with the exit code, on Ctrl-C.
#[cfg(windows)]
pub fn handle_on_thread(handler: fn(i32)) {
    let _ = ctrlc::set_handler(move || handler(130));
}
