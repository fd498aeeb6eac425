import { type Text, verbatim } from '../../../base/text/message.js';
import type { Action, Reply } from '../../../mud/commands/reply.js';
import { type Menu, type MenuOption, showMenu } from '../../../mud/session/menu.js';
import { type Series, labelOf } from '../series/series.js';
import { type Counter, entry, words } from './counter.js';
import { stagesOf } from './series-verbs.js';
import type { AdminParts } from './verb.js';

/** Each screen reads the shelf afresh, since someone else may have changed it. */
export class SeriesMenus {
  constructor(
    private readonly parts: AdminParts,
    private readonly counter: Counter,
    private readonly back: Action,
  ) {}

  readonly list: Action = () => {
    const { series: shelf } = this.parts;
    const saved = shelf.all.map((series) => ({
      label: this.label(series),
      words: [series.id, series.displayName],
      detail: words('series-detail', { id: series.id, count: series.stages.length }),
      folder: true,
      choose: () => this.one(series.id),
    }));
    const create = (id: string): Reply =>
      shelf.whyNotNew(id) ?? this.counter.doing(`gauntlet create ${id}`, () => this.one(id))();
    return showMenu(this.counter.player.session, {
      title: words('series'),
      options: [
        entry('new-series', this.counter.asking(words('ask-series-id'), create, this.list)),
        ...saved,
      ],
      back: this.back,
    });
  };

  private get reader(): boolean {
    return this.counter.player.session?.screen.reader ?? false;
  }

  private label(series: Series): Text {
    return labelOf(series, this.parts.presets().icons, this.reader);
  }

  /** Shows a menu about one series, or the list if it is gone. */
  private about(id: string, menuOf: (series: Series) => Menu): Reply {
    const series = this.parts.series.withId(id);
    if (!series) return this.list();
    return showMenu(this.counter.player.session, { back: () => this.one(id), ...menuOf(series) });
  }

  private one(id: string): Reply {
    const { counter } = this;
    const again = (): Reply => this.one(id);
    const remove = counter.doing(`gauntlet delete ${id}`, this.list);
    return this.about(id, (series) => ({
      title: this.label(series),
      options: [
        entry(
          'name',
          counter.completing(words('ask-name'), `gauntlet name ${id}`, again),
          verbatim(series.displayName),
        ),
        entry('icon', () => this.icons(id), verbatim(series.iconMaterial)),
        entry('add', () => this.additions(id)),
        entry('stages', () => this.stages(id), stagesOf(series)),
        entry('start', () => counter.run(`gauntlet start ${id}`)),
        entry('delete', counter.confirming(words('really-delete-series', { id }), remove, again)),
      ],
      back: this.list,
    }));
  }

  private icons(id: string): Reply {
    return this.about(id, (series) => ({
      title: words('icon'),
      options: [...this.parts.presets().icons.keys()].map((icon) => ({
        label: this.label({ ...series, displayName: icon, iconMaterial: icon }),
        words: [icon],
        choose: this.counter.doing(`gauntlet icon ${id} ${icon}`, () => this.one(id)),
      })),
    }));
  }

  private additions(id: string): Reply {
    const { events } = this.parts;
    return this.about(id, () => ({
      title: words('add'),
      options: events.shelf.all.map((event) => ({
        label: verbatim(event.id),
        detail: events.summaryOf(event),
        choose: this.counter.doing(`gauntlet add ${id} ${event.id}`, () => this.additions(id)),
      })),
      note: words('add-note'),
    }));
  }

  private stages(id: string): Reply {
    const { events } = this.parts;
    const option = (eventId: string, index: number): MenuOption => {
      const event = events.shelf.withId(eventId);
      const detail = event ? events.summaryOf(event) : words('deleted-event');
      return { label: verbatim(eventId), detail, choose: () => this.stage(id, eventId, index + 1) };
    };
    return this.about(id, ({ stages }) => ({
      title: words('stages'),
      options: stages.map(option),
      note: words(stages.length > 0 ? 'stages-note' : 'no-stages-note'),
    }));
  }

  private stage(id: string, eventId: string, number: number): Reply {
    const { counter } = this;
    const back = (): Reply => this.stages(id);
    const move = `gauntlet move ${id} ${number}`;
    return this.about(id, ({ stages }) => ({
      title: words('stage', { number, id: eventId }),
      options: [
        entry('earlier', counter.doing(`${move} ${Math.max(1, number - 1)}`, back)),
        entry('later', counter.doing(`${move} ${Math.min(stages.length, number + 1)}`, back)),
        entry('move', counter.completing(words('ask-place', { most: stages.length }), move, back)),
        entry('remove', counter.doing(`gauntlet remove ${id} ${number}`, back)),
      ],
      back,
    }));
  }
}
