// Runs a checkout's command line with the other arguments, and then prints what that cost.
import { writeSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

process.argv.splice(1, 1);
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  writeSync(
    1,
    `${JSON.stringify({ seconds: process.uptime(), cpuSeconds: (user + system) / 1e6 })}\n`,
  );
});
await import(pathToFileURL(process.argv[1]).href);
