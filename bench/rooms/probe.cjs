// Loaded into a server that is being measured: answers each message from the benchmark with what it has used.
process.on('message', (collect) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ cpu: user + system, ...process.memoryUsage() });
});
process.on('disconnect', () => process.exit());
