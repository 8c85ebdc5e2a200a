#!/usr/bin/env node
// The `primetime` binary: runs the bundle from the bytecode that the build left, since compiling it takes longer than
// all the rest of starting a game. Any other Node than the build's compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Each chunk that has been run, by its bytecode's file, for the build to write. */
export const scripts = new Map<string, Script>();

function load(id: string): unknown {
  const filename = join(__dirname, id);
  const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}.bytecode`;
  if (require.cache[filename]) return require.cache[filename].exports;
  if (!id.startsWith('./') || !existsSync(bytecode)) return require(id);
  const source = `(function(exports,require,module,__filename,__dirname){${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData: readFileSync(bytecode) });
  const chunk = { exports: {}, loaded: true } as NodeJS.Module;
  scripts.set(bytecode, script);
  require.cache[filename] = chunk;
  script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  return chunk.exports;
}

load('./main.cjs');
