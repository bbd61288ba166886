import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

/** `$CHROMIUM`, else `chromium` on the PATH, else the one that Playwright has downloaded. */
export const LAUNCH = { executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)) };
