// Run from the repository's root, so that it also reaches the npm package in crates/wasm.

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist/", "**/generated/", "**/test-results/"]),
  js.configs.recommended,
  { languageOptions: { globals: { process: "readonly", URL: "readonly" } } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  // These programs are never edited, so they go on using whatever a later release deprecates.
  { files: ["compat/**/*.ts"], rules: { "@typescript-eslint/no-deprecated": "off" } },
);
