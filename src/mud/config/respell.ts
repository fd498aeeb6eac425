// `language: EN` and `bot-level: difícil` can each mean only one thing, so they are read as it.
import { fold } from '../../base/words.js';
import { type Issue, choicesIn } from './issues.js';
import { type KeyPath, type Tree, rewritten, withKeyRenamed } from './tree.js';

/** The word on offer that `written` is, but for case and accents. */
function wordMeant(written: string, issue: Issue): string | undefined {
  return choicesIn(issue).find((word) => word !== written && fold(word) === fold(written));
}

function mended(root: Tree, issue: Issue, base: KeyPath): Tree {
  const path = [...base, ...issue.path];
  if (issue.code === 'invalid_union') return respelled(root, issue.errors.flat(), path);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.reduce((tree, written) => {
      const key = wordMeant(written, issue);
      if (key === undefined) return tree;
      return rewritten(tree, path, (keys) => withKeyRenamed(keys, written, key));
    }, root);
  }
  return rewritten(root, path, (old) => {
    if (old.kind !== 'scalar') return old;
    const word = wordMeant(old.text, issue);
    return word === undefined ? old : { ...old, value: word, text: word };
  });
}

/** Spells the words that `issues` refuse as the schema does. With none to mend, it is `root` itself. */
export function respelled(root: Tree, issues: readonly Issue[], base: KeyPath): Tree {
  return issues.reduce((tree, issue) => mended(tree, issue, base), root);
}
