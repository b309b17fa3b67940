// Writes src/wire/generated.ts from the server's formats. With --check, only says whether it is stale.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const target = local("../src/wire/generated.ts");
const python =
  process.env.PYTHON ??
  ["../../.venv/bin/python", "../../.venv/Scripts/python.exe"].map(local).find(existsSync) ??
  "python";

/** The compiler reads the older spelling of tuples, and copies a type that is referred to with a default. */
function simplify(_key, node) {
  if (node?.$ref) return { $ref: node.$ref };
  if (!node?.prefixItems) return node;
  const { prefixItems, ...rest } = node;
  return { ...rest, items: prefixItems };
}

const printed = execFileSync(python, ["-m", "townsfolk_server.schema"], { encoding: "utf8" });
const { constants, $defs } = JSON.parse(printed, simplify);
const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ $defs, anyOf }, "Wire", {
  bannerComment: "// Made from the server's formats by `npm run types`. Do not edit.",
  additionalProperties: false,
  maxItems: -1,
});
const values = Object.entries(constants).map(([name, v]) => `export const ${name} = ${JSON.stringify(v)};\n`);
const text = `${types}\n${values.join("")}`;

if (!process.argv.includes("--check")) {
  writeFileSync(target, text);
} else if (readFileSync(target, "utf8").replaceAll("\r\n", "\n") !== text) {
  console.error("The client's types are behind the server's formats. Run `npm run types` in client_web.");
  process.exit(1);
}
