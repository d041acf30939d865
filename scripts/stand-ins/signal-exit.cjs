// Stands in for signal-exit in the bundles. That takes over a program's signals as soon as it is loaded, and ends the
// process on a Ctrl-C that the program meant to handle. A lock that a signal leaves behind expires anyway.
module.exports = (cleanUp) => process.on('exit', cleanUp);
