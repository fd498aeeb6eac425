import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineWidth, span, toAnsi } from '../../../src/base/text/line.js';
import { joinPieces, painted, Piece } from '../../../src/base/text/painted.js';
import { ANSI_RESET, type Style } from '../../../src/base/text/style.js';
import { TABLE_GAMES } from '../../../src/games/catalogue.js';
import { shippedModule } from '../../support/games/modules.js';
import { playOut } from '../../support/games/playout.js';
import { displayFor } from '../../support/languages.js';

it('a line of pieces is painted as its spans would be', () => {
  const styles: (Style | undefined)[] = [undefined, {}, { color: 'red' }, { background: 'blue' }];
  const anySpan = fc
    .tuple(fc.constantFrom(' ', '●', 'ab', '漢'), fc.constantFrom(...styles))
    .map(([text, style]) => span(text, style));
  const anyParts = fc.array(fc.array(anySpan, { minLength: 1, maxLength: 3 }), { maxLength: 5 });
  // `toAnsi` may end with a reset that changes nothing.
  const withoutLastReset = (text: string) =>
    text.endsWith(ANSI_RESET) ? text.slice(0, -ANSI_RESET.length) : text;
  fc.assert(
    fc.property(anyParts, (parts) => {
      const display = displayFor({ color: true });
      const joined = joinPieces(parts.map((spans) => new Piece(spans, display)));
      const { text, width } = painted(joined, display);
      expect([...joined]).toEqual(parts.flat());
      expect(width).toBe(lineWidth(parts.flat()));
      expect(withoutLastReset(text)).toBe(withoutLastReset(toAnsi(parts.flat())));
      expect(text.lastIndexOf(ANSI_RESET)).toBe(text.lastIndexOf('\x1b['));
    }),
    { seed: 21 },
  );
});

it.each(['four-in-a-row', 'gomoku', 'reversi', 'checkers', 'chess'])(
  'a board of %s does not depend on those drawn before it',
  (id) => {
    const game = TABLE_GAMES.find((each) => each.id === id)!;
    const { options, look } = shippedModule(game);
    const names = ['Ana', 'Bruno'];
    const entrants = names.map((name) => ({ name }));
    const { positions } = playOut({ game, options, entrants, seed: 3, player: () => 'random' });
    const used = [{ color: true, marks: true }, { unicode: false }].map(displayFor);
    for (const [number, { state }] of positions.slice(0, 60).entries()) {
      const [viewer, brief] = [number % 2, number % 5 === 0];
      const draw = (display: (typeof used)[number]) =>
        game.presentation.draw(game.rules.view(state, viewer), {
          names,
          viewer,
          look,
          display,
          brief,
        });
      for (const display of used)
        expect(JSON.stringify(draw(display))).toBe(JSON.stringify(draw({ ...display })));
    }
  },
);
