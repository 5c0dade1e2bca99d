// The page's private additions to the engine, which the package does not export.

export * from "../../../crates/wasm/dist/page.js";
