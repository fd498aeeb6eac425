import { glossary, type GlossaryEntry } from '../../base/text/glossary.js';
import { msg, type Text, verbatim } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import type { CommandInfo, HelpTopic } from '../commands/command.js';
import { namesOf } from '../commands/commands.js';

/** A page of `ayuda` that is not about a command: a game's rules, a skill. */
export interface HelpPage {
  readonly names: CommandInfo['names'];
  /** The id of the topic that lists it. */
  readonly topic: string;
  /** One line, for that list. */
  readonly summary: Text;
  readonly body: Output;
}

/** A topic with what one player may read in it. */
export interface Chapter {
  readonly topic: HelpTopic;
  readonly commands: readonly CommandInfo[];
  readonly pages: readonly HelpPage[];
}

interface Listed extends Pick<HelpPage, 'names' | 'summary'> {
  /** The key of a word that stands for several commands, such as `<juego>`. It need not exist. */
  readonly termKey?: string;
}

function listOf(items: readonly Listed[]): Output {
  return ({ catalogue }) =>
    glossary(
      items.map(({ names, summary, termKey = '' }): GlossaryEntry => ({
        term: catalogue.has(termKey) ? catalogue.plain(msg(termKey)) : names[catalogue.language][0],
        meaning: summary,
      })),
    );
}

/** In one paragraph, since a row for each would not fit the window. */
function topicEntries(chapters: readonly Chapter[]): Output {
  return ({ catalogue }) => {
    const topics = chapters.map(({ topic: { names, help } }) => {
      const [word] = names[catalogue.language];
      const link = catalogue.plain(msg('actions.help-topic.line', { word }));
      return msg('help.topic-entry', {
        name: verbatim(word, { link }),
        title: msg(`${help}.title`),
      });
    });
    return msg('help.topic-entries', { topics });
  };
}

export function firstPage(chapters: readonly Chapter[]): Output {
  return [
    msg('help.welcome'),
    msg('help.topic-list'),
    topicEntries(chapters),
    msg('help.how-to-ask'),
  ];
}

export function topicPage({ topic, commands, pages }: Chapter): Output {
  // Commands that share their help, as the directions do, take one row.
  const distinct = commands.filter(
    (command) => commands.find(({ help }) => help === command.help) === command,
  );
  return [
    msg('help.title', { title: msg(`${topic.help}.title`) }),
    msg(`${topic.help}.text`),
    listOf(
      distinct.map(({ names, help }) => ({
        names,
        summary: msg(`${help}.summary`),
        termKey: `${help}.term`,
      })),
    ),
    pages.length > 0 ? [msg('help.more-pages'), listOf(pages)] : [],
    msg('help.ask-for-one'),
  ];
}

export function commandPage(command: CommandInfo): Output {
  const { help, names, exact } = command;
  return ({ catalogue }) => {
    const others = namesOf(command).filter((name) => name !== names[catalogue.language][0]);
    return [
      hanging(msg('help.usage', { usage: msg(`${help}.usage`) })),
      msg(`${help}.summary`),
      catalogue.has(`${help}.details`) ? msg(`${help}.details`) : [],
      hanging(msg('help.example', { example: msg(`${help}.example`) })),
      others.length > 0 ? msg('help.other-names', { names: others, count: others.length }) : [],
      exact ? msg('help.exact') : [],
    ];
  };
}
