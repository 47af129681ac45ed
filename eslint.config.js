import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    files: ["benchmarks/**/*.js", "src/paddock/**/*.js", "tests/browser/**/*.js", "tools/**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "module", globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
