// Writes the page's types from the Rust ones, or with --check fails if they are out of date.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { KATA } from "./binary.mjs";

const schemas = JSON.parse(execFileSync(KATA, ["web", "--schema"], { encoding: "utf8" }), (_, value) => {
  // Beside a description, a reference would be written out as a copy.
  if (value?.allOf?.length === 1 && !value.properties) return value.allOf[0];
  return value;
});

for (const [name, schema] of Object.entries(schemas)) {
  const file = `src/api/${name}.gen.ts`;
  const text = await compile(schema, name, {
    bannerComment: "// Made from the Rust types by `npm run types`.",
    additionalProperties: false,
    style: { printWidth: 120 },
  });
  if (!process.argv.includes("--check")) writeFileSync(file, text);
  else if (readFileSync(file, "utf8") !== text) throw new Error(`${file} is out of date; run: npm run types`);
}
