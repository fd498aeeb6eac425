// The contents of YAML files, with the file and line of every value, so that both survive merging.
import { toKebabCase } from '../../base/schema.js';
import { type ConfigProblem, type Place, problemAt } from './problem.js';

export type Tree = Place &
  (
    | { readonly kind: 'map'; readonly entries: ReadonlyMap<string, Tree> }
    | { readonly kind: 'list'; readonly items: readonly Tree[] }
    | { readonly kind: 'scalar'; readonly value: unknown; readonly text: string }
    /** Nothing was written: a blank file, or a key with only comments under it. */
    | { readonly kind: 'empty' }
  );

export type KeyPath = readonly PropertyKey[];

/** Maps merge key by key; lists and scalars are replaced. */
export function overlay(under: Tree | undefined, over: Tree): Tree {
  if (!under) return over;
  if (over.kind === 'empty' && under.kind !== 'scalar') return under;
  if (over.kind !== 'map' || under.kind !== 'map') return over;
  const entries = new Map(under.entries);
  for (const [key, value] of over.entries) entries.set(key, overlay(entries.get(key), value));
  return { ...over, entries };
}

export function entriesOf(tree: Tree | undefined): ReadonlyMap<string, Tree> {
  return tree?.kind === 'map' ? tree.entries : new Map();
}

export function plainValue(tree: Tree): unknown {
  switch (tree.kind) {
    case 'map':
      return Object.fromEntries([...tree.entries].map(([key, value]) => [key, plainValue(value)]));
    case 'list':
      return tree.items.map(plainValue);
    case 'scalar':
      return tree.value;
    case 'empty':
      return null;
  }
}

function childOf(tree: Tree, step: string): [written: string, child: Tree] | undefined {
  if (tree.kind === 'list') {
    const item = tree.items[Number(step)];
    return item && [step, item];
  }
  // Schemas name keys in camel case. The last spelling wins, as it does when they are read.
  return [...entriesOf(tree)].findLast(([key]) => toKebabCase(key) === toKebabCase(step));
}

/** Applies `change` to what lies at `path`. If that changes nothing, it is `tree` itself. */
export function rewritten(tree: Tree, path: KeyPath, change: (old: Tree) => Tree): Tree {
  const [step, ...rest] = path;
  if (step === undefined) return change(tree);
  const child = childOf(tree, String(step));
  if (!child) return tree;
  const [key, next] = [child[0], rewritten(child[1], rest, change)];
  if (next === child[1]) return tree;
  if (tree.kind === 'list') return { ...tree, items: tree.items.with(Number(key), next) };
  return tree.kind === 'map' ? { ...tree, entries: new Map(tree.entries).set(key, next) } : tree;
}

/** What was under `from` is laid over whatever is under `to` already. */
export function withKeyRenamed(tree: Tree, from: string, to: string): Tree {
  const moved = entriesOf(tree).get(from);
  if (tree.kind !== 'map' || !moved) return tree;
  const entries = new Map(tree.entries).set(to, overlay(tree.entries.get(to), moved));
  entries.delete(from);
  return { ...tree, entries };
}

export interface Located {
  /** The value at the path or, when it is missing, the nearest one that holds it. */
  readonly nearest: Tree;
  readonly exists: boolean;
  /** The path as it was, or should have been, written. */
  readonly key: string;
}

export function locate(root: Tree, path: KeyPath): Located {
  let nearest = root;
  let exists = true;
  const keys: string[] = [];
  for (const step of path.map(String)) {
    const child: [string, Tree] | undefined = exists ? childOf(nearest, step) : undefined;
    exists = child !== undefined;
    nearest = child?.[1] ?? nearest;
    keys.push(child?.[0] ?? toKebabCase(step));
  }
  return { nearest, exists, key: keys.join('.') };
}

const LONGEST_QUOTE = 60;

/** The tail of a message about a wrong value. */
export function found(tree: Tree): string {
  if (tree.kind !== 'scalar') {
    return ` (found ${{ map: 'a group of keys', list: 'a list', empty: 'nothing' }[tree.kind]})`;
  }
  const { text } = tree;
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return ` (found ${JSON.stringify(quote)})`;
}

/** For a file that should be lines of keys and is something else. */
export function notKeys(tree: Tree): ConfigProblem {
  return problemAt(tree, '', `expected "key: value"${found(tree)}`);
}
