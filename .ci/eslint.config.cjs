// The pages' scripts are joined into one script element, so each file names the globals that it
// takes from the others, and those that it gives them.
const { configs } = require("@eslint/js");
const { browser } = require("globals");

module.exports = [
  configs.recommended,
  { languageOptions: { sourceType: "script", globals: browser } },
];
