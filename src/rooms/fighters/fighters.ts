import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { itemAt } from '../../base/lists.js';
import type { Refusal } from '../../base/refusal.js';
import { type GameModule, moduleSchema } from '../../games/engine/module.js';
import { type Skill, skillsOf, unlockLevel } from '../../games/ring/config/classes.js';
import { type Classes, classesSchema, type Combat, combatSchema } from '../../games/ring/setup.js';
import type { Player } from '../../mud/accounts/player.js';
import { configFile, type ConfigPart, type Setting } from '../../mud/config/part.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';

export const fightersSchema: Schema = {
  name: 'fighters',
  steps: [
    `CREATE TABLE fighters (
      account_id INTEGER PRIMARY KEY REFERENCES accounts (id),
      class TEXT,
      level INTEGER NOT NULL DEFAULT 1,
      experience INTEGER NOT NULL DEFAULT 0,
      last_earning_day INTEGER NOT NULL DEFAULT 0,
      earned_that_day INTEGER NOT NULL DEFAULT 0
    ) STRICT`,
    `CREATE TABLE chosen_skills (
      account_id INTEGER NOT NULL REFERENCES accounts (id),
      class TEXT NOT NULL,
      skill TEXT NOT NULL,
      PRIMARY KEY (account_id, class, skill)
    ) STRICT, WITHOUT ROWID`,
  ],
};

export interface Fighter {
  /** Always one that the configuration has. */
  readonly class: string;
  readonly level: number;
}

/** Another feature's reason why a player may not take this class now. */
export type ClassVeto = (player: Player, classId: string) => Refusal | null;

/** Every character's class, level and chosen skills. `changed` gives the account's id. */
export class Fighters extends EventEmitter<{ changed: [number] }> {
  private readonly vetoes: ClassVeto[] = [];
  private readonly stored: Query<{ class: string | null; level: number }>;
  private readonly saveClass: Write;
  private readonly saveLevel: Write;
  private readonly chosen: Query<{ skill: string }>;
  private readonly clearChosen: Write;
  private readonly addChosen: Write;

  constructor(
    database: Database,
    private readonly classes: Setting<Classes>,
  ) {
    super();
    const save = (column: keyof Fighter): Write =>
      database.write(`INSERT INTO fighters (account_id, ${column}) VALUES (?, ?)
        ON CONFLICT DO UPDATE SET ${column} = excluded.${column}`);
    this.stored = database.query('SELECT class, level FROM fighters WHERE account_id = ?');
    this.saveClass = save('class');
    this.saveLevel = save('level');
    this.chosen = database.query(
      'SELECT skill FROM chosen_skills WHERE account_id = ? AND class = ?',
    );
    this.clearChosen = database.write(
      'DELETE FROM chosen_skills WHERE account_id = ? AND class = ?',
    );
    this.addChosen = database.write('INSERT INTO chosen_skills VALUES (?, ?, ?)');
  }

  get defaultClass(): string {
    return itemAt(Object.keys(this.classes()), 0);
  }

  /** A class that the configuration lacks reads as the default, and is kept in case it returns. */
  of(accountId: number): Fighter {
    const row = this.stored.get(accountId);
    const chosen = row?.class ?? '';
    return {
      class: Object.hasOwn(this.classes(), chosen) ? chosen : this.defaultClass,
      level: row?.level ?? 1,
    };
  }

  setClass(accountId: number, classId: string): void {
    this.saveClass.run(accountId, classId);
    this.emit('changed', accountId);
  }

  setLevel(accountId: number, level: number): void {
    this.saveLevel.run(accountId, level);
    this.emit('changed', accountId);
  }

  /** The first that their class has yet to teach them. */
  nextSkill(accountId: number): Skill | undefined {
    const { class: id, level } = this.of(accountId);
    const fighterClass = this.classes()[id];
    return (fighterClass ? skillsOf(fighterClass) : [])
      .filter((skill) => unlockLevel(skill) > level)
      .sort((one, other) => unlockLevel(one) - unlockLevel(other))[0];
  }

  /** Empty until they choose. It may hold skills above their level, which `nivel100` lets them use. */
  chosenSkills(accountId: number, classId: string): string[] {
    return this.chosen.all(accountId, classId).map(({ skill }) => skill);
  }

  chooseSkills(accountId: number, classId: string, skills: readonly string[]): void {
    this.clearChosen.run(accountId, classId);
    for (const skill of skills) this.addChosen.run(accountId, classId, skill);
  }

  addVeto(veto: ClassVeto): void {
    this.vetoes.push(veto);
  }

  vetoed(player: Player, classId: string): Refusal | null {
    return this.vetoes.map((veto) => veto(player, classId)).find(Boolean) ?? null;
  }
}

export const classesConfig: ConfigPart<Classes> = configFile('classes.yml', classesSchema);

/** The file holds only the combat numbers: a fight's other options come from its challenge. */
export const ringModuleConfig: ConfigPart<GameModule<Combat>> = configFile(
  'modules/ring/config.yml',
  moduleSchema({ family: 'ring', options: combatSchema, look: z.undefined() }),
);
