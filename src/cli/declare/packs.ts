// The flags and help of `primetime packs`.
import type { Command } from 'commander';
import { examples, withListFlags } from './flags.ts';

export function declarePacks(program: Command): void {
  withListFlags(program.command('packs'))
    .description('list the built-in packs, or preview a word list')
    .argument('[file]', 'a built-in pack, or a text, CSV, Excel, Word or JSON file')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('packs', 'packs animals', 'packs spelling.xlsx --sheet "Week 3"'))
    .action(async (file, flags) => {
      const { packs } = await import('../commands/packs.ts');
      await packs(file, flags, (text) => process.stdout.write(text));
    });
}
