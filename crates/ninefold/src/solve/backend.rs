use std::fmt;
use std::str::FromStr;

use ninefold_kernel::{InstructionSet, Kernel, Stopped};

use crate::GaveUp;
use crate::budget::Meter;

/// An instruction set that this processor can search with. All give the same answers.
///
/// ```
/// use ninefold::Backend;
///
/// let portable: Backend = "portable".parse()?;
/// assert!(Backend::available().any(|backend| backend == portable));
/// # Ok::<(), ninefold::BackendError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(pub(super) Kernel);

const NAMES: [(&str, InstructionSet); 5] = [
    ("avx512", InstructionSet::Avx512),
    ("avx2", InstructionSet::Avx2),
    ("neon", InstructionSet::Neon),
    ("simd128", InstructionSet::Simd128),
    ("portable", InstructionSet::Portable),
];

/// Why a name gives no [`Backend`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackendError {
    /// No back end has the name.
    #[error("expected auto, avx512, avx2, neon or portable")]
    Unknown,
    /// This processor lacks the instructions.
    #[error("this processor cannot run it; it has {}", available_names())]
    Unsupported,
}

fn available_names() -> String {
    Backend::available().map(Backend::name).collect::<Vec<_>>().join(", ")
}

impl Backend {
    /// Every back end that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Kernel::available().map(Self)
    }

    /// The name that `parse` takes: `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        let named = NAMES.iter().find(|(_, set)| *set == self.0.instruction_set());
        named.map_or("portable", |(name, _)| name)
    }

    /// Sets each byte of `out` to the entry of `table` that the same byte of `symbols` names.
    pub(crate) fn translate(self, symbols: &[u8], table: &[u8; 16], out: &mut [u8]) {
        self.0.translate(symbols, table, out);
    }
}

impl Default for Backend {
    /// The fastest.
    fn default() -> Self {
        Self(Kernel::fastest())
    }
}

impl FromStr for Backend {
    type Err = BackendError;

    /// Takes a [`name`](Self::name), or `auto` for the fastest.
    fn from_str(name: &str) -> Result<Self, BackendError> {
        if name.eq_ignore_ascii_case("auto") {
            return Ok(Self::default());
        }
        let named = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let (_, set) = named.ok_or(BackendError::Unknown)?;
        Kernel::new(*set).map(Self).ok_or(BackendError::Unsupported)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The poll that a kernel takes: it charges the guesses to `meter`, and stops when that runs out.
pub(super) fn charge(meter: &mut Meter<'_>) -> impl FnMut(u64) -> Result<(), Stopped> {
    |guesses| meter.spend(guesses).map_err(|GaveUp| Stopped)
}
