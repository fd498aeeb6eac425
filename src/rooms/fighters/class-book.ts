import { type Refusal, refuse } from '../../base/refusal.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import type { Language, Text } from '../../base/text/message.js';
import { matching } from '../../base/words.js';
import {
  type ClassSheet,
  type Classes,
  type Combat,
  type FighterClass,
  className,
  classSheet,
  classSummary,
} from '../../games/ring/setup.js';
import type { Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import type { MenuOption } from '../../mud/session/menu.js';
import type { Fighter } from './fighters.js';

/** The classes in force, as players read and name them. */
export class ClassBook {
  constructor(
    private readonly classes: Setting<Classes>,
    private readonly combat: Setting<Combat>,
    private readonly catalogues: Setting<Record<Language, Catalogue>>,
  ) {}

  name(id: string): Text {
    return className(id, this.get(id));
  }

  sheet({ class: id, level }: Fighter): ClassSheet {
    return classSheet(this.get(id), level, this.combat());
  }

  /** The id of the class that `word` names or abbreviates, in any language. */
  find(word: string): string | Refusal {
    const ids = Object.keys(this.classes());
    const [id, another] = matching(word, ids, (each) => this.wordsFor(each));
    if (id !== undefined && another === undefined) return id;
    const names = ids.map((each) => this.name(each));
    return refuse('bad-argument', 'fighters.class.unknown', { names });
  }

  menuOptions(choose: (id: string) => Reply): MenuOption[] {
    return Object.entries(this.classes()).map(([id, fighterClass]) => ({
      label: className(id, fighterClass),
      words: this.wordsFor(id),
      detail: classSummary(id, fighterClass),
      choose(): Reply {
        return choose(id);
      },
    }));
  }

  private wordsFor(id: string): string[] {
    const name = this.name(id);
    return [id, ...Object.values(this.catalogues()).map((catalogue) => catalogue.plain(name))];
  }

  private get(id: string): FighterClass {
    const fighterClass = this.classes()[id];
    if (!fighterClass) throw new Error(`No class "${id}"`);
    return fighterClass;
  }
}
