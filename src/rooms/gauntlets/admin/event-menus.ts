import { Refusal } from '../../../base/refusal.js';
import { verbatim } from '../../../base/text/message.js';
import type { Action, Reply } from '../../../mud/commands/reply.js';
import { showMenu } from '../../../mud/session/menu.js';
import { FORMAT_NAMES } from '../../competitions/formats/format.js';
import { describeDraft } from '../../setup/draft/describe.js';
import { type Draft, firstDraft } from '../../setup/draft/draft.js';
import { DraftMenu } from '../../setup/draft/menu.js';
import { requestOf } from '../../setup/draft/request.js';
import { formatName } from '../../tournaments/views.js';
import { draftOf, type SavedEvent } from '../events/event.js';
import { type Blank, blankEvent, configure } from './event-verbs.js';
import { entry, type MenuActions, unlessRefused, words } from './menu-actions.js';
import type { AdminParts } from './verb.js';

/** Each screen reads the saved events afresh, since someone else may have changed them. */
export class EventMenus {
  constructor(
    private readonly parts: AdminParts,
    private readonly actions: MenuActions,
    private readonly back: Action,
  ) {}

  readonly list: Action = () => {
    const { events } = this.parts;
    const saved = events.saved.all.map((event) => ({
      label: verbatim(event.id),
      detail: events.summaryOf(event),
      folder: true,
      choose: () => this.one(event.id),
    }));
    const create = this.actions.asking(words('ask-event-id'), (id) => this.create(id), this.list);
    return showMenu(this.actions.player.session, {
      title: words('events'),
      options: [entry('new-event', create), ...saved],
      back: this.back,
    });
  };

  private create(id: string): Reply {
    const { saved } = this.parts.events;
    const blank = (): Blank | Refusal => saved.whyNotNew(id) ?? blankEvent(id);
    return saved.whyNotNew(id) ?? this.design(null, blank, this.askPrize(id));
  }

  private askPrize(id: string): Action {
    return this.actions.completing(words('ask-prize'), `event prize ${id}`, () => this.one(id));
  }

  /** The menu of `organizar`, for the event that `target` gives when it is confirmed. */
  private design(from: Draft | null, target: () => Blank | Refusal, next: Action): Reply {
    const { parts, actions } = this;
    const finish = (draft: Draft): Reply => {
      const event = actions.whyNotAllowed() ?? target();
      if (event instanceof Refusal) return event;
      return unlessRefused(configure(parts, actions.player, event, requestOf(draft)), next);
    };
    const first = from ?? firstDraft(parts.offer(), actions.player);
    return first instanceof Refusal
      ? first
      : new DraftMenu(actions.player, finish, 'events.menu.design').show(first);
  }

  private one(id: string): Reply {
    const { actions } = this;
    const { events, offer } = this.parts;
    const event = events.saved.withId(id);
    if (!event) return this.list();
    const again = (): Reply => this.one(id);
    const current = (): SavedEvent | Refusal => events.saved.find(id);
    const draft = draftOf(event, offer());
    const sound = draft instanceof Refusal ? null : draft;
    const toggle = event.enabled ? 'disable' : 'enable';
    const remove = actions.doing(`event delete ${id}`, this.list);
    return showMenu(actions.player.session, {
      title: words('event', { id }),
      options: [
        entry('configure', () => this.design(sound, current, again)),
        entry('prize', this.askPrize(id), events.prizeOf(event)),
        entry(toggle, actions.doing(`event ${toggle} ${id}`, again)),
        entry('delete', actions.confirming(words('really-delete-event', { id }), remove, again)),
        entry(
          'format',
          actions.completing(
            words('ask-format', { names: FORMAT_NAMES }),
            `event format ${id}`,
            again,
          ),
          event.format && formatName(event.format),
        ),
      ],
      note: draft instanceof Refusal ? draft.message : describeDraft(draft, '', events.nameOf(id)),
      back: this.list,
    });
  }
}
