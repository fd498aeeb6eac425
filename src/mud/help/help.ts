import { itemAt } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { suggest } from '../../base/suggest.js';
import type { Language } from '../../base/text/message.js';
import { laidOutOnce, type Output } from '../../base/text/output.js';
import { fold, matching, splitWords } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import type { HelpTopic } from '../commands/command.js';
import { type Commands, namesOf } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import { type Chapter, commandPage, firstPage, type HelpPage, topicPage } from './pages.js';

export type { HelpPage } from './pages.js';

type Subject = Pick<HelpPage, 'names' | 'body'>;

const MOST_CANDIDATES = 8;

const TOPICS: readonly HelpTopic[] = [
  { id: 'basics', names: { es: ['basico'], en: ['basics'] }, help: 'help.topics.basics' },
  { id: 'talk', names: { es: ['charla'], en: ['talk'] }, help: 'help.topics.talk' },
  { id: 'settings', names: { es: ['opciones'], en: ['options'] }, help: 'help.topics.settings' },
  { id: 'staff', names: { es: ['staff'], en: ['staff'] }, help: 'help.topics.staff' },
];

/** Every subject of that name, since a topic and a command may share one; or one that it starts. */
function lookUp(typed: string, subjects: readonly Subject[], language: Language): Output | Refusal {
  const named = subjects.filter((subject) => namesOf(subject).map(fold).includes(typed));
  if (named.length > 0) return named.map(({ body }) => body);
  const own = matching(typed, subjects, ({ names }) => names[language]);
  const started = own.length > 0 ? own : matching(typed, subjects, namesOf);
  const candidates = [...new Set(started.map(({ names }) => names[language][0]))];
  if (candidates.length === 1) return started.map(({ body }) => body);
  if (candidates.length > 1) {
    const names = candidates.sort().slice(0, MOST_CANDIDATES);
    return refuse('bad-argument', 'help.ambiguous', { names });
  }
  const name = suggest(typed, subjects.flatMap(namesOf));
  return name === null
    ? refuse('not-found', 'help.unknown')
    : refuse('not-found', 'help.did-you-mean', { name });
}

function isForStaff({ commands }: Chapter): boolean {
  return commands.length > 0 && commands.every(({ permission }) => permission !== undefined);
}

/** `ayuda`, written from the commands and topics that features register. */
export class Help {
  private readonly sources: (() => readonly HelpPage[])[] = [];

  /** By the topics that each lists, which depend on the reader's rank. */
  private readonly firstPages = new Map<string, Output>();

  constructor(private readonly commands: Commands) {
    for (const topic of TOPICS) commands.addTopic(topic);
    commands.add({
      names: { es: ['ayuda', '?'], en: ['help', '?'] },
      help: 'help.command',
      topic: 'basics',
      run: (player, args) => this.answer(player, args),
    });
  }

  /** `source` is asked each time, so pages can follow the configuration. */
  addPages(source: () => readonly HelpPage[]): void {
    this.sources.push(source);
  }

  private answer(player: Player, args: string): Reply {
    if (!player.session) return DONE;
    const page = this.pageFor(
      player,
      splitWords(fold(args).replace(/^\//, '')),
      player.session.language,
    );
    if (page instanceof Refusal) return page;
    player.page(page);
    return DONE;
  }

  private firstPageOf(chapters: readonly Chapter[]): Output {
    const key = chapters.map(({ topic }) => topic.id).join();
    const page = this.firstPages.get(key) ?? laidOutOnce(firstPage(chapters));
    this.firstPages.set(key, page);
    return page;
  }

  /** The topics in which a player has something to read. */
  chaptersFor(player: Player): Chapter[] {
    const usable = this.commands.usableBy(player);
    const pages = this.sources.flatMap((source) => source());
    return this.commands.topics
      .map((topic) => ({
        topic,
        commands: usable.filter((command) => command.topic === topic.id),
        pages: pages.filter((page) => page.topic === topic.id),
      }))
      .filter((chapter) => chapter.commands.length + chapter.pages.length > 0)
      .sort((first, second) => Number(isForStaff(first)) - Number(isForStaff(second)));
  }

  private pageFor(player: Player, words: readonly string[], language: Language): Output | Refusal {
    const chapters = this.chaptersFor(player);
    const [firstWord] = words;
    if (firstWord === undefined) return this.firstPageOf(chapters);

    const subjects: Subject[] = [
      ...chapters.map((chapter) => ({ names: chapter.topic.names, body: topicPage(chapter) })),
      ...this.commands
        .usableBy(player)
        .map((command) => ({ names: command.names, body: commandPage(command) })),
      ...this.sources.flatMap((source) => source()),
    ];
    // `ayuda tres en raya` is one subject, and `ayuda ir plaza` is a command with its argument.
    const readings = [words.join(' '), words.join('-'), firstWord];
    const answers = [...new Set(readings)].map((reading) => lookUp(reading, subjects, language));
    return answers.find((answer) => !(answer instanceof Refusal)) ?? itemAt(answers, 0);
  }
}
