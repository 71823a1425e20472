import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["apps/simurosot/reports/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/reports/browser/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
