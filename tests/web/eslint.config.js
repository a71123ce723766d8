import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc finds undefined names in the page's scripts, and running finds them in the tests.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  {
    // They are joined into one script, so each one's top level is there for the others.
    files: ["src/web/page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
