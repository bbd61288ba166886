const { configs } = require("@eslint/js");

const globals = { Buffer: "readonly", process: "readonly" };

module.exports = [configs.recommended, { languageOptions: { sourceType: "commonjs", globals } }];
