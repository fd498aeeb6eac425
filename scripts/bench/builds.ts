import { execFile } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** The commit that the relative targets are set against. */
export const RELEASE_1 = '26fc6fa55b16adf2775e9ef8dd4b4a4d0b1efce9';

const SHORT_HASH = 7;
const OWNER_ONLY = 0o700;

/** A built copy of Palenque. */
export interface Build {
  readonly name: string;
  readonly commit: string | null;
  readonly folder: string;
}

export const WORKING_TREE: Build = {
  name: 'Palenque',
  commit: null,
  folder: fileURLToPath(new URL('../..', import.meta.url)),
};

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd })).stdout.trim();
}

/** What lies in it gets run, and anybody could have made a folder of this name. */
function cacheFolder(): string {
  const { uid } = userInfo();
  const folder = join(tmpdir(), `palenque-builds-${uid}`);
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  if (lstatSync(folder).uid !== uid) throw new Error(`${folder} belongs to another user.`);
  return folder;
}

/** Builds a commit of this repository, unless an earlier run has. */
export async function buildCommit(revision: string): Promise<Build> {
  const git = (...args: string[]): Promise<string> => run(WORKING_TREE.folder, 'git', ...args);
  const commit = await git(
    'rev-parse',
    '--verify',
    '--end-of-options',
    `${revision}^{commit}`,
  ).catch(() =>
    Promise.reject(new Error(`--against takes a commit, and git knows no "${revision}".`)),
  );
  const name = commit.slice(0, SHORT_HASH);
  const folder = join(cacheFolder(), commit);
  const finished = join(folder, '.finished');
  if (!existsSync(finished)) {
    console.error(`Building ${name} in ${folder}...`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const archive = join(folder, 'source.tar');
    await git('archive', '--output', archive, commit);
    await run(folder, 'tar', '-xf', archive);
    rmSync(archive);
    // It begins with `npm ci`.
    await run(folder, 'npm', 'run', 'build');
    writeFileSync(finished, '');
  }
  return { name, commit, folder };
}
