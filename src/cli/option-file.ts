// Reads the flag of an option that is either named or kept in a JSON file.
import { statSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import type { Option } from '../core/options.ts';
import { parse } from '../messages/schema.ts';
import { english } from '../messages/wording.ts';
import { FileError } from './errors.ts';
import { faultOf, readUpTo } from './files.ts';

const MAX_BYTES = 100_000;

/** Windows PowerShell saves text as UTF-16. */
const decode = (bytes: Buffer) => new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);

function jsonIn(path: string): unknown {
  try {
    return JSON.parse(decode(readUpTo(path, MAX_BYTES, `The file can be at most ${MAX_BYTES / 1000} KB.`)));
  } catch (error) {
    const fault = error instanceof SyntaxError ? `This is not JSON (${error.message})` : faultOf(error);
    throw new FileError(`${path}: ${fault}; put that right, or name another file.`);
  }
}

/** A name wins over a file of that name, which `./NAME` reaches. Throws a FileError for a file that cannot be used. */
export function nameOrFile(option: Option): (text: string) => unknown {
  return (text) => {
    const value = option.parse(text);
    const named = parse<unknown>(option.schema, value);
    if ('output' in named) return named.output;
    const isPath = typeof value !== 'object' && (/[./\\]/.test(text) || statSync(text, { throwIfNoEntry: false }));
    if (!isPath) throw new InvalidArgumentError(english(named.reason));
    const filed = parse<unknown>(option.schema, jsonIn(text));
    if ('reason' in filed) throw new FileError(`${text}: ${english(filed.reason)}`);
    return filed.output;
  };
}
