import { type Refusal, refuse } from '../../base/refusal.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { type Language, msg, type Text } from '../../base/text/message.js';
import { matching } from '../../base/words.js';
import { type Skill, skillsOf, unlockLevel } from '../../games/ring/config/classes.js';
import { PERCENT, type Stats, statsAt } from '../../games/ring/config/combat.js';
import { describeSkill, skillWord } from '../../games/ring/presentation/names.js';
import {
  type Classes,
  className,
  classSummary,
  type Combat,
  type FighterClass,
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

  sheet({ class: id, level }: Fighter): Stats {
    return statsAt(this.get(id), level, this.combat());
  }

  /** What a skill costs and does in this fighter's hands. */
  describe(fighter: Fighter, skill: Skill, heading?: Text): Text {
    return describeSkill(skill, this.sheet(fighter).blow, this.combat(), heading);
  }

  /** The figures that have risen since a fighter was of level `before`. */
  growthSince(before: number, fighter: Fighter): Text[] {
    const [old, now] = [this.sheet({ ...fighter, level: before }), this.sheet(fighter)];
    const gains = {
      pvs: now.pvs - old.pvs,
      pes: now.pes - old.pes,
      blow: Math.round((now.blow / old.blow - 1) * PERCENT),
    };
    const parts = Object.entries(gains).flatMap(([key, more]) =>
      more > 0 ? msg(`fighters.growth.${key}`, { more }) : [],
    );
    return parts.length > 0 ? [msg('fighters.growth.line', { parts })] : [];
  }

  /** The skills that a fighter has learnt since they were of level `before`. */
  unlockedSince(before: number, fighter: Fighter): Text[] {
    const gained = skillsOf(this.get(fighter.class)).filter(
      (skill) => unlockLevel(skill) > before && unlockLevel(skill) <= fighter.level,
    );
    return gained.map((skill) =>
      msg('repertoire.unlocked', {
        sentence: this.describe(fighter, skill),
        skill: skillWord(skill),
      }),
    );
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

  get(id: string): FighterClass {
    const fighterClass = this.classes()[id];
    if (!fighterClass) throw new Error(`No class "${id}"`);
    return fighterClass;
  }
}
