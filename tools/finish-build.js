import { chmodSync, writeFileSync } from 'node:fs';
import { battleSchema, createEngine } from '../dist/lib/node.js';
import { writeCheckedTables } from '../dist/lib/write-checked-tables.js';

writeCheckedTables();
chmodSync('dist/lib/cli.js', 0o755);
writeFileSync('dist/battle.schema.json', `${JSON.stringify(battleSchema(createEngine()), null, 2)}\n`);
