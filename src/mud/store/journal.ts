/** Remembers how to take back changes in memory, for when the unit that made them throws. */
export interface Journal {
  onUndo(undo: () => void): void;
}

/** `Object.assign`, undone with the unit. */
export function assign<Target extends object>(
  journal: Journal,
  target: Target,
  changes: Partial<Target>,
): void {
  const before: Partial<Target> = {};
  for (const key in changes) before[key] = target[key];
  journal.onUndo(() => Object.assign(target, before));
  Object.assign(target, changes);
}

/** One value whose changes are undone with the unit. */
export class Tracked<Value> {
  constructor(
    private readonly journal: Journal,
    private current: Value,
  ) {}

  get value(): Value {
    return this.current;
  }

  set value(next: Value) {
    const before = this.current;
    this.journal.onUndo(() => (this.current = before));
    this.current = next;
  }
}

export class TrackedMap<Key, Value> extends Map<Key, Value> {
  constructor(private readonly journal: Journal) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.remember(key);
    return super.set(key, value);
  }

  override delete(key: Key): boolean {
    this.remember(key);
    return super.delete(key);
  }

  override clear(): void {
    for (const key of this.keys()) this.delete(key);
  }

  private remember(key: Key): void {
    const existed = this.has(key);
    const before = this.get(key) as Value;
    this.journal.onUndo(() => (existed ? super.set(key, before) : super.delete(key)));
  }
}

export class TrackedSet<Item> extends Set<Item> {
  constructor(private readonly journal: Journal) {
    super();
  }

  override add(item: Item): this {
    if (!this.has(item)) this.journal.onUndo(() => super.delete(item));
    return super.add(item);
  }

  override delete(item: Item): boolean {
    if (this.has(item)) this.journal.onUndo(() => super.add(item));
    return super.delete(item);
  }

  override clear(): void {
    for (const item of this) this.delete(item);
  }
}
