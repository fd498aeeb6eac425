import { Refusal } from '../../../base/refusal.js';
import { range } from '../../../base/lists.js';
import { findModifier } from '../../../games/ring/setup.js';
import { languagesConfig } from '../../../mud/config/languages.js';
import { type GetPart, type ReportProblem, derivedConfig } from '../../../mud/config/part.js';
import { worldConfig } from '../../../mud/world/town.js';
import { tableModulesConfig } from '../../matches/modules.js';
import { newDraft, withoutClash } from '../draft/draft.js';
import {
  HALLS_FILE,
  MODIFIERS_FILE,
  TYPES_FILE,
  hallsFile,
  modifiersFile,
  ringFiles,
  typesFile,
} from './files.js';
import {
  FEWEST_SIDES,
  type FightType,
  type ModifierEntry,
  type Offer,
  type Ring,
  type TableType,
} from './offer.js';
import { readFight, readValue } from './read-fights.js';
import { withNames } from './ring-names.js';
import { type Complain, TreeReader, expectedOneOf } from './tree-reader.js';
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

function readTableGames(reader: TreeReader, get: GetPart, report: ReportProblem): TableType[] {
  const { folder, mostPlayers } = get(hallsFile).tableGames;
  const complain = complainIn(report, HALLS_FILE, 'table-games');
  return [...get(tableModulesConfig)].map(([id, { game, module }]) => {
    const words = [id, ...module.commands];
    for (const word of words.filter((each) => Object.hasOwn(get(typesFile), each))) {
      report(TYPES_FILE, [word], `this word already names the game ${id}: choose another`);
    }
    const seats = game.seats(module.options);
    const sizes = seats === 'any' ? range(mostPlayers + 1).slice(1) : seats;
    const entry = reader.entry(id, { name: module.displayName, folder }, id, complain);
    return { ...entry, words, kind: 'table', game, module, admission: 'places', teams: [], sizes };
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

export const offerConfig = derivedConfig<Offer>((get, report) => {
  const rings = readRings(get, report);
  const reader = new TreeReader('types', get, report);
  const { folders } = reader;
  const leaves = [
    ...readFights(reader, rings.leaves, get, report),
    ...readTableGames(reader, get, report),
  ];
  const modifiers = readModifiers(get, report);
  const offer = { settings: get(hallsFile), types: { folders, leaves }, rings, modifiers };
  checkSettings(offer, get, report);
  checkTypes(offer, get, report);
  return { ...offer, types: { folders, leaves: leaves.filter(({ module }) => module.enabled) } };
});
