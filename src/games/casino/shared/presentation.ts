import { totalOf } from './throw.js';
import { SECOND } from '../../../base/duration.js';
import { itemAt, sum } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import type { Catalogue } from '../../../base/text/catalogue.js';
import { type Line, line, styled } from '../../../base/text/line.js';
import { marked } from '../../../base/text/marks.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Presses } from '../../engine/controls.js';
import type { Company } from '../../engine/notation.js';
import type { Guide, Presentation, Scene } from '../../engine/presentation.js';
import { aboutSeat } from '../../kit/presentation.js';
import { drawText } from '../kit/multiplier.js';
import { exampleBet } from './notation.js';
import { isLanded, type TableEvent, type TableMove, type TableView } from './rules.js';
import type { TableOptions } from './table-terms.js';
import type { Chip, Cloth, Throw } from './throw.js';

const WIDTH = 33;
const DRAWN_BACKERS = 3;
/** More than a row has room for, however short their names. */
const DRAWN_CHIPS = 7;
const DRAWN_AFTER: readonly TableEvent['kind'][] = ['sat', 'opened', 'landed'];
const SOUNDS: Partial<Record<TableEvent['kind'], string>> = {
  opened: 'opened',
  laid: 'chip',
  lifted: 'chip',
  beat: 'beat',
  landed: 'landed',
};

/** A bet's box on a cloth: in brackets if the viewer has a chip on it. */
export function betBox(
  bet: string,
  name: Text,
  { own }: Cloth<unknown>,
  { display }: Scene<unknown>,
): Line {
  const words = drawText(name, display);
  const box = own.includes(bet)
    ? styled(line('[', words, ']'), { bold: true })
    : line(' ', words, ' ');
  return marked(box, display, bet, name);
}

function clipped(text: string): Line {
  return line(text.length > WIDTH ? `${text.slice(0, WIDTH - 3)}...` : text);
}

/** Chips on the same bet, as one. */
function stacked(chips: readonly Chip[]): Chip[] {
  const amounts = new Map<string, number>();
  for (const { bet, amount } of chips) amounts.set(bet, (amounts.get(bet) ?? 0) + amount);
  return [...amounts].map(([bet, amount]) => ({ bet, amount }));
}

export function tablePresentation<Odds, Result, Look>(
  game: Throw<Odds, Result, Look>,
): Omit<Presentation<TableView<Odds, Result>, TableEvent, Look>, 'toGmcp'> {
  type View = TableView<Odds, Result>;

  const chipList = (chips: readonly Chip[]): Text[] =>
    stacked(chips).map(({ bet, amount }) =>
      msg('shared-tables.chip', { amount, bet: game.betName(bet) }),
    );

  /** A crowd's boards all list the same few people, so each row is worded once. */
  const rowsOf = memoize<readonly Chip[], (catalogue: Catalogue) => Map<string, Line>>(() =>
    memoize(() => new Map()),
  );
  const rowOf = (name: string, chips: readonly Chip[], catalogue: Catalogue): Line => {
    const known = rowsOf(chips)(catalogue);
    const words = (): Text =>
      msg('shared-tables.row', { name, chips: chipList(stacked(chips).slice(0, DRAWN_CHIPS)) });
    const row = known.get(name) ?? clipped(catalogue.plain(words()));
    known.set(name, row);
    return row;
  };

  /** Never cut short: chips that do not fit are counted, and the cloth shows where they lie. */
  const ownRow = (chips: readonly Chip[], catalogue: Catalogue): Line => {
    const isFew = stacked(chips).length <= DRAWN_CHIPS;
    const listed =
      isFew && catalogue.plain(msg('shared-tables.own-row', { chips: chipList(chips) }));
    if (listed && listed.length <= WIDTH) return line(listed);
    const counted = { count: chips.length, amount: totalOf(chips) };
    return line(catalogue.plain(msg('shared-tables.own-total', counted)));
  };
  /** The same object for everyone at a throw, which the runner then lays out once. */
  const guideFor = memoize((options: TableOptions<Odds>): Guide => ({
    howToPlay: [
      msg('shared-tables.guide.lay', exampleBet(game, options)),
      msg(`${game.id}.guide.play`),
      msg('shared-tables.guide.verbs'),
    ],
    howToWin: game.prizeList(options.odds),
  }));

  /** The viewer's own come first. */
  const backersOf = ({ own, backers }: View, { viewer }: Scene<Look>): View['backers'] => [
    ...(own && own.chips.length > 0 && viewer !== 'watcher'
      ? [{ seat: viewer, chips: own.chips }]
      : []),
    ...backers.filter(({ seat }) => seat !== viewer),
  ];

  const tellChips = (view: View, scene: Scene<Look>): Text[] => {
    const each = backersOf(view, scene).map(({ seat, chips }) =>
      aboutSeat('shared-tables.has', seat, scene, { chips: chipList(chips) }),
    );
    if (view.moreBackers === 0) return each.length > 0 ? each : [msg('shared-tables.bare')];
    return [...each, msg('shared-tables.in-all', { amount: sum(Object.values(view.totals)) })];
  };

  const tellHistory = ({ options: { history } }: View): Text =>
    msg(history.length > 0 ? 'shared-tables.history' : 'shared-tables.no-history', {
      results: history.map((mark) => game.markName?.(mark) ?? mark),
    });

  const tellPhase = (view: View): Text => {
    if (isLanded(view) && view.shown !== null) return game.call(view.shown);
    return msg(`shared-tables.phase.${view.phase}`, exampleBet(game, view.options));
  };

  const tell = (event: TableEvent, view: View, scene: Scene<Look>): Output => {
    switch (event.kind) {
      case 'opened':
        // A screen reader is about to hear it in place of the board.
        return scene.display.reader ? [] : tellPhase(view);
      case 'landed':
        return tellPhase(view);
      case 'left':
        return msg('shared-tables.left');
      case 'sat':
      case 'betting':
        return [
          event.kind === 'sat'
            ? [tellPhase(view), scene.display.reader ? tellChips(view, scene) : []]
            : [],
          event.ms ? msg('shared-tables.betting', { count: Math.ceil(event.ms / SECOND) }) : [],
        ];
      case 'beat': {
        const own = view.shown === null ? undefined : game.beat?.(view.shown);
        const isTerse = !own && (scene.brief || scene.display.reader);
        return [
          event.beat === 0 ? msg('shared-tables.phase.closed') : [],
          isTerse ? [] : (own ?? msg(`${game.id}.beat`, { variant: event.beat })),
        ];
      }
      default:
        return aboutSeat(`shared-tables.${event.kind}`, event.seat, scene, {
          chips: chipList(event.chips),
        });
    }
  };

  const draw = (view: View, scene: Scene<Look>): Line[] => {
    const { options, shown, own } = view;
    const { catalogue } = scene.display;
    const cloth = { shown, own: own?.chips.map(({ bet }) => bet) ?? [] };
    const marks = options.history.map((mark) =>
      game.markName ? catalogue.plain(game.markName(mark)).charAt(0).toUpperCase() : mark,
    );
    const backers = backersOf(view, scene);
    const rows = backers
      .slice(0, DRAWN_BACKERS)
      .map(({ seat, chips }) =>
        seat === scene.viewer
          ? ownRow(chips, catalogue)
          : rowOf(itemAt(scene.names, seat), chips, catalogue),
      );
    const more = view.backers.length + view.moreBackers - rows.length;
    if (more > 0) rows.push(clipped(catalogue.plain(msg('shared-tables.more', { count: more }))));
    if (marks.length > 0) rows.unshift(clipped(`< ${marks.join(' ')}`));
    return [...game.picture(cloth, scene), ...rows];
  };

  return {
    draw,
    controls: {
      ways(move: TableMove): Presses[] | null {
        const chip = move.kind === 'lay' ? move.chips[0] : undefined;
        if (!chip) return null;
        const { amount, bet } = chip;
        const value = { id: `chip ${amount}`, name: msg('shared-tables.chip-of', { amount }) };
        return [[value, { id: bet, name: game.betName(bet) }]];
      },
    },
    describe: (view, scene) => [
      tellPhase(view),
      view.backers.length > 0 ? tellChips(view, scene) : [],
    ],
    narrate: (events, view, scene) => events.map((event) => tell(event, view, scene)),
    redraws: (events) => events.some(({ kind }) => DRAWN_AFTER.includes(kind)),
    isLastBoard: isLanded,
    isSameForAll: ({ backers }) => backers.length === 0,
    answers: () => ({ fichas: tellChips, marcador: tellHistory }),
    questionAliases: { chips: 'fichas' },
    guide: ({ options }) => guideFor(options),
    sound: ({ kind }) => SOUNDS[kind] ?? null,
  };
}

type SentChips = Pick<Chip, 'bet' | 'amount'>[];
type TableGmcp<Sent> = Record<'ready', boolean> & {
  phase: TableView['phase'];
  chips: SentChips;
  players: { name: string; chips: SentChips }[];
  totals: Record<string, number>;
  history: string[];
  result: Sent | null;
};

/** Each game calls it from its own `toGmcp`, from which the type of its view is derived. */
export function tableGmcp<Result, Sent>(
  view: TableView<unknown, Result>,
  { names }: Company,
  send: (result: Result) => Sent,
): TableGmcp<Sent> {
  const { phase, own, backers, totals, options, shown } = view;
  return {
    phase,
    chips: [...(own?.chips ?? [])],
    ready: own?.isReady ?? false,
    players: backers.map(({ seat, chips }) => ({
      name: itemAt(names, seat),
      chips: stacked(chips),
    })),
    totals: Object.fromEntries(Object.entries(totals).filter(([, amount]) => amount > 0)),
    history: [...options.history],
    result: isLanded(view) && shown !== null ? send(shown) : null,
  };
}
