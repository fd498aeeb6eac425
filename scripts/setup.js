// Installs and builds whatever is missing or out of date. Plain JavaScript: it runs before any
// package is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';

process.chdir(dirname(dirname(fileURLToPath(import.meta.url))));

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

/**
 * Runs `work` unless `stamp` says that it already ran on these same files.
 * @param {string} stamp
 * @param {string[]} files
 * @param {() => void} work
 * @returns {void}
 */
function whenChanged(stamp, files, work) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

/**
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

// As `prepare`, this runs inside npm's own install or pack, so it must leave node_modules alone.
if (!process.argv.includes('--prepare')) {
  whenChanged('node_modules/.installed', ['package-lock.json'], () => {
    process.stderr.write('Installing dependencies...\n');
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  });
} else if (!existsSync('node_modules/typescript')) {
  process.stderr.write('Not built: the compiler is not installed. `npm run build` does both.\n');
  process.exit(['pack', 'publish'].includes(process.env.npm_command ?? '') ? 1 : 0);
}

if (process.argv.includes('--rebuild')) rmSync('dist/.built', { force: true });

const sources = ['package-lock.json', 'tsconfig.json', 'tsconfig.build.json', ...filesIn('src')];
whenChanged('dist/.built', sources, () => {
  process.stderr.write('Building...\n');
  rmSync('dist', { recursive: true, force: true });
  run('node node_modules/typescript/bin/tsc -p tsconfig.build.json');
  for (const file of filesIn('src').filter((path) => /\.(html|css|svg)$/.test(path))) {
    writeFileSync(file.replace(/^src/, 'dist'), readFileSync(file));
  }
  chmodSync('dist/cli/main.js', 0o755);
});
