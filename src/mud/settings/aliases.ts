import { refuse } from '../../base/refusal.js';
import { glossary } from '../../base/text/glossary.js';
import { msg, verbatim } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import { fold, splitFirstWord } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import { ALIASES } from '../accounts/preferences.js';
import type { Command } from '../commands/command.js';
import { type Commands, usage } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';

const HELP = 'settings.commands.alias';
const REMOVE_WORDS = ['quitar', 'borrar', 'remove', 'delete'];
/** A name starts with a letter, so that it cannot be taken for a numbered move. */
const NAME = /^[a-z][a-z0-9]*$/;

function show(player: Player, name: string): Reply {
  const aliases = player.preference(ALIASES).filter((alias) => name === '' || alias.name === name);
  if (aliases.length === 0 && name !== '') return refuse('not-found', 'settings.alias.unknown');
  const entries = aliases.map((alias) => ({ term: alias.name, meaning: verbatim(alias.line) }));
  player.page(aliases.length === 0 ? msg('settings.alias.none') : glossary(entries));
  return DONE;
}

function remove(player: Player, name: string): Reply {
  if (name === '') return usage({ help: HELP });
  const aliases = player.preference(ALIASES);
  const kept = aliases.filter((alias) => alias.name !== name);
  if (kept.length === aliases.length) return refuse('not-found', 'settings.alias.unknown');
  player.prefer(ALIASES, kept);
  player.show(msg('settings.alias.removed', { name }));
  return DONE;
}

function define(player: Player, name: string, line: string, limits: Limits): Reply {
  const { aliases: most, aliasNameLength, aliasLength } = limits;
  if (!NAME.test(name) || name.length > aliasNameLength) {
    return refuse('bad-argument', 'settings.alias.bad-name', { most: aliasNameLength });
  }
  if (Array.from(line).length > aliasLength) {
    return refuse('limit', 'settings.alias.too-long', { most: aliasLength });
  }
  const others = player.preference(ALIASES).filter((alias) => alias.name !== name);
  if (others.length >= most) return refuse('limit', 'settings.alias.too-many', { most });
  const aliases = [...others, { name, line }];
  aliases.sort((first, second) => (first.name < second.name ? -1 : 1));
  player.prefer(ALIASES, aliases);
  player.show(hanging(msg('settings.alias.defined', { name, line })));
  return DONE;
}

export function aliasCommand(commands: Commands, limits: Setting<Limits>): Command {
  return {
    names: { es: ['alias'], en: ['alias'] },
    help: HELP,
    topic: 'settings',
    run(player, args) {
      const [word, rest] = splitFirstWord(args);
      const name = fold(word);
      const line = rest.replace(/^=\s*/, '');
      if (REMOVE_WORDS.includes(name)) return remove(player, fold(rest));
      if (line === '') return show(player, name);
      if (commands.named(name)) return refuse('conflict', 'settings.alias.is-a-command', { name });
      return define(player, name, line, limits());
    },
  };
}
