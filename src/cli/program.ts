// The commands of `primetime`. Apart from the games, each one's code is loaded only when it runs.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { declareAnalysis } from './declare/analysis.ts';
import { examples, PLAIN } from './declare/flags.ts';
import { declareGames, declareMillionaire } from './declare/games.ts';
import { declarePacks } from './declare/packs.ts';
import { declareServe } from './declare/serve.ts';
import { UsageError } from './errors.ts';

/** In the order of the help. */
const DECLARERS = [declareGames, declareMillionaire, declarePacks, declareServe, declareAnalysis];

const EXAMPLES = [
  '',
  'show --players 2 --bots 1',
  'wheel --pack words.csv',
  'strikes --coach',
  'serve --lan',
  'wheel --help',
];

/** One of commander's complaints as a sentence with a remedy. */
function complaint(message: string, command: string): UsageError {
  const sentence = message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
  const [cause, suggestion] = sentence.split(/\s\(Did you mean (.*)\?\)$/);
  const remedy = suggestion ? `did you mean ${suggestion}?` : `see "${command} --help".`;
  return new UsageError(
    `${cause?.replace(/\. (.)/g, (_, first: string) => `: ${first.toLowerCase()}`).replace(/\.$/, '')}; ${remedy}`,
  );
}

function program(): Command {
  const primetime = new Command('primetime')
    .description(`${manifest.description}. With no command, it shows a menu of everything.`)
    .version(manifest.version)
    .option('--plain', PLAIN)
    .enablePositionalOptions()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => {} })
    .addHelpText('after', examples(...EXAMPLES));
  for (const declare of DECLARERS) declare(primetime);
  for (const command of [primetime, ...primetime.commands]) {
    const name = command === primetime ? 'primetime' : `primetime ${command.name()}`;
    command.exitOverride(({ exitCode, code, message }) => {
      if (code === 'commander.help' && exitCode !== 0) throw new UsageError('Name one of the commands above.');
      if (exitCode !== 0) throw complaint(message, name);
    });
  }
  // `primetime --plain wheel` means what `primetime wheel --plain` does.
  return primetime.hook('preSubcommand', (_, command) => void command.setOptionValue('plain', primetime.opts().plain));
}

export async function run(args: readonly string[]): Promise<void> {
  if (args.every((arg) => arg === '--plain')) {
    const { menu } = await import('./commands/menu.ts');
    return menu(args.length > 0, (next) => run([...args, ...next]));
  }
  await program().parseAsync(args, { from: 'user' });
}
