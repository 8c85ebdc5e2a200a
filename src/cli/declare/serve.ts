// The flags and help of `primetime serve`.
import { type Command, Option } from 'commander';
import { examples, wholeNumber } from './flags.ts';

/** It is fixed, since a browser keeps saved games and lists by address. */
const PORT = 7746;

export function declareServe(program: Command): void {
  program
    .command('serve')
    .description('open the games in a browser, and host rooms for phones')
    .option('--lan', 'let phones and other machines on this network connect')
    .option('--port <n>', 'the port to listen on; 0 takes any that is free', wholeNumber(0, 65_535), PORT)
    .option('--data <dir>', 'the folder in which rooms are kept (default: your data folder)')
    .addOption(new Option('--redis <url>', 'keep rooms in Redis, which several servers can share').conflicts('data'))
    .option('--proxy <url>', 'the address at which a reverse proxy serves this server')
    .option('--open', 'open the browser (the default on a terminal)')
    .option('--no-open', 'do not open the browser')
    .addHelpText('after', examples('serve', 'serve --lan', 'serve --proxy https://school.example/quiz/'))
    .action(async (flags) => {
      const { serve } = await import('../commands/serve.ts');
      await serve(flags);
    });
}
