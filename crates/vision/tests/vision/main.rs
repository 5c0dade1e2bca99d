//! Reading pictures, from their bytes to the game.

mod conformance;
mod labels;
mod pixels;
mod reading;
mod refusing;
mod themes;
