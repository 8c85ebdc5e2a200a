// The flags and help of `primetime serve`.
import type { Command } from 'commander';

export function declareServe(_program: Command): void {}
