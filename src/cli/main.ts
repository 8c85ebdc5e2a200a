// Runs the command that the arguments name.
import { fail } from './errors.ts';
import { run } from './program.ts';

process.on('uncaughtException', fail);
run(process.argv.slice(2)).catch(fail);
