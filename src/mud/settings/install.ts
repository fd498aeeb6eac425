import { refuse } from '../../base/refusal.js';
import { glossary } from '../../base/text/glossary.js';
import { msg } from '../../base/text/message.js';
import { matching, splitFirstWord } from '../../base/words.js';
import {
  badOptionValue,
  DISPLAY_OPTIONS,
  type Option,
  optionState,
  switchOption,
} from '../accounts/display-options.js';
import type { Player } from '../accounts/player.js';
import type { NextActions } from '../activity/next-actions.js';
import type { Command } from '../commands/command.js';
import { type Commands, namesOf } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import { BELL } from '../session/cues.js';
import type { Screen } from '../session/screens.js';
import { addSettingsActions } from './actions.js';
import { aliasCommand } from './aliases.js';
import type { Options, RefusableOption } from './options.js';
import { passwordCommand, type PasswordParts } from './password.js';

interface SettingsParts extends PasswordParts {
  readonly actions: NextActions;
  readonly commands: Commands;
  readonly options: Options;
  readonly limits: Setting<Limits>;
}

/** Sets the option if there is a `word`, and says how it stands. */
function useOption(player: Player, option: RefusableOption, word: string): Reply {
  if (word !== '') {
    const value = option.parse(word);
    if (value === undefined) return badOptionValue(option);
    const reply = option.guard?.(player, value);
    if (reply) return reply;
    player.prefer(option.preference, value);
  }
  const { session } = player;
  session?.send(optionState(option, player.preference(option.preference), session.screen));
  return DONE;
}

function listOptions(player: Player, options: readonly Option[], screen: Screen): Reply {
  const entries = options.map((option) => ({
    term: option.names[screen.catalogue.language][0],
    meaning: msg('settings.entry', {
      state: optionState(option, player.preference(option.preference), screen),
      words: option.words,
    }),
  }));
  player.page([msg('settings.title'), glossary(entries), msg('settings.how-to-change')]);
  return DONE;
}

function settingsCommand(options: Options): Command {
  return {
    names: { es: ['ajustes'], en: ['settings'] },
    help: 'settings.commands.settings',
    topic: 'settings',
    run(player, args) {
      if (!player.session) return DONE;
      const { screen, language } = player.session;
      if (args === '') return listOptions(player, options.all, screen);
      const [name, word] = splitFirstWord(args);
      const found = matching(name, options.all, namesOf);
      if (found[0] && found.length === 1) return useOption(player, found[0], word);
      const names = (found.length > 0 ? found : options.all).map((each) => each.names[language][0]);
      return refuse('bad-argument', 'settings.which', { names });
    },
  };
}

function optionCommand(option: Option): Command {
  return {
    names: option.names,
    help: `settings.commands.${option.preference.key}`,
    topic: 'settings',
    run: (player, word) => useOption(player, option, word),
  };
}

export function installSettings(parts: SettingsParts): void {
  const { commands, options, limits } = parts;
  addSettingsActions(parts.actions, options);
  options.add(switchOption({ es: ['campana'], en: ['bell'] }, BELL, msg('actions.bell')));
  commands.add(
    settingsCommand(options),
    ...DISPLAY_OPTIONS.map(optionCommand),
    aliasCommand(commands, limits),
    passwordCommand(parts),
  );
}
