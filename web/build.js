// Bundles the page around the modules in generated/, into dist/. `cargo xtask web` runs this.
//
// Every file but index.html, the manifest, the icons and the service worker has a hash of its
// content in its name, so a page never meets a file of another version.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { buildSync } from "esbuild";

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

/** @param {Uint8Array} bytes */
const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 10);

/** Copies a file into the site, and gives its address. @param {string} path */
function publish(path) {
  const bytes = readFileSync(path);
  const address = `assets/${basename(path, extname(path))}-${hash(bytes)}${extname(path)}`;
  writeFileSync(`dist/${address}`, bytes);
  return address;
}

/**
 * Bundles a script or a style sheet into the site, and gives its address.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, constants = {}, options = {}) {
  const { metafile } = buildSync({
    entryPoints: [entry],
    outdir: "dist",
    entryNames: "assets/[name]-[hash]",
    assetNames: "assets/[name]-[hash]",
    loader: { ".woff2": "file" },
    define: Object.fromEntries(Object.entries(constants).map(([k, v]) => [k, JSON.stringify(v)])),
    target: ["chrome123", "firefox121", "safari17.5"],
    logOverride: { "empty-import-meta": "silent" },
    bundle: true,
    minify: true,
    ...options,
    metafile: true,
  });
  const output = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint);
  if (!output) throw new Error(`${entry} gave no bundle`);
  return output[0].replace("dist/", "");
}

/** The Fluent files that only the command line or a server speaks. */
const ELSEWHERE = ["commands", "room"];
/** The Fluent files that no game needs until the coach speaks. They come with the engine. */
const COACH = ["lessons", "plans", "progress", "steps", "themes"];

/**
 * The session's Fluent files and the page's, or one part of them, as one with no comment.
 * @param {string} lang
 * @param {string} [part]
 */
function messagesIn(lang, part) {
  const partOf = (/** @type {string} */ file) =>
    COACH.includes(basename(file, ".ftl")) ? "coach" : "messages";
  return [`../crates/session/locales/${lang}`, `../crates/web/locales/${lang}`]
    .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
    .filter((file) => !ELSEWHERE.includes(basename(file, ".ftl")))
    .filter((file) => !part || part === partOf(file))
    .map((file) => text(file))
    .join("\n")
    .replace(/^#.*\n/gm, "");
}

/** @param {string} lang */
function publishMessages(lang) {
  return ["messages", "coach"].map((part) => {
    writeFileSync(`generated/${part}-${lang}.txt`, messagesIn(lang, part));
    return publish(`generated/${part}-${lang}.txt`);
  });
}

/** Lists the messages as a type, so that the type checker finds a misspelt one. */
function declareMessages() {
  const ids = messagesIn("en").match(/^[a-z][\w-]*(?= *=)/gm) ?? [];
  const union = ids.map((id) => `\n  | "${id}"`).join("");
  writeFileSync("generated/messages.d.ts", `export type MessageId =${union};\n`);
}

/** What the page must say before the session has loaded. */
function earlyMessage(/** @type {string} */ id, /** @type {string} */ lang) {
  const found = messagesIn(lang).match(`\n${id} = (.*)`)?.[1];
  if (!found) throw new Error(`no message ${id} in ${lang}`);
  return found;
}

function gatherLicences() {
  const packages = Object.keys(JSON.parse(text("package.json")).dependencies);
  const notices = packages.map((name) => `${name}\n\n${text(`node_modules/${name}/LICENSE`)}`);
  const crates = JSON.parse(text("generated/licences.json"));
  const all = [`Pions\n\n${text("../LICENSE-MIT")}`, ...notices, ...crates];
  writeFileSync("dist/licences.txt", all.join(`\n${"-".repeat(80)}\n\n`));
}

declareMessages();
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/assets", { recursive: true });
cpSync("public", "dist", { recursive: true });
gatherLicences();

const module = publish("generated/pions_web_bg.wasm");
const engine = publish("generated/pions_web_engine_bg.wasm");
const book = publish("generated/opening.book");
const deepBook = publish("../books/7x6.book");
const worker = bundle("src/workers/engine.ts");
const qr = bundle("src/remote/qr.ts", {}, { format: "esm" });
const messages = { en: publishMessages("en"), fr: publishMessages("fr") };
const script = bundle("src/main.tsx", {
  ADDRESSES: { module, engine, book, deepBook, worker, qr, messages },
});
const style = bundle("src/styles/pions.css");
const earlyFile = `dist/${bundle("src/early.ts")}`;
const early = text(earlyFile).trim();
rmSync(earlyFile);
const earlyHash = `sha256-${createHash("sha256").update(early).digest("base64")}`;
/** @type {Record<string, string>} */
const blanks = { module, script, style, earlyHash };
const page = text("src/index.html").replace(/\{\{ (\S+) (\S+ )?\}\}/g, (_, name, lang) =>
  lang ? earlyMessage(name, lang.trim()) : (blanks[name] ?? ""),
);
writeFileSync(
  "dist/index.html",
  page.replace("data-early>", (tag) => tag + early),
);

const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((file) => extname(file))
  .map((file) => file.replaceAll("\\", "/"))
  .sort();
const version = hash(Buffer.concat(files.map((file) => readFileSync(`dist/${file}`))));
bundle(
  "src/workers/offline.ts",
  { SITE: { version, files, named: [script, style], book, deepBook } },
  { entryNames: "[name]" },
);
