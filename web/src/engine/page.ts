// The page's private additions to the engine, which the package does not export.

export type * from "../../../crates/wasm/dist/board.js";
export * from "../../../crates/wasm/dist/classic.js";
export * from "../../../crates/wasm/dist/names.js";
export * from "../../../crates/wasm/dist/page.js";
