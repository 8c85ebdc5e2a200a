// The flags and help of `primetime odds`, `simulate` and `review`.
import type { Command } from 'commander';

export function declareAnalysis(_program: Command): void {}
