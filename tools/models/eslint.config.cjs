const { configs } = require("../../target/linters/node_modules/@eslint/js");

// The judge calls what a model defines, and tsc knows which names LeetCode provides.
const rules = {
  "no-undef": "off",
  "no-unused-vars": ["error", { vars: "local", args: "none" }],
  eqeqeq: "error",
  "no-var": "error",
  "prefer-const": ["error", { destructuring: "all" }],
};

module.exports = [configs.recommended, { languageOptions: { sourceType: "script" }, rules }];
