import type { Choice, ChoiceGroup } from '../core/choices.js';
import { arrange, element, part, setAttribute, setText } from './dom.js';

const KINDS: readonly ChoiceGroup['kind'][] = ['answers', 'menu', 'moves', 'actions'];

const FLASH_MS = 1500;

/** The buttons. One that is still offered is left in place, so it keeps the focus. */
export class Panel {
  private readonly view = part('panel');
  private drawn = new Map<string, HTMLElement>();
  private matchId: number | undefined;

  constructor(private readonly choose: (choice: Choice) => void) {
    addEventListener('resize', () => this.view.style.removeProperty('--tallest'));
  }

  notify(text: string): void {
    setText(part('notice'), text);
  }

  show(groups: readonly ChoiceGroup[]): void {
    const drawn = new Map<string, HTMLElement>();
    for (const kind of KINDS) {
      const own = groups.filter((group) => group.kind === kind);
      const buttons = own
        .flatMap(({ choices }) => choices)
        .map((choice) => {
          const key = JSON.stringify([kind, choice.line, choice.label]);
          const button = this.drawn.get(key) ?? this.draw(choice, kind);
          setAttribute(button, 'aria-disabled', choice.isDisabled ? 'true' : null);
          setAttribute(button, 'aria-pressed', choice.isPicked ? 'true' : null);
          button.onclick = (): void => this.choose(choice);
          drawn.set(key, button);
          return button;
        });
      // What is most pressing comes first, so a list that has scrolled shows its new start.
      if (buttons[0] !== part(kind).firstElementChild) part(kind).scrollTop = 0;
      arrange(part(kind), buttons);
      setAttribute(part(kind), 'aria-label', own[0]?.title ?? null);
    }
    this.drawn = drawn;
  }

  /** Flashes the moves that can be pressed, such as the chips that come before a number. */
  pointAtMoves(): void {
    for (const button of part('moves').querySelectorAll('button:not([aria-disabled])'))
      button.animate({ borderColor: 'var(--gold)', color: 'var(--gold)', offset: 0 }, FLASH_MS);
  }

  /** Within a match the panel never gives room back, so that the board above it holds still. */
  keepHeight(matchId: number | undefined): void {
    const { view } = this;
    if (matchId !== this.matchId) view.style.removeProperty('--tallest');
    this.matchId = matchId;
    if (matchId !== undefined)
      view.style.setProperty('--tallest', `${view.getBoundingClientRect().height}px`);
  }

  private draw({ label, key }: Choice, kind: ChoiceGroup['kind']): HTMLElement {
    const button = element('button', kind === 'answers' ? 'primary' : '', label);
    if (key) button.prepend(element('kbd', '', key), ' ');
    return button;
  }
}
