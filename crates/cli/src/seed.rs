//! Chooses a run's seed.

use crate::failure::Failure;
use crate::messages::note;

/// The `given` seed, or else a random one, which is reported so that the run can be repeated.
pub fn given_or_random(given: Option<u64>, quiet: bool) -> Result<u64, Failure> {
    if let Some(seed) = given {
        return Ok(seed);
    }
    let seed = getrandom::u64()
        .map_err(|cause| Failure::refused(format!("cannot draw a seed ({cause}); give --seed")))?;
    note(quiet, format_args!("seed {seed}"));
    Ok(seed)
}
