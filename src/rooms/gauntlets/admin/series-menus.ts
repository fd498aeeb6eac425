import { msg, type Text, verbatim } from '../../../base/text/message.js';
import type { Action, Reply } from '../../../mud/commands/reply.js';
import { type Menu, type MenuOption, showMenu } from '../../../mud/session/menu.js';
import { iconName, labelOf, type Series } from '../series/series.js';
import { entry, type MenuActions, words } from './menu-actions.js';
import { stagesOf } from './series-verbs.js';
import type { AdminParts } from './verb.js';

/** Each screen reads the saved series afresh, since someone else may have changed them. */
export class SeriesMenus {
  constructor(
    private readonly parts: AdminParts,
    private readonly actions: MenuActions,
    private readonly back: Action,
  ) {}

  readonly list: Action = () => {
    const { series: saved } = this.parts;
    const listed = saved.all.map((series) => ({
      label: this.label(series),
      words: [series.id, series.displayName],
      detail: words('series-detail', { id: series.id, count: series.stages.length }),
      folder: true,
      choose: () => this.one(series.id),
    }));
    const create = (id: string): Reply =>
      saved.whyNotNew(id) ?? this.actions.doing(`gauntlet create ${id}`, () => this.one(id))();
    return showMenu(this.actions.player.session, {
      title: words('series'),
      options: [
        entry('new-series', this.actions.asking(words('ask-series-id'), create, this.list)),
        ...listed,
      ],
      back: this.back,
    });
  };

  private get reader(): boolean {
    return this.actions.player.session?.screen.reader ?? false;
  }

  private label(series: Series): Text {
    return labelOf(series, this.parts.presets().icons, this.reader);
  }

  /** Shows a menu about one series, or the list if it is gone. */
  private about(id: string, menuOf: (series: Series) => Menu): Reply {
    const series = this.parts.series.withId(id);
    if (!series) return this.list();
    return showMenu(this.actions.player.session, { back: () => this.one(id), ...menuOf(series) });
  }

  private one(id: string): Reply {
    const { actions } = this;
    const again = (): Reply => this.one(id);
    const remove = actions.doing(`gauntlet delete ${id}`, this.list);
    return this.about(id, (series) => ({
      title: this.label(series),
      options: [
        entry(
          'name',
          actions.completing(words('ask-name'), `gauntlet name ${id}`, again),
          verbatim(series.displayName),
        ),
        entry('icon', () => this.icons(id), iconName(series.iconMaterial)),
        entry('add', () => this.additions(id)),
        entry('stages', () => this.stages(id), stagesOf(series)),
        entry('start', () => actions.run(`gauntlet start ${id}`)),
        entry('delete', actions.confirming(words('really-delete-series', { id }), remove, again)),
      ],
      back: this.list,
    }));
  }

  private icons(id: string): Reply {
    return this.about(id, () => ({
      title: words('icon'),
      options: [...this.parts.presets().icons].map(([icon, glyph]) => ({
        label: this.reader
          ? iconName(icon)
          : msg('gauntlet.label', { icon: glyph, name: iconName(icon) }),
        words: [icon],
        choose: this.actions.doing(`gauntlet icon ${id} ${icon}`, () => this.one(id)),
      })),
    }));
  }

  private additions(id: string): Reply {
    const { events } = this.parts;
    return this.about(id, () => ({
      title: words('add'),
      options: events.saved.all.map((event) => ({
        label: verbatim(event.id),
        detail: events.summaryOf(event),
        choose: this.actions.doing(`gauntlet add ${id} ${event.id}`, () => this.additions(id)),
      })),
      note: words('add-note'),
    }));
  }

  private stages(id: string): Reply {
    const { events } = this.parts;
    const option = (eventId: string, index: number): MenuOption => {
      const event = events.saved.withId(eventId);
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
    const { actions } = this;
    const back = (): Reply => this.stages(id);
    const move = `gauntlet move ${id} ${number}`;
    return this.about(id, ({ stages }) => ({
      title: words('stage', { number, id: eventId }),
      options: [
        entry('earlier', actions.doing(`${move} ${Math.max(1, number - 1)}`, back)),
        entry('later', actions.doing(`${move} ${Math.min(stages.length, number + 1)}`, back)),
        entry('move', actions.completing(words('ask-place', { most: stages.length }), move, back)),
        entry('remove', actions.doing(`gauntlet remove ${id} ${number}`, back)),
      ],
      back,
    }));
  }
}
