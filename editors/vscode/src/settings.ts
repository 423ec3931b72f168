import { workspace } from "vscode";

export const BASIC = "atom-basic";
export const PATH_SETTING = "atom.path";

export function atomPath(): string {
  return workspace.getConfiguration().get(PATH_SETTING, "atom");
}
