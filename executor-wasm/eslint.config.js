import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["page/app/**"], languageOptions: { globals: globals.browser } },
  { files: ["page/sw.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests hand functions to the browser to run.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
