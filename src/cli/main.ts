#!/usr/bin/env node
// The `primetime` binary: runs the command that the arguments name.
import { fail } from './errors.ts';
import { run } from './program.ts';

process.on('uncaughtException', fail);
// A slow reader of a pipe is given what was printed before the failure.
run(process.argv.slice(2)).catch((error) => process.stdout.write('', () => fail(error)));
