import type { Text } from '../../../base/text/message.js';
import type { Actor } from '../../../mud/accounts/player.js';

export interface Folder {
  readonly id: string;
  readonly name: Text;
  readonly parent: string | null;
  readonly permission: string | undefined;
}

/** Something that an organiser can choose: a type, a ring or a modifier. */
export interface Entry {
  readonly id: string;
  /** Everything that names it when typed, its id first. */
  readonly words: readonly string[];
  /** The one of them that each language shows. */
  readonly word: Text;
  readonly name: Text;
  readonly summary: Text | undefined;
  /** The folders that hold it, outermost first. */
  readonly path: readonly Folder[];
  readonly permission: string | undefined;
}

export interface Tree<Leaf extends Entry> {
  readonly folders: readonly Folder[];
  readonly leaves: readonly Leaf[];
}

export type Permitted = Pick<Actor, 'can'>;

/** The first permission that `who` lacks for the entry or a folder that holds it. */
export function missingPermission(entry: Entry, who: Permitted): string | undefined {
  return [...entry.path, entry]
    .map(({ permission }) => permission)
    .find((permission) => permission !== undefined && !who.can(permission));
}

export function usableLeaves<Leaf extends Entry>({ leaves }: Tree<Leaf>, who: Permitted): Leaf[] {
  return leaves.filter((leaf) => missingPermission(leaf, who) === undefined);
}

/** What `who` sees right inside a folder, or at the top for null. Empty folders are left out. */
export function contentsOf<Leaf extends Entry>(
  tree: Tree<Leaf>,
  folderId: string | null,
  who: Permitted,
): Tree<Leaf> {
  const usable = usableLeaves(tree, who);
  return {
    folders: tree.folders.filter(
      (folder) => folder.parent === folderId && usable.some(({ path }) => path.includes(folder)),
    ),
    leaves: usable.filter(({ path }) => (path.at(-1)?.id ?? null) === folderId),
  };
}
