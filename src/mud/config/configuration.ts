import { ConfigCache } from './cache.js';
import { type ConfigSources, type Values, Loader } from './loader.js';
import type { ConfigPart, Setting } from './part.js';
import type { ConfigProblem } from './problem.js';

export { ConfigCache } from './cache.js';
export { type ConfigProblem, formatProblem } from './problem.js';

/** The values in force: the shipped files, with the home's laid over them. */
export class Configuration {
  private readonly listeners: (() => void)[] = [];

  private constructor(
    private values: Values,
    private readonly readAgain: () => Values | ConfigProblem[],
  ) {}

  /** Parts that a derived part gets need not be listed. */
  static load(
    sources: ConfigSources,
    parts: readonly ConfigPart<unknown>[],
  ): Configuration | ConfigProblem[] {
    const cache = sources.cache ?? new ConfigCache();
    const values = new Loader(sources, cache, true).load(parts);
    if (Array.isArray(values)) return values;
    return new Configuration(values, () => new Loader(sources, cache, false).load(parts));
  }

  setting<Value>(part: ConfigPart<Value>): Setting<Value> {
    if (!this.values.has(part)) {
      const name = 'read' in part ? (part.section ?? part.location) : 'derived';
      throw new Error(`The configuration part "${name}" was not among those loaded`);
    }
    return () => this.values.get(part) as Value;
  }

  /** All or nothing: with any problem, the old values stay in force. */
  reload(): ConfigProblem[] {
    const values = this.readAgain();
    if (Array.isArray(values)) return values;
    this.values = values;
    for (const listener of this.listeners) listener();
    return [];
  }

  onReload(listener: () => void): void {
    this.listeners.push(listener);
  }
}
