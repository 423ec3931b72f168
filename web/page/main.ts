import { loadEmulator } from "./emulator.ts";
import { keepOffline } from "./offline/register.ts";
import { openFiles } from "./storage/database.ts";

await loadEmulator();
await openFiles((fault) => document.body.append(fault));
keepOffline();
