// Stands in for string-width in the bundles. That takes longer to load than a scenario does to read, and most text,
// such as all that yargs measures, is ASCII.
module.exports = (text) =>
  /^[ -~]*$/.test(text) ? text.length : require('../../node_modules/string-width/index.js').default(text);
