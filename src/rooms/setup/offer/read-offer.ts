import { range } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import { Refusal } from '../../../base/refusal.js';
import type { Wording } from '../../../base/schema.js';
import type { Catalogue } from '../../../base/text/catalogue.js';
import { findModifier, type RingMap } from '../../../games/ring/setup.js';
import { languagesConfig } from '../../../mud/config/languages.js';
import { derivedConfig, type GetPart, type ReportProblem } from '../../../mud/config/part.js';
import { expectedOneOf } from '../../../mud/config/problem.js';
import { worldConfig } from '../../../mud/world/town.js';
import type { Games } from '../../feature.js';
import { FEWEST_SIDES } from '../../lobby/teams.js';
import { tableModulesConfig } from '../../matches/config.js';
import { commandOf } from '../../tables/catalogue.js';
import { newDraft, withoutClash } from '../draft/draft.js';
import {
  HALLS_FILE,
  hallsFile,
  MODIFIERS_FILE,
  modifiersFile,
  ringFiles,
  TYPES_FILE,
  typesFile,
} from './files.js';
import type { FightType, ModifierEntry, Offer, Ring, TableType } from './offer.js';
import { readFight, readValue } from './read-fights.js';
import { type Complain, TreeReader } from './tree-reader.js';
import type { Tree } from './tree.js';

function complainIn(report: ReportProblem, file: string, ...path: string[]): Complain {
  return (key, message) => report(file, [...path, key], message);
}

function readRings(get: GetPart, report: ReportProblem): Tree<Ring> {
  const reader = new TreeReader('rings', get, report);
  const leaves = [...get(ringFiles)].map(([id, map]) => ({
    ...reader.entry(id, map, `rings.${id}`, complainIn(report, `rings/${id}.yml`)),
    map: withNames(id, map, get(languagesConfig).es),
  }));
  return { folders: reader.folders, leaves };
}

function readModifiers(get: GetPart, report: ReportProblem): Tree<ModifierEntry> {
  const reader = new TreeReader('modifiers', get, report);
  const leaves = Object.entries(get(modifiersFile)).flatMap(([id, written]) => {
    const complain = complainIn(report, MODIFIERS_FILE, id);
    const { effect, value } = written;
    const format = findModifier(effect)?.value;
    const preset =
      value === undefined ? value : readValue(effect, value, get, (why) => complain('value', why));
    if (!format) return [];
    const entry = reader.entry(id, written, `ring.modifiers.${effect}`, complain);
    return { ...entry, effect, format, preset };
  });
  return { folders: reader.folders, leaves };
}

function readFights(
  reader: TreeReader,
  rings: readonly Ring[],
  get: GetPart,
  report: ReportProblem,
): FightType[] {
  return Object.entries(get(typesFile)).map(([id, written]) => {
    const complain = complainIn(report, TYPES_FILE, id);
    const entry = reader.entry(id, written, `challenges.types.${id}`, complain);
    return readFight(entry, written, { rings, get, complain });
  });
}

function readTableGames(
  games: Games,
  reader: TreeReader,
  get: GetPart,
  report: ReportProblem,
): TableType[] {
  const { folder, mostPlayers } = get(hallsFile).tableGames;
  const complain = complainIn(report, HALLS_FILE, 'table-games');
  return [...get(tableModulesConfig(games))].map(([id, { game, module }]) => {
    const words = [id, ...module.commands];
    for (const word of words.filter((each) => Object.hasOwn(get(typesFile), each))) {
      report(TYPES_FILE, [word], `this word already names the game ${id}: choose another`);
    }
    const seats = game.seats(module.options);
    const sizes = seats === 'any' ? range(mostPlayers + 1).slice(1) : seats;
    const entry = reader.entry(id, { name: module.displayName, folder }, id, complain);
    const word = commandOf({ game, module });
    return {
      ...entry,
      words,
      word,
      kind: 'table',
      game,
      module,
      admission: 'places',
      teams: [],
      sizes,
    };
  });
}

function checkSettings(
  { settings, types, rings }: Offer,
  get: GetPart,
  report: ReportProblem,
): void {
  const expectAmong = (ids: readonly string[], id: string, ...path: string[]): void => {
    if (!ids.includes(id)) report(HALLS_FILE, path, expectedOneOf(ids));
  };
  const rooms = [...get(worldConfig).rooms.keys()];
  for (const hall of Object.keys(settings.halls)) expectAmong(rooms, hall, 'halls', hall);
  const forTwo = types.leaves
    .filter(({ sizes, teams }) => teams.length === 0 && sizes.includes(FEWEST_SIDES))
    .map(({ id }) => id);
  const ringIds = rings.leaves.map(({ id }) => id);
  for (const use of ['usual', 'practice'] as const) {
    expectAmong(forTwo, settings[use].type, use, 'type');
    expectAmong(ringIds, settings[use].ring, use, 'ring');
  }
}

/** A type must be playable as the menu first offers it. */
function checkTypes(offer: Offer, get: GetPart, report: ReportProblem): void {
  for (const type of offer.types.leaves) {
    const clash = withoutClash(newDraft(offer, type));
    if (clash instanceof Refusal) {
      report(TYPES_FILE, [type.id], get(languagesConfig).en.plain(clash.message));
    }
  }
}

function readOffer(games: Games, get: GetPart, report: ReportProblem): Offer {
  const rings = readRings(get, report);
  const reader = new TreeReader('types', get, report);
  const { folders } = reader;
  const leaves = [
    ...readFights(reader, rings.leaves, get, report),
    ...readTableGames(games, reader, get, report),
  ];
  const modifiers = readModifiers(get, report);
  const offer = { settings: get(hallsFile), types: { folders, leaves }, rings, modifiers };
  checkSettings(offer, get, report);
  checkTypes(offer, get, report);
  return { ...offer, types: { folders, leaves: leaves.filter(({ module }) => module.enabled) } };
}

export const offerConfig = memoize((games: Games) =>
  derivedConfig((get, report) => readOffer(games, get, report)),
);

/** What neither its file nor the language files name goes by its id, so a bare map can be played. */
function withNames(id: string, map: RingMap, catalogue: Catalogue): RingMap {
  const unlessShipped = (key: string, words: Wording): Wording | undefined =>
    catalogue.has(`rings.${id}.${key}`) ? undefined : words;
  const rooms = Object.entries(map.rooms).map(([roomId, room]) => {
    const name = room.name ?? unlessShipped(`rooms.${roomId}.name`, roomId);
    const description =
      room.description ?? unlessShipped(`rooms.${roomId}.description`, name ?? roomId);
    return [roomId, { ...room, name, description }] as const;
  });
  const name = map.name ?? unlessShipped('name', id);
  const summary = map.summary ?? unlessShipped('summary', name ?? id);
  return { ...map, name, summary, rooms: Object.fromEntries(rooms) };
}
