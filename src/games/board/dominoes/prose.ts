import { itemAt } from '../../../base/lists.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Answer, Guide, Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { noneOf } from '../../kit/none-of.js';
import { stillIn } from '../../kit/party.js';
import { aboutSeat, guideOf } from '../../kit/presentation.js';
import type { Look } from './draw.js';
import { type Event, inPairs, inPlay, type Laid, partnersOf, sidesOf, type View } from './state.js';
import { endsOf, type Tile, tileCode } from './tiles.js';

/** A reader would say `6-4` as a range or a subtraction. */
function tileName(tile: Tile, { display }: Scene<Look>): string {
  return display.reader ? tile.join(' ') : tileCode(tile);
}

function sideNames(seat: Seat, { party }: View, { names }: Scene<Look>): string[] {
  return partnersOf(seat, party).map((each) => itemAt(names, each));
}

function tellLaid({ seat, tile }: Laid, ends: readonly number[], scene: Scene<Look>): Text {
  return aboutSeat('dominoes.laid', seat, scene, { tile: tileName(tile, scene), ends });
}

function tellScores(view: View, scene: Scene<Look>): Text {
  const scores = sidesOf(view.party)
    .map((side) =>
      msg('dominoes.side-score', {
        names: sideNames(side, view, scene),
        points: itemAt(view.scores, side),
      }),
    )
    .reduce((first, second) => msg('board.and-also', { first, second }));
  return msg('dominoes.scores', { scores, target: view.target });
}

function tell(event: Event, view: View, scene: Scene<Look>): Output {
  switch (event.kind) {
    case 'dealt': {
      const { handNumber, seat } = event;
      const dealt = aboutSeat('dominoes.dealt', seat, scene, { handNumber });
      if (handNumber > 1) return scene.display.reader ? [tellScores(view, scene), dealt] : dealt;
      if (!inPairs(view.party)) return dealt;
      const [first, second] = [sideNames(0, view, scene), sideNames(1, view, scene)];
      return [msg('dominoes.pairs', { first, second }), dealt];
    }
    case 'laid':
      return tellLaid(event, event.ends, scene);
    case 'drew':
      return event.seat === scene.viewer
        ? []
        : msg('dominoes.drew', { name: itemAt(scene.names, event.seat), count: event.count });
    case 'took':
      return msg('dominoes.took', { tiles: event.tiles.map((tile) => tileName(tile, scene)) });
    case 'passed':
      return aboutSeat('dominoes.passed', event.seat, scene, { ends: noneOf(event.ends) });
    case 'out':
    case 'blocked': {
      const prize = msg('dominoes.prize', {
        count: event.points,
        names: sideNames(event.seat, view, scene),
      });
      return event.kind === 'out'
        ? aboutSeat('dominoes.out', event.seat, scene, { prize })
        : msg('dominoes.blocked', { prize });
    }
    case 'tied':
      return msg('dominoes.tied');
    case 'left':
      return aboutSeat(
        inPairs(view.party) ? 'dominoes.left-pair' : 'dominoes.left',
        event.seat,
        scene,
      );
  }
}

export function narrate(events: readonly Event[], view: View, scene: Scene<Look>): Output {
  return events.map((event) => tell(event, view, scene));
}

function tellEnds({ chain }: View): Text {
  return chain.length > 0
    ? msg('dominoes.ends', { ends: endsOf(chain) })
    : msg('dominoes.no-tiles');
}

function tellHand({ hand }: View, scene: Scene<Look>): Text {
  const tiles = hand.map((tile) => tileName(tile, scene));
  return msg(tiles.length > 0 ? 'dominoes.hand' : 'dominoes.no-hand', { tiles });
}

function tellPasses({ passed }: View, scene: Scene<Look>): Text[] {
  return passed.flatMap((numbers, seat) =>
    numbers.length > 0 ? aboutSeat('dominoes.has-passed', seat, scene, { numbers }) : [],
  );
}

function tellCounts(view: View, scene: Scene<Look>): Text[] {
  const others = stillIn(inPlay(view.party)).filter((seat) => seat !== view.viewer);
  return [
    ...others.map((seat) =>
      msg('dominoes.holds', {
        name: itemAt(scene.names, seat),
        count: itemAt(view.handSizes, seat),
      }),
    ),
    ...(inPairs(view.party) ? [] : [msg('dominoes.boneyard', { count: view.boneyardSize })]),
  ];
}

export function describe(view: View, scene: Scene<Look>): Output {
  return [
    tellEnds(view),
    view.viewer === 'watcher' ? [] : tellHand(view, scene),
    tellPasses(view, scene),
    tellCounts(view, scene),
  ];
}

export function answers(): Record<string, Answer<View, Look>> {
  return {
    mano: tellHand,
    extremos: tellEnds,
    marcador: tellScores,
    fichas: tellCounts,
    pases: (view, scene) => {
      const passes = tellPasses(view, scene);
      return passes.length > 0 ? passes : msg('dominoes.no-passes');
    },
    cadena: ({ chain }, scene) =>
      msg(chain.length > 0 ? 'dominoes.chain' : 'dominoes.no-tiles', {
        tiles: chain.map((tile) => tileName(tile, scene)),
      }),
    ultima: ({ last, chain }, scene) =>
      last ? tellLaid(last, endsOf(chain), scene) : msg('board.no-moves-yet'),
  };
}

export function guide({ target }: View, { display }: Scene<Look>): Guide {
  const play = ['lay', 'automatic', ...(display.reader ? ['questions'] : [])];
  return guideOf('dominoes', play, ['hand', 'target'], { target });
}
