// The commands of `primetime`. Each one's code is loaded only when it runs.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { declareAnalysis } from './declare/analysis.ts';
import { declarePacks } from './declare/packs.ts';
import { declareServe } from './declare/serve.ts';
import { EXIT } from './errors.ts';

export function program(): Command {
  const primetime = new Command('primetime')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.usage));
  for (const declare of [declarePacks, declareAnalysis, declareServe]) declare(primetime);
  return primetime;
}
