import { spokenDuration } from '../../base/duration.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { type Params, type Text, msg } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import type { Entrant } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Players } from '../../mud/accounts/players.js';
import type { Activities } from '../../mud/activity/activities.js';
import type { Channels } from '../../mud/chat/channels.js';
import { ignores } from '../../mud/chat/ignoring.js';
import { Speech } from '../../mud/session/screens.js';
import type { World } from '../../mud/world/world.js';
import type { ChallengeDetails } from '../../protocol/gmcp.js';
import type { MatchResult } from '../matches/matches.js';
import type { Challenge } from './challenge.js';
import { gmcpDetails, placesOf } from './views.js';

export interface NewsParts {
  readonly players: Players;
  readonly activities: Activities;
  readonly world: World;
  readonly channels: Channels;
}

function tellAll(listeners: Iterable<Player>, text: Text, except?: Player): void {
  const speech = new Speech(hanging(text));
  for (const listener of listeners) if (listener !== except) listener.tell(speech);
}

/** Who is told what as a challenge goes along, in words and over GMCP. */
export class News {
  constructor(private readonly parts: NewsParts) {}

  organised(challenge: Challenge): void {
    const { players, channels } = this.parts;
    const { organiser, draft, origin } = challenge;
    const { name } = organiser;
    const { guests, type, players: count } = draft;
    const params = { name, guests, type: type.name, players: msg('challenges.players', { count }) };
    const say = (key: string): Text => this.say(challenge, `${key}.${origin}`, params);
    const invited = new Set(guests.flatMap((guest) => players.named(guest) ?? []));
    const isSpared = (player: Player): boolean =>
      challenge.isOrganisedBy(player) || ignores(player, organiser);

    players.named(name)?.show(hanging(say('made')));
    tellAll(
      [...invited].filter((guest) => !isSpared(guest)),
      say('invited'),
    );
    const announcement = guests.length > 0 ? say('private') : this.say(challenge, 'public', params);
    channels.announce('desafios', announcement, (each) => isSpared(each) || invited.has(each));
  }

  signedUp(challenge: Challenge, player: Player): void {
    const params = { name: player.name, places: placesOf(challenge) };
    player.show(this.say(challenge, 'you-sign-up', params));
    tellAll(this.concerned(challenge), this.say(challenge, 'signs-up', params), player);
  }

  withdrew(challenge: Challenge, player: Player): void {
    player.show(this.say(challenge, 'you-withdraw'));
    tellAll(
      this.concerned(challenge),
      this.say(challenge, 'withdraws', { name: player.name }),
      player,
    );
  }

  filled(challenge: Challenge, bots: readonly Entrant[]): void {
    const params = { names: bots.map(({ name }) => name), count: bots.length };
    tellAll(this.concerned(challenge), this.say(challenge, 'filled', params));
  }

  ringOpened(challenge: Challenge, ms: number): void {
    const { world, activities } = this.parts;
    const { id, hall, members } = challenge;
    const bystanders = [...this.around(challenge)].filter((player) => !members.has(player));
    tellAll(bystanders, this.say(challenge, 'ring-opens'));
    for (const member of members) {
      const away = world.roomOf(member) === hall ? 'here' : 'away';
      const where = activities.of(member) ? 'busy' : away;
      member.tell(this.say(challenge, `your-ring.${where}`, { time: spokenDuration(ms) }));
      member.gmcp('Palenque.Ring', { id });
    }
  }

  entered(challenge: Challenge, player: Player): void {
    const names = challenge.outside.map(({ name }) => name);
    if (names.length === 0) return;
    player.show(this.say(challenge, 'you-enter', { names, count: names.length }));
    tellAll(challenge.members, this.say(challenge, 'enters', { name: player.name }), player);
  }

  cameLate(challenge: Challenge, late: readonly Player[]): void {
    const params = { names: late.map(({ name }) => name), count: late.length };
    const others = [...this.concerned(challenge)].filter((player) => !late.includes(player));
    tellAll(late, this.say(challenge, 'you-are-late'));
    tellAll(others, this.say(challenge, 'late', params));
  }

  reopened(challenge: Challenge): void {
    tellAll(this.around(challenge), this.say(challenge, 'reopened'));
  }

  started(challenge: Challenge): void {
    if (challenge.origin === 'practice') return;
    tellAll(this.onlookers(challenge), this.say(challenge, 'started', { names: challenge.names }));
  }

  /** The runner tells those who played. */
  ended(challenge: Challenge, { outcome, verdict }: MatchResult): void {
    if (challenge.origin === 'practice' || !outcome) return;
    tellAll(this.onlookers(challenge), this.say(challenge, 'ended', { verdict }));
  }

  expired(challenge: Challenge): void {
    tellAll(this.concerned(challenge), this.say(challenge, 'expired'));
  }

  dissolved(challenge: Challenge, by: Player): void {
    const guests = challenge.draft.guests.flatMap((name) => this.parts.players.named(name) ?? []);
    const told = challenge.origin === 'practice' ? challenge.members : this.around(challenge);
    const text = this.say(challenge, 'dissolved', { name: by.name });
    by.show(this.say(challenge, 'you-dissolve'));
    tellAll(new Set([...told, ...guests.filter((guest) => !ignores(guest, by))]), text, by);
  }

  /** Brings scripts and the room's description up to date. */
  changed(challenge: Challenge): void {
    const bodies = new Map<Catalogue, ChallengeDetails>();
    this.parts.world.refresh(challenge.hall);
    for (const player of this.around(challenge)) {
      if (!player.session || !player.wantsGmcp('Palenque.Challenge')) continue;
      const { catalogue } = player.session.screen;
      const body = bodies.get(catalogue) ?? gmcpDetails(challenge, catalogue);
      bodies.set(catalogue, body);
      player.gmcp('Palenque.Challenge', body);
    }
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

  /** Those signed up and the organiser, wherever they are. */
  private concerned({ members, organiser }: Challenge): Set<Player> {
    const { players } = this.parts;
    return new Set([...members, organiser].flatMap(({ name }) => players.named(name) ?? []));
  }

  /** Those concerned, and whoever stands in the hall. */
  private around(challenge: Challenge): Set<Player> {
    const listeners = this.concerned(challenge);
    for (const player of this.parts.world.playersIn(challenge.hall)) listeners.add(player);
    return listeners;
  }

  private onlookers(challenge: Challenge): Player[] {
    const playing = new Set([...challenge.members].map(({ id }) => id));
    return [...this.around(challenge)].filter(({ id }) => !playing.has(id));
  }
}
