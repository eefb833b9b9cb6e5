import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/", ".cache/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-throw-literal": "error",
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
    },
  },
  { files: ["hosts/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["hosts/site/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["*.mjs", "{bench,tools,tests}/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // These hand functions to the browser.
  { files: ["tests/page/**", "bench/*.mjs"], languageOptions: { globals: globals.browser } },
];
