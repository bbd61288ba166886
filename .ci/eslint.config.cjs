const { configs } = require("../target/linters/node_modules/@eslint/js");

const globals = { __dirname: "readonly", console: "readonly", Buffer: "readonly", process: "readonly" };

module.exports = [configs.recommended, { languageOptions: { sourceType: "commonjs", globals } }];
