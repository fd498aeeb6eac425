import { z } from 'zod';
import { duration, identifier, section, style, wholeNumber, wording } from '../../base/schema.js';
import { msg, type Text, verbatim } from '../../base/text/message.js';
import type { Style } from '../../base/text/style.js';
import { type Odds, oddsOf } from '../../games/casino/slots/odds.js';
import { configFolder, type ConfigPart, derivedConfig } from '../../mud/config/part.js';
import { economyConfig, itemId, itemsConfig } from '../../mud/economy/config.js';
import { itemAsset } from '../../mud/economy/items.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { worldConfig } from '../../mud/world/town.js';

export const PERCENT = 100;
const FOLDER = 'slots';
const HIGHEST_COST = 10 ** 9;
const HEAVIEST = 10 ** 6;
const FEWEST_SYMBOLS = 2;
const MOST_SYMBOLS = 20;
const USUAL_STEP = 500;

const machineFile = section({
  name: wording.optional(),
  theme: wording.optional(),
  room: identifier.optional(),
  currency: identifier.optional(),
  cost: wholeNumber(1, HIGHEST_COST),
  lineReturn: wholeNumber(0, HIGHEST_COST),
  housePercent: wholeNumber(0, PERCENT).default(0),
  columnDelay: duration.default(USUAL_STEP),
  symbols: z.record(itemId, section({ weight: wholeNumber(0, HEAVIEST), style: style.optional() })),
});
type MachineFile = z.output<typeof machineFile>;
const machineFiles = configFolder(FOLDER, machineFile);

export interface SlotSymbol {
  /** The item that a line of it gives. */
  readonly asset: string;
  readonly weight: number;
  readonly style?: Style | undefined;
}

export interface Machine extends Pick<
  MachineFile,
  'room' | 'lineReturn' | 'housePercent' | 'columnDelay'
> {
  readonly id: string;
  readonly name: Text;
  readonly theme: Text;
  readonly cost: Sum;
  readonly symbols: readonly SlotSymbol[];
  readonly odds: Odds;
}

function machineOf(id: string, file: MachineFile, currency: string): Machine {
  const text = (field: 'name' | 'theme'): Text => {
    const written = file[field];
    if (written !== undefined) return verbatim(written);
    return { ...msg(`slots.machines.${id}.${field}`, { id }), otherwise: `slots.plain.${field}` };
  };
  const symbols = Object.entries(file.symbols)
    .map(([item, symbol]) => ({ ...symbol, asset: itemAsset(item) }))
    .filter(({ weight }) => weight > 0);
  return {
    ...file,
    id,
    name: text('name'),
    theme: text('theme'),
    cost: { asset: currency, amount: file.cost },
    symbols,
    odds: oddsOf(symbols.map(({ weight }) => weight)),
  };
}

type Complain = (keyPath: readonly string[], message: string) => void;

function checkOdds({ symbols, odds, cost, lineReturn }: Machine, complain: Complain): void {
  if (symbols.length < FEWEST_SYMBOLS || symbols.length > MOST_SYMBOLS) {
    const expected = `${FEWEST_SYMBOLS} to ${MOST_SYMBOLS} symbols with a weight above 0`;
    complain(['symbols'], `expected ${expected}, found ${symbols.length}`);
  } else if (odds.meanLines * lineReturn > cost.amount) {
    const most = Math.floor(cost.amount / odds.meanLines);
    complain(['line-return'], `spins would return more than they cost, expected ${most} at most`);
  }
}

export const slotsConfig: ConfigPart<readonly Machine[]> = derivedConfig((get, report) => {
  const { currencies, defaultCurrency } = get(economyConfig);
  const known = {
    item: [...get(itemsConfig).keys()],
    room: [...get(worldConfig).rooms.keys()],
    currency: Object.keys(currencies),
  };
  const machines: Machine[] = [];
  for (const [id, file] of get(machineFiles)) {
    const complain: Complain = (keyPath, message) =>
      report(`${FOLDER}/${id}.yml`, keyPath, message);
    const mustExist = (kind: keyof typeof known, value: string, path: string[] = [kind]): void => {
      if (known[kind].includes(value)) return;
      complain(path, `there is no ${kind} "${value}", expected one of ${known[kind].join(', ')}`);
    };
    const { room, currency = defaultCurrency } = file;
    mustExist('currency', currency);
    for (const item of Object.keys(file.symbols)) mustExist('item', item, ['symbols', item]);
    if (room !== undefined) {
      mustExist('room', room);
      const earlier = machines.find((other) => other.room === room);
      if (earlier) complain(['room'], `the machine "${earlier.id}" already stands in "${room}"`);
    }
    const machine = machineOf(id, file, currency);
    checkOdds(machine, complain);
    machines.push(machine);
  }
  return machines;
});
