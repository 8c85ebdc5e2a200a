// Runs under Wine, where Node's standard streams work only if another Windows Node made them. It starts the product
// as `job.json` in the folder given says, keeps its output and status there, and ends it when `stop` appears.
const { spawn } = require('node:child_process');
const { appendFileSync, existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const file = (name) => join(process.argv[2], name);
const { args, input } = JSON.parse(readFileSync(file('job.json'), 'utf8'));
const child = spawn(process.execPath, args);
for (const name of ['stdout', 'stderr']) child[name].on('data', (bytes) => appendFileSync(file(name), bytes));
child.stdin.on('error', () => {}).end(input);
child.on('close', (status) => writeFileSync(file('status'), String(status)));
setInterval(() => existsSync(file('stop')) && child.kill(), 100).unref();
