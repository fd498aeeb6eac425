import type { Wording } from '../../../base/schema.js';
import { type Text, verbatim, writtenOr } from '../../../base/text/message.js';
import { languagesConfig } from '../../../mud/config/languages.js';
import type { GetPart, ReportProblem } from '../../../mud/config/part.js';
import { expectedOneOf } from '../../../mud/config/problem.js';
import { FOLDERS_FILE, foldersFile } from './files.js';
import type { Entry, Folder } from './tree.js';

type Written = Partial<Record<'name' | 'summary', Wording | undefined>> &
  Partial<Record<'folder' | 'permission', string | undefined>>;

/** Reports what is wrong with one key of an entry. */
export type Complain = (key: string, message: string) => void;

/** Turns what operators wrote into the folders and entries of one tree, checking how they fit. */
export class TreeReader {
  readonly folders: readonly Folder[];

  constructor(
    tree: 'types' | 'rings' | 'modifiers',
    private readonly get: GetPart,
    report: ReportProblem,
  ) {
    this.folders = Object.entries(get(foldersFile)[tree]).map(([id, written]) => ({
      id,
      name: this.wording(written.name, `challenges.folders.${tree}.${id}.name`) ?? verbatim(id),
      parent: written.parent ?? null,
      permission: written.permission,
    }));
    for (const { id, parent } of this.folders) {
      const complain = (message: string): void =>
        report(FOLDERS_FILE, [tree, id, 'parent'], message);
      const above = this.pathTo(parent ?? undefined, complain);
      if (above.some((folder) => folder.id === id)) complain('a folder cannot be inside itself');
    }
  }

  /** `key` is where the language files have its `name` and `summary`, if it is a shipped one. */
  entry(id: string, written: Written, key: string, complain: Complain): Entry {
    return {
      id,
      words: [id],
      word: verbatim(id),
      name: this.wording(written.name, `${key}.name`) ?? verbatim(id),
      summary: this.wording(written.summary, `${key}.summary`),
      path: this.pathTo(written.folder, (message) => complain('folder', message)),
      permission: written.permission,
    };
  }

  private pathTo(id: string | undefined, complain: (message: string) => void): Folder[] {
    const named = (wanted: string | null | undefined): Folder | undefined =>
      this.folders.find((folder) => folder.id === wanted);
    const path: Folder[] = [];
    for (let step = named(id); step && !path.includes(step); step = named(step.parent)) {
      path.unshift(step);
    }
    if (id !== undefined && path.length === 0) {
      const known = expectedOneOf(this.folders.map((folder) => folder.id));
      complain(`no such folder in ${FOLDERS_FILE}: ${known}`);
    }
    return path;
  }

  private wording(words: Wording | undefined, key: string): Text | undefined {
    const exists = words !== undefined || this.get(languagesConfig).es.has(key);
    return exists ? writtenOr(words, key) : undefined;
  }
}
