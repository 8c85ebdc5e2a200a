#!/usr/bin/env node
// The `primetime` binary.
import { fail } from './errors.ts';
import { run } from './program.ts';

// A reader that has gone, as after `| head`, has had all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? process.exit(0) : fail(error)));
process.stderr.on('error', () => {});

run(process.argv.slice(2)).catch(fail);
