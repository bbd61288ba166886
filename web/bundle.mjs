// Bundles src/ into dist/, which the binary embeds.
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/main.tsx", "src/styles/page.css", "src/icon.svg"],
  entryNames: "[name]-[hash]",
  outdir: "dist",
  loader: { ".svg": "copy" },
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  target: ["chrome123", "firefox121", "safari17.5"],
  metafile: true,
  logLevel: "warning",
});

let html = readFileSync("src/index.html", "utf8");
for (const [output, { entryPoint, inputs, imports }] of Object.entries(metafile.outputs)) {
  html = html.replace(
    `"./${(entryPoint ?? Object.keys(inputs)[0] ?? "").slice("src/".length)}"`,
    `"/assets/${basename(output)}"`,
  );
  for (const { path, kind } of entryPoint === "src/main.tsx" ? imports : []) {
    if (kind !== "import-statement") continue;
    html = html.replace("</head>", `<link rel="modulepreload" href="/assets/${basename(path)}" /></head>`);
  }
}
writeFileSync("dist/index.html", html);

// Their licences ask to travel with their code.
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const notices = [...new Set(packages)].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(un)?licen[cs]e/i.test(file));
  return [`${name} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join("\n\n");
});
writeFileSync("dist/licences.txt", notices.join(`\n\n${"=".repeat(80)}\n\n`));
