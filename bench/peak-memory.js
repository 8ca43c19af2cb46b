import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

// Preloaded into a command, to report the whole process's peak in KiB as it exits.
if (isMainThread) process.on('exit', () => writeSync(2, String(process.resourceUsage().maxRSS)));
