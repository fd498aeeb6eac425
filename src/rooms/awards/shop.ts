import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import { fold, matching, splitFirstWord } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import { walletOf } from '../../mud/economy/ledger.js';
import { type Menu, type MenuOption, showMenu } from '../../mud/session/menu.js';
import { confirm } from '../../mud/session/questions.js';
import type { Needs } from '../feature.js';
import type { MatchPlan } from '../matches/plan.js';
import type { AwardParts } from './achievements.js';
import type { Wearable } from './collection.js';
import type { Article, Named } from './config.js';

interface ShopParts extends AwardParts, Needs<'ledger' | 'wallets' | 'activities' | 'gate'> {}

const TAKE_OFF = ['quitar', 'remove'];
const BUY = ['comprar', 'buy'];

/** By its id, its name in the player's language, or the start of either. */
function choose<Item extends Named & { readonly id: string }>(
  player: Player,
  typed: string,
  items: readonly Item[],
  unknownKey: string,
): Item | Refusal {
  const named = matching(typed, items, ({ id, name }) => [
    player.session?.screen.catalogue.plain(name) ?? id,
    id,
  ]);
  if (named.length > 1)
    return refuse('bad-argument', 'session.menu.ambiguous', {
      names: named.map(({ name }) => name),
    });
  return named[0] ?? refuse('not-found', unknownKey);
}

/** A menu would take a busy player's next move for its answer, so they get the list alone. */
function offer({ activities }: ShopParts, player: Player, menu: Menu): Reply {
  if (!activities.of(player)) return showMenu(player.session, menu);
  const lines = menu.options.map(({ label, detail }) =>
    hanging(detail ? msg('session.menu.detailed', { entry: label, detail }) : label),
  );
  player.page([msg('session.menu.title', { title: menu.title }), lines, menu.note ?? []]);
  return DONE;
}

function wear(
  { collection }: ShopParts,
  player: Player,
  kind: Article['kind'],
  wearable: Wearable | null,
): Reply {
  collection.wear(player.id, kind, wearable);
  const { name = '', text = '' } = wearable ?? {};
  player.show(
    msg(`awards.${kind}.${wearable ? 'worn' : 'off'}`, { name, text, player: player.name }),
  );
  return DONE;
}

/** `titulo`, and its twin for entrance lines. */
export function wearCommand(
  parts: ShopParts,
  kind: Article['kind'],
  names: Command['names'],
): Command {
  return {
    names,
    help: `awards.help.${kind}`,
    topic: 'awards',
    exact: true,
    run(player, args) {
      if (TAKE_OFF.includes(fold(args))) return wear(parts, player, kind, null);
      const owned = parts.collection.wearables(player.id, kind);
      if (owned.length === 0) return refuse('not-found', `awards.${kind}.none`);
      const put = (typed: string, among: readonly Wearable[]): Reply => {
        const chosen = choose(player, typed, among, `awards.${kind}.unknown`);
        return chosen instanceof Refusal ? chosen : wear(parts, player, kind, chosen);
      };
      if (args !== '') return put(args, owned);
      const worn = parts.collection.worn(player.id, kind);
      return offer(parts, player, {
        title: msg(`awards.${kind}.menu`),
        options: [
          ...owned.map((each) => ({
            label: each.name,
            detail:
              each.id === worn?.id && each.source === worn.source
                ? msg('awards.wearing')
                : undefined,
            choose: (): Reply =>
              put(
                each.id,
                parts.collection
                  .wearables(player.id, kind)
                  .filter(({ source }) => source === each.source),
              ),
          })),
          { label: msg('awards.take-off'), choose: (): Reply => wear(parts, player, kind, null) },
        ],
      });
    },
  };
}

function whyTooDear(
  { wallets, rules }: ShopParts,
  player: Player,
  { price }: Article,
): Refusal | null {
  const asset = rules().currency;
  const amount = wallets.balance(player, asset);
  const refusal = wallets.cannotPay(player, { asset, amount: price });
  if (refusal?.code !== 'no-funds') return refusal;
  return refuse('no-funds', 'awards.too-dear', {
    sum: wallets.describe({ asset, amount: price }),
    held: wallets.describe({ asset, amount }),
  });
}

function buy(parts: ShopParts, player: Player, article: Article): Reply {
  const { collection, wallets, ledger, rules } = parts;
  const { id, kind, name } = article;
  const price = { asset: rules().currency, amount: article.price };
  if (collection.idsOf(player.id, 'shop').has(id))
    return refuse('wrong-state', `awards.${kind}.owned`, { name });
  const refusal = whyTooDear(parts, player, article);
  if (refusal) return refusal;
  ledger.transfer({
    ...price,
    from: walletOf(player.id),
    to: 'mint',
    reason: 'shop',
    reference: id,
  });
  collection.add(player.id, 'shop', id);
  player.tell(msg('awards.bought', { name, sum: wallets.describe(price) }));
  return wear(parts, player, kind, { ...article, source: 'shop' });
}

function showShop(parts: ShopParts, player: Player): Reply {
  const { collection, wallets, rules } = parts;
  const { shop, currency } = rules();
  const owned = collection.idsOf(player.id, 'shop');
  const options = shop.map((article): MenuOption => {
    const { id, kind, name, text, price } = article;
    const sum = wallets.describe({ asset: currency, amount: price });
    const params = { name, text, sum, player: player.name };
    const back = (): Reply => showShop(parts, player);
    const preview = (): Reply => {
      player.show(msg(`awards.${kind}.preview`, params));
      return (
        whyTooDear(parts, player, article) ??
        confirm(player.session, {
          question: msg('awards.buy', params),
          yes: () => buy(parts, player, article),
          no: back,
          back,
        })
      );
    };
    return {
      label: name,
      words: [id],
      detail: msg(`awards.${kind}.for`, { sum: owned.has(id) ? msg('awards.yours') : sum }),
      choose: owned.has(id)
        ? (): Reply => wear(parts, player, kind, { ...article, source: 'shop' })
        : preview,
    };
  });
  const note = [wallets.balanceLine(player, currency), msg('awards.shop-note')];
  return offer(parts, player, { title: msg('awards.shop-title'), options, note });
}

export function shopCommand(parts: ShopParts): Command {
  const command: Command = {
    names: { es: ['tienda'], en: ['shop'] },
    help: 'awards.help.shop',
    topic: 'awards',
    exact: true,
    run(player, args) {
      if (args === '') return showShop(parts, player);
      const [verb, rest] = splitFirstWord(args);
      if (!BUY.includes(fold(verb)) || rest === '') return usage(command);
      const article = choose(player, rest, parts.rules().shop, 'awards.not-sold');
      return article instanceof Refusal ? article : buy(parts, player, article);
    },
  };
  return command;
}

/** Says the fighters' entrance lines to those in the fight. */
export function announceEntrances(
  { collection, gate, rules }: ShopParts,
  { game, seats }: MatchPlan,
): void {
  if (game.family !== 'ring') return;
  const fighters = seats.flatMap(({ player }) => player ?? []);
  let left = rules().mostEntrances;
  for (const fighter of fighters) {
    if (left === 0) return;
    const entrance = collection.worn(fighter.id, 'entrance');
    if (!entrance) continue;
    left--;
    const title = collection.worn(fighter.id, 'title')?.name;
    const line = msg(title ? 'awards.entrance.titled' : 'awards.entrance.said', {
      player: fighter.name,
      title: title ?? '',
      text: entrance.text,
    });
    const others = gate.notify(
      fighter,
      'entrance',
      fighters.filter((each) => each !== fighter),
    );
    for (const listener of [fighter, ...others]) listener.show(line);
  }
}
