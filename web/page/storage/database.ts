// Keeps the emulator's files (src/web/files.rs) in IndexedDB, where all tabs share them.
//
// A record is never changed. A tab adds one for a file's new contents, and deletes the one that it knew. So a write
// needs no read, and can be made as the page closes; and if two tabs write one name at once, both records are there.
// Whichever tab sees them keeps the older as a backup.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { Files } from "#atom";

const NAME = "atom";
/** docs/browser.md describes the format. Any change needs a new version, and a step in `upgrade`. */
const VERSION = 1;

interface StoredFile {
  id: string;
  name: string;
  bytes: Uint8Array;
  /** Milliseconds since 1970. */
  modified: number;
}

interface Schema extends DBSchema {
  files: { key: string; value: StoredFile };
}

/** `change` is sent when any tab has changed a file, or this one has failed to store it. */
export const fileEvents = new EventTarget();
/** Why the files are not all stored, if they are not. */
export let storageFault: string | undefined;

/** The user's files. If they cannot be stored, `report` is told why, and they last as long as the tab. */
export async function openFiles(report: (fault: string) => void): Promise<Files> {
  const files = new Files();
  const setFault = (cause?: unknown): void => {
    const fault = cause === undefined ? undefined : explain(cause);
    if (fault && fault !== storageFault) report(fault);
    storageFault = fault;
    fileEvents.dispatchEvent(new Event("change"));
  };
  addEventListener("beforeunload", (event) => {
    if (storageFault && files.names().length > 0) event.preventDefault();
  });
  try {
    const database = await openDB<Schema>(NAME, VERSION, {
      upgrade: (database) => database.createObjectStore("files", { keyPath: "id" }),
      // Another tab has a later release, and needs the database to itself.
      blocking: () => {
        database.close();
        setFault(new DOMException("", "VersionError"));
      },
    });
    await new Mirror(files, database, setFault).start();
  } catch (cause) {
    setFault(cause);
  }
  return files;
}

function explain(cause: unknown): string {
  const advice = "Download from Your files what you want to keep";
  switch (cause instanceof DOMException && cause.name) {
    case "QuotaExceededError":
      return `The browser's storage is full, so changes are not kept. ${advice}, and delete some to make room.`;
    case "VersionError":
      return `A later release has stored your files, so changes are not kept. ${advice}, and reload the page.`;
    default:
      return `The browser refuses to store files, so they last only until this tab closes. ${advice}.`;
  }
}

class Mirror {
  /** The name of each record that this tab has read or written, by id. */
  private readonly known = new Map<string, string>();
  /** The names whose writes have failed, and are to be tried again. */
  private readonly unstored = new Set<string>();
  private readonly otherTabs = new BroadcastChannel(NAME);
  /** Settles when the latest write has. */
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: Files,
    private readonly database: IDBPDatabase<Schema>,
    private readonly setFault: (cause?: unknown) => void,
  ) {}

  async start(): Promise<void> {
    let reading = this.read(false);
    const refresh = (): void => {
      reading = reading.then(() => this.read(true)).catch(this.setFault);
    };
    this.files.watch(() => queueMicrotask(() => this.storeChanges()));
    this.otherTabs.onmessage = refresh;
    // A tab that the browser has frozen hears no messages.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) refresh();
    });
    await reading;
  }

  private storeChanges(): void {
    const names = this.files.takeChanges();
    if (names.length === 0) return;
    // A file and its backup are stored together or not at all. Deleting goes first, as it may make room for them.
    if (this.unstored.size > 0 && !names.some((name) => this.files.bytes(name))) {
      this.lastWrite = this.write(names).then(() => this.write([...this.unstored]));
    } else {
      this.lastWrite = this.write([...new Set([...this.unstored, ...names])]);
    }
  }

  private async write(names: string[]): Promise<void> {
    const replaced = [...this.known].filter(([, name]) => names.includes(name)).map(([id]) => id);
    const records = names.flatMap((name) => this.recordOf(name, newId()) ?? []);
    const isStored = await this.commit(replaced, records);
    for (const name of names) this.unstored[isStored ? "delete" : "add"](name);
    if (this.unstored.size === 0) this.setFault();
  }

  /** Deletes and adds records, all or none. */
  private async commit(replaced: string[], records: StoredFile[]): Promise<boolean> {
    for (const { id, name } of records) this.known.set(id, name);
    try {
      const transaction = this.database.transaction("files", "readwrite");
      const { store, done } = transaction;
      const requests = [...replaced.map((id) => store.delete(id)), ...records.map((record) => store.put(record))];
      transaction.commit();
      await Promise.all([...requests, done]);
    } catch (cause) {
      for (const { id } of records) this.known.delete(id);
      this.setFault(cause);
      return false;
    }
    for (const id of replaced) this.known.delete(id);
    this.otherTabs.postMessage("changed");
    return true;
  }

  /** Brings in what other tabs have stored. `isNew` unless that was before this tab was opened. */
  private async read(isNew: boolean): Promise<void> {
    const lastWrite = this.lastWrite;
    await lastWrite;
    const { store, done } = this.database.transaction("files");
    const readAll = async (): Promise<[Set<string>, (StoredFile | undefined)[]]> => {
      const ids = await store.getAllKeys();
      return [new Set(ids), await Promise.all(ids.filter((id) => !this.known.has(id)).map((id) => store.get(id)))];
    };
    const [[ids, records]] = await Promise.all([readAll(), done]);
    if (lastWrite !== this.lastWrite) return this.read(isNew);

    for (const [id, name] of this.known) {
      if (ids.has(id) || this.unstored.has(name)) continue;
      this.known.delete(id);
      if (this.idOf(name) === undefined) this.files.forget(name);
    }
    for (const record of records) {
      if (record && !this.unstored.has(record.name)) this.receive(record, isNew);
    }
    fileEvents.dispatchEvent(new Event("change"));
  }

  private receive(record: StoredFile, isNew: boolean): void {
    const rivalId = this.idOf(record.name);
    const rival = rivalId === undefined ? undefined : this.recordOf(record.name, rivalId);
    const older = rival && (rival.modified - record.modified || (rival.id > record.id ? 1 : -1)) > 0 ? record : rival;
    if (older !== record) {
      this.known.set(record.id, record.name);
      this.files.receive(record.name, record.bytes, record.modified, isNew);
    }
    if (older) {
      // Both tabs may do this, and so they make the same record.
      const backup = { ...older, id: `${older.id}+`, name: this.files.nextBackup(older.name) };
      this.known.delete(older.id);
      this.files.receive(backup.name, backup.bytes, backup.modified, false);
      this.lastWrite = this.commit([older.id], [backup]);
    }
  }

  private recordOf(name: string, id: string): StoredFile | undefined {
    const bytes = this.files.bytes(name);
    return bytes && { id, name, bytes, modified: this.files.modified(name) };
  }

  private idOf(name: string): string | undefined {
    return [...this.known].find((entry) => entry[1] === name)?.[0];
  }
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
