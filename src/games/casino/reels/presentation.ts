import { z } from 'zod';
import { range } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { type Line, line, padded, span, styled } from '../../../base/text/line.js';
import { marked } from '../../../base/text/marks.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Presentation, Scene } from '../../engine/presentation.js';
import { drawGlyph, glyphFields, letteringFor } from '../../kit/look.js';
import { drawText } from '../kit/multiplier.js';
import { paysText } from '../kit/prizes.js';
import { revealGmcp, revealNarration } from '../kit/reveal-presentation.js';
import type { RevealEvent } from '../kit/reveal.js';
import {
  type Options,
  pull,
  REELS,
  SPIN_WORD,
  type Stop,
  STOPS,
  SYMBOLS,
  type View,
} from './rules.js';

export const look = section({
  frame: style,
  lever: section(glyphFields),
  symbols: z.record(z.enum(STOPS), section(glyphFields)),
});
export type Look = z.output<typeof look>;

const WINDOW_WIDTH = 9;
const CABINET = {
  unicode: { top: '╔╦╗', bottom: '╚╩╝', across: '═', down: '║', arm: '│', elbow: '┘' },
  ascii: { top: '+++', bottom: '+++', across: '=', down: '|', arm: '|', elbow: '/' },
};

function stopName(stop: Stop): Text {
  return msg(`reels.symbols.${stop}`);
}

function draw({ shown }: View, { look: art, display, brief }: Scene<Look>): Line[] {
  const cabinet = letteringFor(CABINET, display);
  const rule = ([left = '', joint = '', right = '']: string): Line => {
    const spans = range(REELS).map(() => cabinet.across.repeat(WINDOW_WIDTH));
    return [span(left + spans.join(joint) + right, art.frame)];
  };
  const side = span(cabinet.down, art.frame);
  const windows = (show: (stop: Stop) => Line): Line =>
    line(
      side,
      ...range(REELS).map((reel) => {
        const stop = shown?.[reel];
        return line(padded(stop ? show(stop) : line('?'), WINDOW_WIDTH, 'center'), side);
      }),
    );
  const lever = (part: Line): Line => marked(part, display, SPIN_WORD, msg('reels.lever'));
  const names = windows((stop) =>
    styled(drawText(stopName(stop), display), art.symbols[stop].style),
  );
  const knob = lever(drawGlyph(art.lever, display));
  if (brief) return [line(names, knob)];
  const signs = windows((stop) =>
    range(REELS).flatMap(() => drawGlyph(art.symbols[stop], display)),
  );
  return [
    line(rule(cabinet.top), knob),
    line(signs, lever([span(cabinet.arm, art.frame)])),
    line(names, lever([span(cabinet.elbow, art.frame)])),
    rule(cabinet.bottom),
  ];
}

export const presentation: Presentation<View, RevealEvent, Look> = {
  ...revealNarration<Options, readonly Stop[], Look>({
    id: 'reels',
    standing: ({ symbols }) => ({
      highest: paysText(Math.max(...SYMBOLS.map((name) => symbols[name].three))),
    }),
    landed(stops, options) {
      const pays = pull.pays(options, stops);
      return {
        symbols: stops.map(stopName),
        verdict:
          pays > 0 ? msg('reels.pays', { multiplier: paysText(pays) }) : msg('reels.nothing'),
      };
    },
    beat(beat, { shown }) {
      const stop = shown?.[beat - 1];
      return stop
        ? msg('reels.stopped', { reel: beat, symbol: stopName(stop) })
        : msg('reels.turning');
    },
  }),
  draw,
  // The lever is too slim for a finger.
  controls: { ways: () => [[SPIN_WORD], [{ id: 'button', name: msg('reels.button') }]] },
  guide: ({ options: { symbols } }) => ({
    howToPlay: ['play', 'runs', 'wild'].map((key) => msg(`reels.guide.${key}`)),
    howToWin: [
      msg('reels.guide.pays'),
      ...SYMBOLS.toReversed().map((name) => {
        const { two, three } = symbols[name];
        return msg('reels.guide.prize', { symbol: stopName(name), two, three });
      }),
    ],
  }),
  toGmcp: (view) => ({
    pays: SYMBOLS.map((symbol) => {
      const { two, three } = view.options.symbols[symbol];
      return { symbol, two, three };
    }),
    reels: [...(view.shown ?? [])],
    ...revealGmcp(view),
  }),
};
