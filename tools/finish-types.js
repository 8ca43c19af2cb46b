// The compiler keeps a file's imports of style sheets in its declarations, where they name files that are not there.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

for (const name of readdirSync('dist/types', { recursive: true }).filter((each) => each.endsWith('.d.ts'))) {
  const path = `dist/types/${name}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^import '.*\.css';\r?\n/gm, ''));
}
