import { chmodSync, writeFileSync } from 'node:fs';
import { createEngine } from '../dist/lib/node.js';

chmodSync('dist/lib/cli.js', 0o755);
writeFileSync('dist/battle.schema.json', `${JSON.stringify(createEngine().schema(), null, 2)}\n`);
