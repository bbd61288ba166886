import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value outside any component, which components can watch. */
export class Store<T> {
  private readonly watchers = new Set<() => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  set(value: T): void {
    if (value === this.current) return;
    this.current = value;
    this.watchers.forEach((watcher) => watcher());
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const seen = store.value;
  useLayoutEffect(() => {
    if (store.value !== seen) redraw();
    return store.watch(redraw);
  }, [store, seen]);
  return seen;
}

const remembered = new Map<string, Store<unknown>>();

/** A store that this browser keeps. The same name gives the same store. */
export function kept<T>(name: string, initial: T, storage: Storage = localStorage): Store<T> {
  const key = `kata:${name}`;
  let store = remembered.get(key);
  if (!store) {
    const made = new Store<unknown>(JSON.parse(storage.getItem(key) ?? "null") ?? initial);
    made.watch(() => storage.setItem(key, JSON.stringify(made.value)));
    remembered.set(key, (store = made));
  }
  return store as Store<T>;
}
