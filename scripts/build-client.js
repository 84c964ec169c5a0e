/** Builds the client into critical_path/static/bundle/. `--check` fails if that is stale; `--watch` keeps it fresh. */

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, watch, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import * as esbuild from 'esbuild';
import { minify } from 'terser';
import terser from 'terser/package.json' with { type: 'json' };

const STATIC = fileURLToPath(new URL('../critical_path/static', import.meta.url));
const BUNDLE = join(STATIC, 'bundle');
const GAME_PAGES = { play: 'play/main.js', home: 'home/main.js' };
/** Part of /play, though it is loaded by `import()`. */
const IN_PLAY = 'play/in-play.js';
/** Chromium then compiles every function as it loads, off the main thread, and none in the frame of a win. */
const COMPILE_AT_LOAD = '//# allFunctionsCalledOnLoad';

const OPTIONS = {
  absWorkingDir: STATIC,
  outdir: BUNDLE,
  entryNames: '[name]-[hash]',
  bundle: true,
  minify: true,
  format: 'esm',
  // The first with CSS light-dark(), which the themes need.
  target: ['chrome123', 'firefox120', 'safari17.5'],
  charset: 'utf8',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  // Given here, so that no tsconfig.json above the sources can change the build.
  tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
  sourcemap: true,
  // The server adds the sources to a map as it serves it, so that the repository holds them once.
  sourcesContent: false,
  metafile: true,
  write: false,
};

const TIGHT = { module: true, ecma: 2022, compress: { passes: 2, hoist_funs: true } };

/** Builds, and adds the result to `files`. Gives each entry's built name, and those of the chunks that it imports. */
async function compile(files, entryPoints, options) {
  const { outputFiles, metafile } = await esbuild.build({ ...OPTIONS, entryPoints, ...options });
  for (const { path, text } of outputFiles) files.set(basename(path), text);
  const entries = Object.entries(entryPoints).map(([name, source]) => {
    const [built] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === source);
    return [name, [...importedAtOnce(metafile.outputs, built)].map((path) => basename(path))];
  });
  return Object.fromEntries(entries);
}

/** As `compile`, and then Terser takes another twentieth off what a player downloads. */
async function compileTightly(files, entryPoints, options, preamble) {
  const before = new Set(files.keys());
  // Terser drops the banner. It is there so that a file's name changes with Terser, as its content may.
  const built = await compile(files, entryPoints, { ...options, banner: { js: `// Terser ${terser.version}` } });
  for (const name of [...files.keys()].filter((name) => name.endsWith('.js') && !before.has(name))) {
    const content = files.get(`${name}.map`);
    const sourceMap = content && { content, url: `${name}.map` };
    const { code, map } = await minify(files.get(name), { ...TIGHT, sourceMap, format: { preamble } });
    files.set(name, code);
    if (map) files.set(`${name}.map`, map);
  }
  return built;
}

/** `start`, and all that it imports without `import()`. */
function importedAtOnce(graph, start) {
  const found = new Set([start]);
  for (const file of found) {
    for (const { path, kind } of graph[file].imports) if (kind === 'import-statement') found.add(path);
  }
  return found;
}

/** Importing a stylesheet builds it, and gives its built name. */
function stylesheetNames(files) {
  async function load({ path }) {
    const name = basename(path, '.css');
    const source = path.slice(STATIC.length + 1).replaceAll('\\', '/');
    const built = await compile(files, { [name]: source });
    return { contents: `export default '${built[name][0]}'` };
  }
  return { name: 'stylesheet-names', setup: (build) => build.onLoad({ filter: /\.css$/ }, load) };
}

/**
 * esbuild makes a chunk for each set of entries that share code, which here is a dozen small ones: they compress badly
 * and take several round trips. So every entry imports all that /play shares with any other, which makes it one chunk.
 */
async function oneSharedChunk() {
  const entryPoints = Object.values(GAME_PAGES);
  const { metafile } = await esbuild.build({ ...OPTIONS, entryPoints, splitting: true, loader: { '.css': 'empty' } });
  const entries = Object.values(metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  const filesOf = (entry) => [...importedAtOnce(metafile.inputs, entry)];
  const sharedBy = (entry) => {
    const elsewhere = new Set(entries.filter((other) => other !== entry).flatMap(filesOf));
    return filesOf(entry).filter((file) => elsewhere.has(file));
  };
  const shared = [...new Set([GAME_PAGES.play, IN_PLAY].flatMap(sharedBy))];
  const imports = shared.map((file) => `import '../${file}';`).join('');
  const entryPaths = entries.map((entry) => join(STATIC, entry));
  // Added at the end, so that the source maps keep each line's number.
  const load = ({ path }) => (entryPaths.includes(path) ? { contents: readFileSync(path, 'utf8') + imports } : null);
  return { name: 'one-shared-chunk', setup: (build) => build.onLoad({ filter: /\.js$/ }, load) };
}

/** Every built file's text, by name. The manifest comes last, so that it is written after what it names. */
async function buildAll() {
  const files = new Map();
  const plugins = [stylesheetNames(files), await oneSharedChunk()];
  const game = await compileTightly(files, GAME_PAGES, { splitting: true, plugins }, COMPILE_AT_LOAD);
  const styles = await compile(files, { play: 'play/main.css', home: 'home/main.css' });
  const offline = [...files.keys()].filter((name) => !name.endsWith('.map')).sort();
  const manifest = {
    scripts: {
      ...game,
      ...(await compile(files, { ops: 'ops/main.js' })),
      ...(await compile(files, { tile: 'embed/main.js' }, { loader: { '.css': 'text' } })),
      ...(await compile(files, { worker: 'worker/main.js' }, { format: 'iife' })),
      ...(await compileTightly(files, { inline: 'page/inline.js' }, { format: 'iife', sourcemap: false })),
    },
    styles: { ...styles, ...(await compile(files, { ops: 'ops/main.css' })) },
    offline,
  };
  return files.set('manifest.json', `${JSON.stringify(manifest, null, 2)}\n`);
}

/** The names that are missing from the folder or differ there, and the ones that no longer belong in it. */
function compareWithFolder(files) {
  const present = existsSync(BUNDLE) ? readdirSync(BUNDLE) : [];
  const isCurrent = (name) => present.includes(name) && readFileSync(join(BUNDLE, name), 'utf8') === files.get(name);
  return {
    changed: [...files.keys()].filter((name) => !isCurrent(name)),
    leftOver: present.filter((name) => !files.has(name)),
  };
}

async function write() {
  const files = await buildAll();
  const { changed, leftOver } = compareWithFolder(files);
  mkdirSync(BUNDLE, { recursive: true });
  for (const name of changed) writeFileSync(join(BUNDLE, name), files.get(name));
  for (const name of leftOver) rmSync(join(BUNDLE, name));
}

async function check() {
  const { changed, leftOver } = compareWithFolder(await buildAll());
  if (!changed.length && !leftOver.length) return;
  console.error('critical_path/static/bundle/ is stale. Run "npm run build" and commit it.');
  process.exitCode = 1;
}

/** esbuild has already printed its own errors, with the file and line. */
function printUnlessPrinted(error) {
  if (!error.errors) console.error(error);
}

function keepFresh() {
  const watched = new Set([BUNDLE]);
  let building = Promise.resolve();
  let timer;

  function rebuild() {
    const inside = readdirSync(STATIC, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    for (const folder of [STATIC, ...inside.map(({ name }) => join(STATIC, name))]) {
      if (!watched.has(folder)) watch(folder, rebuildSoon);
      watched.add(folder);
    }
    building = building.then(write).catch(printUnlessPrinted);
  }

  // An editor's save is several events.
  function rebuildSoon() {
    clearTimeout(timer);
    timer = setTimeout(rebuild, 50);
  }

  rebuild();
}

const { values: flags } = parseArgs({ options: { check: { type: 'boolean' }, watch: { type: 'boolean' } } });
if (flags.watch) keepFresh();
else {
  await (flags.check ? check() : write()).catch((error) => {
    printUnlessPrinted(error);
    process.exitCode = 1;
  });
}
