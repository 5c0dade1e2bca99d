//! Every option takes any text or JSON as its value, and any request can be tested for feasibility.
//!
//! Each line of the input is `name=value`, with the names that Python has.
#![no_main]

use ninefold_api::explain::HintOptions;
use ninefold_api::generate::GenerateOptions;
use ninefold_api::grids::GridsOptions;
use ninefold_api::kind::KindOptions;
use ninefold_api::limits::LimitOptions;
use ninefold_api::options::{Options, Value, set_from_object};
use ninefold_api::read::ReadOptions;
use ninefold_api::solve::CountOptions;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (own, kind): (GenerateOptions, KindOptions) = read(text);
    if let Ok(generator) = own.generator(kind.kind(), 0) {
        let _ = generator.check(own.sequence.numbers(1));
    }
    let _ = read::<LimitOptions>(text).budget();
    read::<((GridsOptions, HintOptions), (ReadOptions, CountOptions))>(text);
    #[cfg(feature = "paper")]
    read::<ninefold_api::print::PrintOptions>(text);
});

/// The options that are left after those with bad values are refused.
fn read<O: Options>(text: &str) -> O {
    let mut options = set_from_object(O::default(), text).unwrap_or_default();
    for (name, value) in text.lines().filter_map(|line| line.split_once('=')) {
        let _ = options.set(name, &value.into());
        if let Ok(json) = value.parse::<Value>() {
            let _ = options.set(name, &json);
        }
    }
    options
}
