import { existsSync, readFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname, resolve } from 'node:path';
import { Script } from 'node:vm';

/**
 * Loads the bundle's parts with the bytecode that the build saved beside them, which Node 20 cannot do by itself.
 * Compiling is otherwise a third of a short command's time. V8 ignores bytecode that another version of it made.
 */

type Require = (name: string) => unknown;

/** By file, for the build to save. */
export const scripts = new Map<string, Script>();

function load(file: string, nodeRequire: NodeJS.Require): unknown {
  const known = nodeRequire.cache[file];
  if (known) return known.exports;
  const bytecode = `${file}.bytecode`;
  if (!existsSync(bytecode)) return nodeRequire(file);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file, cachedData: readFileSync(bytecode) });
  scripts.set(file, script);
  // A user's game imports the library, which must get these same parts.
  const module = Object.assign(new Module(file), { filename: file });
  nodeRequire.cache[file] = module;
  script.runInThisContext()(module.exports, requireFrom(file, nodeRequire), module, file, dirname(file));
  module.loaded = true;
  return module.exports;
}

/** A `require` for one of the bundle's files. */
export function requireFrom(file: string, nodeRequire = createRequire(file)): Require {
  return (name) => (name.startsWith('.') ? load(resolve(dirname(file), name), nodeRequire) : nodeRequire(name));
}
