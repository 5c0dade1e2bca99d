//! On Linux, links the command at a fixed address.
//!
//! Otherwise each start patches 7,000 pointers, nearly all of them in the font code, which takes a
//! short run a tenth of its time. `-C relocation-model=pie` in `RUSTFLAGS` keeps the address random.

fn main() {
    let setting = |name| std::env::var(name).unwrap_or_default();
    let is_usual = setting("TARGET").ends_with("-unknown-linux-gnu")
        && !setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static")
        && !setting("CARGO_ENCODED_RUSTFLAGS").contains("relocation-model");
    if is_usual {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
