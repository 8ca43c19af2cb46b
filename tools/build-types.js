import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

// The compiler never deletes, so the declarations of a renamed file would otherwise be packed too.
rmSync('dist/types', { recursive: true, force: true });
execSync('tsc -p tools/tsconfig.types.json', { stdio: 'inherit' });

// The compiler keeps a file's imports of style sheets in its declarations, where they name files that are not there.
for (const name of readdirSync('dist/types', { recursive: true }).filter((each) => each.endsWith('.d.ts'))) {
  const path = `dist/types/${name}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^import '.*\.css';\r?\n/gm, ''));
}
