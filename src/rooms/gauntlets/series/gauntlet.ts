import { SECOND } from '../../../base/duration.js';
import { itemAt } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { type Output, hanging } from '../../../base/text/output.js';
import type { Timer } from '../../../base/clock.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Activities } from '../../../mud/activity/activities.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import { Tracked } from '../../../mud/store/journal.js';
import type { Units } from '../../../mud/store/units.js';
import type { Challenge } from '../../challenges/challenge.js';
import { FEWEST_SIDES } from '../../challenges/config/offer.js';
import type { Halls } from '../../challenges/install.js';
import type { ChallengeNotes } from '../../challenges/notes.js';
import { type Showing, type Sponsor, type Usher, signUpDraft } from '../../challenges/sponsor.js';
import { howToWatch } from '../../challenges/views.js';
import type { Matches } from '../../matches/matches.js';
import { Pause } from '../../matches/pause.js';
import type { Interrupted } from '../../matches/venues.js';
import type { Pledge, Terms } from '../events/events.js';
import { Herald, type HeraldParts } from './herald.js';
import type { Logbook } from './logbook.js';
import { Party } from './party.js';
import { type Progress, nextStageOf, withPoints, withPresence } from './progress.js';
import { stageParams, standingsTable, whatComesNext } from './views.js';

export interface GauntletParts extends HeraldParts {
  readonly units: Units;
  readonly logbook: Logbook;
  readonly resumeWait: () => number;
  readonly activities: Activities;
  readonly matches: Matches;
  readonly halls: Halls;
  /** Rewards the champions of a gauntlet that was played to its end. */
  crown(progress: Progress): void;
}

export const GAUNTLET_VENUE = 'gauntlet';
export type StageHeats = readonly Interrupted<ChallengeNotes<Pledge>>[];

/** No account has it, so a stage is nobody's to manage but the staff's. */
const NO_ORGANISER = 0;

/** One running gauntlet: it takes its players from each stage's lobby to the next. */
export class Gauntlet implements Usher {
  private readonly state: Tracked<Progress>;
  /** The stage's, in the lobby and in play. */
  private readonly challenge: Tracked<Challenge | null>;
  private readonly pause: Tracked<Timer | null>;
  /** After a restart, the lobby's and the pause's timers wait for the players. */
  private readonly reunion: Pause;
  private readonly party: Party;
  private readonly herald: Herald;

  constructor(
    private readonly parts: GauntletParts,
    progress: Progress,
    isResumed: boolean,
  ) {
    const { units: journal, activities } = parts;
    this.state = new Tracked(journal, progress);
    this.reunion = new Pause(journal, isResumed);
    this.challenge = new Tracked<Challenge | null>(journal, null);
    this.pause = new Tracked<Timer | null>(journal, null);
    this.herald = new Herald(parts, () => this.progress);
    this.party = new Party(journal, activities, {
      look: (player) => player.show(this.status(player)),
      leave: (player) => this.dismiss(player),
    });
  }

  get progress(): Progress {
    return this.state.value;
  }

  begin(players: readonly Player[]): void {
    this.update(withPresence(this.progress, players, true));
    for (const player of players) this.party.add(player);
    this.herald.begun();
    this.openLobby(0);
  }

  /** Takes the place of `begin` after a restart. */
  resume(heats: StageHeats): void {
    const { players, events, halls, resumeWait } = this.parts;
    const { contenders, phase, stage } = this.progress;
    for (const { accountId, isIn } of contenders)
      if (isIn) this.party.add(players.recall(accountId));
    this.reunion.waitFor(
      () => this.party.players,
      resumeWait(),
      () => undefined,
    );
    if (phase === 'lobby') return this.openLobby(stage);
    if (phase === 'pause') return this.moveOn();
    const [challenge] = halls.revival.resume(heats, (pledge, draft) =>
      this.sponsorOf(events.termsFrom(pledge, draft)),
    );
    this.party.noteSeats();
    if (challenge) this.challenge.value = challenge;
    else if (this.progress.phase === 'play') this.skip('cancelled');
  }

  goOnIfAllAreBack(): void {
    this.reunion.endIfAllAreBack();
  }

  stop(by: string): void {
    this.update({ phase: 'over' });
    this.pause.value?.cancel();
    this.herald.stopped(by);
    this.closeStage();
    this.freeEveryone();
  }

  activityOf: Usher['activityOf'] = (player) => this.party.benchOf(player);

  /** Outside the lobby, the player waits for the next one. */
  admit(player: Player): Reply {
    if (this.activityOf(player)) return refuse('conflict', 'gauntlet.already-in');
    const lobby = this.lobby();
    if (!lobby && nextStageOf(this.progress) === undefined)
      return refuse('wrong-state', 'gauntlet.too-late');
    const busy = this.parts.activities.busy(player);
    if (busy) return busy;
    this.update(withPresence(this.progress, [player], true));
    this.party.add(player);
    if (lobby) this.parts.halls.lifecycle.setPlace(lobby, player, true);
    for (const key of [lobby ? 'you-join' : 'you-join-next', 'must-move'])
      player.tell(hanging(this.herald.say(key)));
    this.herald.mention('joins', player);
    return DONE;
  }

  dismiss(player: Player): Reply {
    if (!this.activityOf(player)) return refuse('wrong-state', 'gauntlet.not-in');
    player.tell(hanging(this.herald.say('you-leave')));
    this.herald.mention('leaves', player);
    this.drop([player]);
    this.parts.matches.seatOf(player)?.giveUp();
    return DONE;
  }

  /** For a line that is no command, from someone who is between matches. */
  whyNoMove(player: Player, line: string): Refusal | null {
    const bench = this.activityOf(player);
    if (!bench) return null;
    if (!this.lobby() && this.party.hasPlayed(player)) return bench.tooLate?.(line) ?? null;
    return refuse('wrong-state', 'gauntlet.no-moves-yet');
  }

  status(player: Player): Output {
    const { progress } = this;
    const { events } = this.parts;
    const challenge = this.challenge.value;
    const mayJoin =
      !this.activityOf(player) && (this.lobby() ?? nextStageOf(progress)) !== undefined;
    return [
      hanging(msg(`gauntlet.status.${progress.phase}`, stageParams(progress, events))),
      this.reunion.isOn && progress.phase !== 'play' ? hanging(msg('gauntlet.awaits-players')) : [],
      standingsTable(progress, player.id),
      challenge && !this.parts.matches.seatOf(player) ? howToWatch(challenge) : [],
      whatComesNext(progress, events),
      mayJoin ? msg('gauntlet.how-to-join') : [],
    ];
  }

  private lobby(): Challenge | null {
    return this.progress.phase === 'lobby' ? this.challenge.value : null;
  }

  private sponsorOf(terms: Terms): Sponsor {
    const ended: Sponsor['ended'] = (showings) => this.score(showings);
    return { ...terms, venue: GAUNTLET_VENUE, usher: this, ended };
  }

  private openLobby(stage: number): void {
    const { events, halls, pace } = this.parts;
    this.update({ stage, phase: 'lobby' });
    const { series, rules, hall, starter } = this.progress;
    const eventId = itemAt(series.stages, stage);
    const terms = events.termsOf(eventId);
    if (terms instanceof Refusal) return this.skip('gone');
    const sponsor = this.sponsorOf(terms);
    const organiser = { id: NO_ORGANISER, name: starter };
    const founding = {
      hall,
      organiser,
      draft: signUpDraft(sponsor),
      origin: 'organised',
      sponsor,
    } as const;
    const timer = this.reunion.hold(() => {
      this.herald.lobbyOpened(terms);
      return pace.after(rules.lobbySeconds * SECOND, 'gauntlet lobby', () => {
        if (events.termsOf(eventId) instanceof Refusal) this.skip('gone');
        else this.play(challenge);
      });
    });
    const challenge = halls.lifecycle.convene(founding, this.party.players, timer);
    this.challenge.value = challenge;
  }

  private play(challenge: Challenge): void {
    const { desk, lifecycle } = this.parts.halls;
    // A rival would only sit through the turn clocks of someone whose link is down.
    this.drop(this.party.players.filter(({ session }) => !session));
    for (const player of this.party.players) {
      if (!desk.whyUnwelcome(player, challenge)) continue;
      lifecycle.setPlace(challenge, player, false);
      player.tell(hanging(this.herald.say('you-sit-out')));
    }
    if (challenge.members.size < FEWEST_SIDES) return this.skip('too-few');
    this.update({ phase: 'play' });
    lifecycle.start(challenge);
    this.party.noteSeats();
  }

  private score(showings: readonly Showing[]): void {
    // Otherwise it was the gauntlet itself that closed the stage.
    if (!this.challenge.value && this.progress.phase !== 'play') return;
    this.challenge.value = null;
    if (showings.length === 0) return this.skip('cancelled');
    this.update(withPoints(this.progress, showings));
    this.herald.scored(showings);
    const idle = new Set(
      showings.filter(({ verdict }) => verdict === 'idle').map(({ accountId }) => accountId),
    );
    this.drop(this.party.players.filter(({ id }) => idle.has(id)));
    this.moveOn();
  }

  private skip(why: Parameters<Herald['skipped']>[0]): void {
    this.closeStage();
    this.herald.skipped(why);
    this.moveOn();
  }

  private moveOn(): void {
    const { rules, stage } = this.progress;
    const next = nextStageOf(this.progress);
    if (next === undefined) return this.finish();
    this.update({ phase: 'pause' });
    const wait = rules.betweenStagesSeconds * SECOND;
    this.pause.value = this.reunion.hold(() => {
      this.herald.paused(next);
      return this.parts.pace.after(wait, 'gauntlet pause', () => this.openLobby(stage + 1));
    });
  }

  private finish(): void {
    this.update({ phase: 'over' });
    this.herald.finished();
    this.parts.crown(this.progress);
    this.freeEveryone();
  }

  private closeStage(): void {
    const challenge = this.challenge.value;
    this.challenge.value = null;
    if (challenge) this.parts.halls.lifecycle.cancel(challenge);
  }

  private drop(players: readonly Player[]): void {
    const lobby = this.lobby();
    this.update(withPresence(this.progress, players, false));
    for (const player of players) {
      if (lobby) this.parts.halls.lifecycle.setPlace(lobby, player, false);
      this.party.remove(player);
    }
  }

  private freeEveryone(): void {
    this.reunion.abandon();
    for (const player of this.party.players) this.party.remove(player);
  }

  private update(changes: Partial<Progress>): void {
    this.state.value = { ...this.progress, ...changes };
    this.parts.logbook.write(this.progress);
  }
}
