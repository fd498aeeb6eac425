import { msg, type Text, verbatim } from '../../base/text/message.js';
import type { Option } from '../accounts/display-options.js';
import type { NextAction } from '../activity/activities.js';
import { nextAction, type NextActions } from '../activity/next-actions.js';
import { namesOf } from '../commands/commands.js';
import type { Options } from './options.js';

function nameOf({ names }: Option): Text {
  return verbatim({ es: names.es[0], en: names.en[0] });
}

function valuesOf(option: Option): NextAction[] {
  return option.words.map((word) => {
    const value = option.parse(word);
    const label = typeof value === 'boolean' ? msg(value ? 'common.yes' : 'common.no') : word;
    return nextAction('set-option', { label, option: nameOf(option), word });
  });
}

export function addSettingsActions(actions: NextActions, options: Options): void {
  actions.addMore('settings', 'settings');
  actions.addMenu({
    words: ['ajustes', 'settings'],
    title: msg('actions.settings.label'),
    list: () => [
      ...options.all.map((option) =>
        nextAction('option', { label: option.label, option: nameOf(option) }),
      ),
      nextAction('all-settings'),
    ],
    within(word) {
      const option = options.all.find((each) => namesOf(each).includes(word));
      return option && { title: option.label, list: () => valuesOf(option) };
    },
  });
}
