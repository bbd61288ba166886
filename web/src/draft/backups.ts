// Text that the server has not yet saved, kept in the browser. Each tab has its own copy.

export interface Backup {
  text: string;
  /** Of the file that it was typed over. */
  revision: string;
}

const TAB = crypto.randomUUID();
// The browser lets go of the lock when the tab ends, which tells other tabs that its backups are orphans.
void navigator.locks.request(TAB, () => new Promise(() => undefined));

const prefix = (slot: string) => `kata:unsaved:${slot}:`;

/** Returns whether there was room. */
export function backUp(slot: string, backup: Backup | null): boolean {
  try {
    if (backup) localStorage.setItem(prefix(slot) + TAB, JSON.stringify(backup));
    else localStorage.removeItem(prefix(slot) + TAB);
    return true;
  } catch {
    return false;
  }
}

/** Offers one backup of a tab that has ended. It is removed if `adopt` takes it. */
export async function offerOrphan(slot: string, adopt: (backup: Backup) => boolean): Promise<void> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix(slot)));
  const { held = [] } = keys.length > 0 ? await navigator.locks.query() : {};
  const orphan = keys.find((key) => !held.some(({ name }) => key === prefix(slot) + name));
  const text = orphan && localStorage.getItem(orphan);
  if (text && adopt(JSON.parse(text) as Backup)) localStorage.removeItem(orphan);
}
