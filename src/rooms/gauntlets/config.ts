import { z } from 'zod';
import { duration, positiveDuration, section, wholeNumber } from '../../base/schema.js';
import { configSection, derivedConfig, MAIN_FILE } from '../../mud/config/part.js';
import { expectedOneOf } from '../../mud/config/problem.js';
import { economyConfig } from '../../mud/economy/config.js';

const MOST_POINTS = 1_000_000;
const MOST_SECONDS = 3600;
const MOST_STAGES = 1000;

const eventRules = section({
  mainLobby: z.string().nullish(),
  startCooldown: duration,
  timeCap: positiveDuration,
  timeToAct: duration,
  prizeCurrency: z.string(),
});
export type EventRules = z.output<typeof eventRules>;
const eventsSection = configSection('events', eventRules);

export const eventsConfig = derivedConfig<EventRules>((get, report) => {
  const rules = get(eventsSection);
  const currencies = Object.keys(get(economyConfig).currencies);
  if (!currencies.includes(rules.prizeCurrency)) {
    report(MAIN_FILE, 'events.prize-currency', expectedOneOf(currencies));
  }
  return rules;
});

const gauntletRules = section({
  pointsWinner: wholeNumber(0, MOST_POINTS),
  pointsParticipant: wholeNumber(0, MOST_POINTS),
  lobbySeconds: wholeNumber(0, MOST_SECONDS),
  betweenStagesSeconds: wholeNumber(0, MOST_SECONDS),
  championCommands: z.array(z.string()),
  mostStages: wholeNumber(2, MOST_STAGES),
  mostPicks: wholeNumber(2, MOST_STAGES),
});
export type GauntletRules = z.output<typeof gauntletRules>;
export const gauntletConfig = configSection('gauntlet', gauntletRules);
