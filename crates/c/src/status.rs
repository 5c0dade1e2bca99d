//! Statuses and their messages, and the guard that every call runs in.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use ninefold_api::status::{Code, Unanswered};
use ninefold_api::{Cause, Failure};

/// 0 is success. Above 0, the call worked but the puzzle has no such answer. Below 0, the call failed.
/// Later versions may add statuses of either sign.
pub type NinefoldStatus = i32;

/// Success. For a puzzle that is solved or rated, it has exactly one solution.
pub const NINEFOLD_OK: NinefoldStatus = 0;
/// The puzzle has no solution.
pub const NINEFOLD_NO_SOLUTION: NinefoldStatus = 1;
/// The puzzle has several solutions.
pub const NINEFOLD_NOT_UNIQUE: NinefoldStatus = 2;
/// The time ran out, or the call was cancelled.
pub const NINEFOLD_GAVE_UP: NinefoldStatus = 3;
/// The operation does not apply to this kind of puzzle.
pub const NINEFOLD_UNSUPPORTED: NinefoldStatus = 5;
/// A null pointer, a bad length or digit, or a wrong option.
pub const NINEFOLD_BAD_ARGUMENT: NinefoldStatus = -1;
/// The text is not a puzzle or a game.
pub const NINEFOLD_UNREADABLE: NinefoldStatus = -2;
/// The options are well formed, but nothing can meet them.
pub const NINEFOLD_IMPOSSIBLE: NinefoldStatus = -3;
/// A fault of the library or the system. Please report it.
pub const NINEFOLD_INTERNAL_ERROR: NinefoldStatus = -4;

thread_local!(static MESSAGE: RefCell<CString> = RefCell::default());

/// Why this thread's latest call did not return `NINEFOLD_OK`, in English. Do not free it. It lasts
/// until the thread's next call that returns another status than that.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_message() -> *const c_char {
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// A status other than [`NINEFOLD_OK`].
pub(crate) struct Fault {
    status: NinefoldStatus,
    pub message: String,
}

impl Fault {
    pub fn new(status: NinefoldStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    pub fn bad_argument(message: impl Display) -> Self {
        Self::new(NINEFOLD_BAD_ARGUMENT, message)
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        let status = match failure.cause {
            Cause::WrongType | Cause::BadOption => NINEFOLD_BAD_ARGUMENT,
            Cause::Unreadable(_) => NINEFOLD_UNREADABLE,
            Cause::Impossible => NINEFOLD_IMPOSSIBLE,
            Cause::Unsupported => NINEFOLD_UNSUPPORTED,
            Cause::GaveUp => NINEFOLD_GAVE_UP,
        };
        Self::new(status, failure)
    }
}

/// The status of a puzzle that got no answer.
pub(crate) fn status_of(reason: &impl Unanswered) -> NinefoldStatus {
    Code::of(reason) as NinefoldStatus
}

/// A puzzle's status as the result of a call for that puzzle alone.
pub(crate) fn as_result(status: NinefoldStatus) -> Result<(), Fault> {
    let message = match status {
        NINEFOLD_OK => return Ok(()),
        NINEFOLD_NO_SOLUTION => "the puzzle has no solution",
        NINEFOLD_NOT_UNIQUE => "the puzzle has several solutions",
        NINEFOLD_GAVE_UP => "gave up: the time ran out, or the call was cancelled",
        NINEFOLD_UNSUPPORTED => "the operation does not apply to this kind of puzzle",
        _ => "the puzzle has no answer",
    };
    Err(Fault::new(status, message))
}

/// Runs a call, and keeps its message. A panic ends here.
#[inline]
pub(crate) fn guard(call: impl FnOnce() -> Result<(), Fault>) -> NinefoldStatus {
    let fault = match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(())) => return NINEFOLD_OK,
        Ok(Err(fault)) => fault,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
            Fault::new(NINEFOLD_INTERNAL_ERROR, format_args!("internal error: {text}"))
        }
    };
    let message = CString::new(fault.message.replace('\0', "\\0")).unwrap_or_default();
    // A thread that is ending has no place for a message.
    _ = MESSAGE.try_with(|kept| kept.replace(message));
    fault.status
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("cell {} is\0odd", 3)), NINEFOLD_INTERNAL_ERROR);
        MESSAGE.with_borrow(|kept| assert_eq!(**kept, *c"internal error: cell 3 is\\0odd"));
    }

    #[test]
    fn statuses_are_the_request_layers_codes() {
        let codes = [Code::Ok, Code::NoSolution, Code::NotUnique, Code::GaveUp, Code::Unsupported];
        let statuses = [
            NINEFOLD_OK,
            NINEFOLD_NO_SOLUTION,
            NINEFOLD_NOT_UNIQUE,
            NINEFOLD_GAVE_UP,
            NINEFOLD_UNSUPPORTED,
        ];
        assert_eq!(codes.map(|code| code as NinefoldStatus), statuses);
    }
}
