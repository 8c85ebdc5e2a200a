// The built `primetime`, and the environment in which tests and benchmarks run it.
import { fileURLToPath } from 'node:url';

export const BINARY = fileURLToPath(new URL('../../dist/cli/primetime.cjs', import.meta.url));

const { NODE_EXTRA_CA_CERTS: _, ...rest } = process.env;

/** Extra certificates are of no use here, and reading them triples the time that Node takes to start. */
export const ENV = rest;
