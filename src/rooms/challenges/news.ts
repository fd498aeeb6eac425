import { spokenDuration } from '../../base/duration.js';
import { type Params, type Text, msg } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import type { Entrant } from '../../games/engine/rules.js';
import type { Actor, Player } from '../../mud/accounts/player.js';
import type { Players } from '../../mud/accounts/players.js';
import type { Activities } from '../../mud/activity/activities.js';
import type { Pace } from '../../mud/activity/pace.js';
import type { Channels } from '../../mud/chat/channels.js';
import { ignores } from '../../mud/chat/ignoring.js';
import type { World } from '../../mud/world/world.js';
import type { MatchResult, Seating } from '../matches/matches.js';
import { roll, rollOf } from '../matches/roll.js';
import { type Audience, tellAll } from './audience.js';
import type { Challenge } from './challenge.js';
import type { Team } from './config/offer.js';
import { termsOf } from './draft/describe.js';
import { deadlineOf } from './draft/places.js';
import { placesOf } from './views.js';

export interface NewsParts {
  readonly pace: Pace;
  readonly players: Players;
  readonly activities: Activities;
  readonly world: World;
  readonly channels: Channels;
}

/** Who is told what as a challenge goes along. */
export class News {
  constructor(
    private readonly parts: NewsParts,
    private readonly audience: Audience,
  ) {}

  organised(challenge: Challenge): void {
    const { players, channels, world } = this.parts;
    const { organiser, draft, origin, sponsor, hall, isOmiq } = challenge;
    const { name } = organiser;
    const { guests, type } = draft;
    const params = { name, guests, terms: termsOf(draft), prize: sponsor?.prize ?? '' };
    const invited = new Set(guests.flatMap((guest) => players.named(guest) ?? []));
    const kind = sponsor ? 'event' : type.admission;
    const made = this.say(challenge, `made.${origin === 'duel' ? origin : kind}`, params);
    players.named(name)?.show(hanging(made));

    for (const inHall of [true, false]) {
      const how = this.howToJoin(challenge, inHall);
      const say = (key: string): Text => this.say(challenge, key, { ...params, how });
      const isSpared = (player: Player): boolean =>
        (world.roomOf(player) === hall) !== inHall ||
        challenge.isOrganisedBy(player) ||
        ignores(player, organiser);
      tellAll(invited, say(`invited.${origin}`), isSpared);
      if (isOmiq && guests.length === 0) {
        tellAll(this.audience.widest(challenge), say(kind), isSpared);
        continue;
      }
      const announcement = say(guests.length > 0 ? `private.${origin}` : 'public');
      channels.announce('desafios', announcement, (each) => isSpared(each) || invited.has(each));
    }
  }

  signedUp(challenge: Challenge, player: Player, team: Team | undefined): void {
    const params = { places: placesOf(challenge), team: team?.name ?? '' };
    const suffix = team ? '-team' : '';
    player.show(this.say(challenge, `you-sign-up${suffix}`, params));
    if (!team && challenge.draft.teams.length > 0) player.show(this.say(challenge, 'no-team-yet'));
    this.mention(challenge, player, `signs-up${suffix}`, params);
  }

  withdrew(challenge: Challenge, player: Player): void {
    player.show(this.say(challenge, 'you-withdraw'));
    this.mention(challenge, player, 'withdraws');
  }

  filled(challenge: Challenge, bots: readonly Entrant[]): void {
    tellAll(this.audience.concerned(challenge), this.say(challenge, 'filled', rollOf(bots)));
  }

  ringOpened(challenge: Challenge, ms: number): void {
    const { world, activities } = this.parts;
    const { id, hall, members, isOmiq } = challenge;
    const opens = this.say(challenge, 'ring-opens');
    tellAll(this.audience.around(challenge), opens, (player) => members.has(player));
    for (const member of members) {
      const away = isOmiq || world.roomOf(member) === hall ? 'here' : 'away';
      const busy = isOmiq ? 'busy-omiq' : 'busy';
      const where = activities.of(member) ? busy : away;
      member.tell(this.say(challenge, `your-ring.${where}`, { time: spokenDuration(ms) }));
      member.gmcp('Palenque.Ring', { id });
    }
  }

  entered(challenge: Challenge, player: Player): void {
    player.show(this.say(challenge, 'you-enter', rollOf(challenge.outside)));
    this.mention(challenge, player, 'enters');
  }

  cameLate(challenge: Challenge, late: readonly Player[]): void {
    const dropped = new Set(late);
    const text = this.say(challenge, 'late', rollOf(late));
    tellAll(late, this.say(challenge, 'you-are-late'));
    tellAll(this.audience.concerned(challenge), text, (player) => dropped.has(player));
  }

  reopened(challenge: Challenge): void {
    tellAll(this.audience.around(challenge), this.say(challenge, 'reopened'));
  }

  teamsFormed(challenge: Challenge, teams: readonly Team[], seats: readonly Seating[]): void {
    for (const { id, name } of teams) {
      const side = seats.filter(({ entrant }) => entrant.team === id);
      const names = roll(side.map(({ entrant }) => entrant.name));
      const text = this.say(challenge, 'your-team', { team: name, names });
      tellAll(
        side.flatMap(({ player }) => player ?? []),
        text,
      );
    }
  }

  started(challenge: Challenge): void {
    const { origin, isWalkIn, names, members, sponsor } = challenge;
    if (origin === 'practice' || sponsor?.usher) return;
    const text = this.say(challenge, isWalkIn ? 'first-in' : 'started', { names: roll(names) });
    tellAll(this.audience.widest(challenge), text, (player) => members.has(player));
  }

  /** The runner has `told` those who played or watched. */
  ended(challenge: Challenge, { outcome, verdict }: MatchResult, told: ReadonlySet<Player>): void {
    if (challenge.origin === 'practice' || !outcome) return;
    const text = this.say(challenge, 'ended', { verdict });
    tellAll(this.audience.widest(challenge), text, (player) => told.has(player));
  }

  honoured(challenge: Challenge, honours: readonly Text[], told: ReadonlySet<Player>): void {
    if (honours.length === 0) return;
    const listeners = new Set([...this.audience.widest(challenge), ...told]);
    for (const honour of honours) tellAll(listeners, honour);
  }

  expired(challenge: Challenge, why: 'expired' | 'too-few'): void {
    tellAll(
      this.audience.concerned(challenge),
      this.say(challenge, challenge.sponsor ? 'event-too-few' : why),
    );
  }

  dissolved(challenge: Challenge, by: Actor): void {
    const { players } = this.parts;
    const { draft, origin, members, organiser } = challenge;
    const guests = draft.guests
      .flatMap((name) => players.named(name) ?? [])
      .filter((guest) => !ignores(guest, organiser));
    const told = origin === 'practice' ? members : this.audience.widest(challenge);
    const text = this.say(challenge, 'dissolved', { name: by.name });
    by.tell(this.say(challenge, 'you-dissolve'));
    tellAll(new Set([...told, ...guests]), text, (player) => player === by);
  }

  /** Whoever is not in its hall is told the way there, unless it is joined from anywhere. */
  private howToJoin(challenge: Challenge, inHall: boolean): Text {
    const { draft, origin, isOmiq } = challenge;
    if (!isOmiq) {
      const way = origin === 'duel' ? origin : draft.type.admission;
      return this.say(challenge, `${inHall ? 'how-here' : 'how'}.${way}`);
    }
    const deadline = deadlineOf(draft);
    if (deadline === null) return this.say(challenge, 'how.omiq');
    return this.say(challenge, 'how.by', { time: spokenDuration(this.parts.pace.real(deadline)) });
  }

  /** What one player did, for the others. A crowd gets the bulletins' counts instead. */
  private mention(challenge: Challenge, player: Player, key: string, params?: Params): void {
    if (challenge.isCrowded) return;
    const text = this.say(challenge, key, { ...params, name: player.name });
    tellAll(this.audience.concerned(challenge), text, (other) => other === player);
  }

  private say({ id, title, hall }: Challenge, key: string, params?: Params): Text {
    return msg(`hall.news.${key}`, {
      id,
      title,
      room: hall,
      hall: this.parts.world.roomName(hall),
      ...params,
    });
  }
}
