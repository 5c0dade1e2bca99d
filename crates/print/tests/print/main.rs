//! The crate, through its public interface. The command's tests read the PDF files back.

mod drawing;
#[cfg(feature = "pdf")]
mod figures;
#[cfg(feature = "pdf")]
mod languages;
#[cfg(feature = "markdown")]
mod markdown;
#[cfg(feature = "pdf")]
mod printer;
mod samples;
