import type { Json } from '../../base/json.js';
import { msg } from '../../base/text/message.js';
import { DISPLAY_OPTIONS, type Option, switchOption } from '../accounts/display-options.js';
import type { Player } from '../accounts/player.js';
import { LINKS, PAGING } from '../accounts/preferences.js';
import { namesOf } from '../commands/commands.js';
import type { Reply } from '../commands/reply.js';

const PAGING_OPTION = switchOption(
  { es: ['paginar'], en: ['paging'] },
  PAGING,
  msg('settings.paging'),
);

const LINKS_OPTION = switchOption(
  { es: ['enlaces'], en: ['links'] },
  LINKS,
  msg('settings.links'),
  ({ links }) => links === true,
);

/** An option as `ajustes` sets it. */
export interface RefusableOption extends Option {
  /** Answers in place of the change, unless it gives null. */
  guard?(player: Player, value: Json): Reply | null;
}

/** Everything that `ajustes` lists and sets. Features add their own. */
export class Options {
  private readonly added: Option[] = [...DISPLAY_OPTIONS, PAGING_OPTION, LINKS_OPTION];

  get all(): readonly RefusableOption[] {
    return this.added;
  }

  add(option: RefusableOption): void {
    const taken = this.added.flatMap(namesOf);
    const name = namesOf(option).find((each) => taken.includes(each));
    if (name) throw new Error(`Two options are named "${name}"`);
    this.added.push(option);
  }
}
