import { fileURLToPath } from "node:url";

/** The binary under test: `$KATA`, else cargo's debug build. */
export const KATA = process.env.KATA ?? fileURLToPath(new URL("../../target/debug/kata", import.meta.url));
