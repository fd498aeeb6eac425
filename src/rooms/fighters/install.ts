import { msg, type Text } from '../../base/text/message.js';
import { ringGame } from '../../games/ring/game.js';
import { rowsIn } from '../../mud/accounts/character-data.js';
import type { Player } from '../../mud/accounts/player.js';
import { languagesConfig } from '../../mud/config/languages.js';
import { timezoneConfig } from '../../mud/settings/time-zones.js';
import type { Context, Feature } from '../feature.js';
import { matchesFeature } from '../matches/install.js';
import { rankingsFeature } from '../rankings/install.js';
import { classCommand, classQuestion } from './choosing.js';
import { ClassBook } from './class-book.js';
import { fightCommands, levelCommand, skillsCommand } from './commands.js';
import { Experience, experienceConfig } from './experience.js';
import { classesConfig, Fighters, fightersSchema, ringModuleConfig } from './fighters.js';
import { repertoireCommand } from './repertoire-command.js';

/** Outside a fight a character is always whole. Inside one, the match sends the clone's. */
function reportVitals(parts: Context, fighters: Fighters, book: ClassBook): void {
  const { players, activities } = parts;
  const send = (player: Player): void => {
    if (!player.wantsGmcp('Char.Vitals')) return;
    const { pvs, pes } = book.sheet(fighters.of(player.id));
    player.gmcp('Char.Vitals', { hp: pvs, maxhp: pvs, mp: pes, maxmp: pes });
  };
  players.onLogin(send);
  activities.on('released', send);
  fighters.on('changed', (accountId) => {
    const player = players.withId(accountId);
    if (player && !activities.of(player)) send(player);
  });
}

function installFighters(parts: Context): Fighters {
  const { database, configuration, commands, login, activities, sheets, targets } = parts;
  const classes = configuration.setting(classesConfig);
  const ring = configuration.setting(ringModuleConfig);
  const fighters = new Fighters(database, classes);
  const book = new ClassBook(classes, () => ring().options, configuration.setting(languagesConfig));

  login.addStep(classQuestion(fighters, book));
  commands.addTopic({
    id: 'combat',
    names: { es: ['combate'], en: ['combat'] },
    help: 'fighters.topic',
  });
  commands.add(
    ...fightCommands(activities),
    skillsCommand(fighters, book),
    classCommand(fighters, book, activities),
    repertoireCommand(fighters, book, activities),
  );
  commands.addStaff(levelCommand(fighters, targets));

  const rules = configuration.setting(experienceConfig);
  const experience = new Experience({
    ...parts,
    fighters,
    book,
    rules,
    fairPlay: parts.use(rankingsFeature).fairPlay,
  });
  const matches = parts.use(matchesFeature);
  matches.addModules((id) => (id === ringGame.id ? ring() : undefined));
  matches.on('ended', (result) => experience.reward(result));

  const describe = ({ id }: { readonly id: number }): Text[] => {
    const fighter = fighters.of(id);
    const { pvs, pes } = book.sheet(fighter);
    const params = { class: book.name(fighter.class), level: fighter.level, pvs, pes };
    return [msg('fighters.sheet', params), ...experience.describe(id)];
  };
  sheets.addLines(describe);
  parts.characterData.add({ ...rowsIn(database, 'chosen_skills', 'fighters'), show: describe });
  sheets.addStatus(describe);
  reportVitals(parts, fighters, book);
  return fighters;
}

export const fightersFeature: Feature<Fighters> = {
  config: () => [classesConfig, ringModuleConfig, experienceConfig, timezoneConfig],
  schemas: [fightersSchema],
  install: installFighters,
};
