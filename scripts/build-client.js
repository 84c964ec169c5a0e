/** Builds the client into critical_path/static/bundle/. `--check` fails if that is stale; `--watch` keeps it fresh. */

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, watch, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import browserslist from 'browserslist';
import * as esbuild from 'esbuild';

import { lowerCss } from './lower-css.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const STATIC = join(ROOT, 'critical_path/static');
const BUNDLE = join(STATIC, 'bundle');
/** The oldest browsers that the game supports, from package.json, such as "firefox 115". */
const BROWSERS = browserslist(undefined, { path: ROOT });
/** Chromium then compiles every function as it loads, off the main thread, and none in the frame of a win. */
const COMPILE_AT_LOAD = '//# allFunctionsCalledOnLoad';

const OPTIONS = {
  absWorkingDir: STATIC,
  outdir: BUNDLE,
  entryNames: '[name]-[hash]',
  bundle: true,
  minify: true,
  format: 'esm',
  target: BROWSERS.map((browser) => browser.replace('ios_saf', 'ios').replace(' ', '')),
  // A regular expression cannot be lowered, and would throw in a browser that lacks its syntax.
  logOverride: { 'unsupported-regexp': 'error' },
  // All our browsers have \p{…}. esbuild doubts it only because they know an older edition of Unicode.
  supported: { 'regexp-unicode-property-escapes': true },
  // Only the libraries have properties such as `_offset`, and they are private to each.
  mangleProps: /^_[a-z]/,
  charset: 'utf8',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  // Given here, so that no tsconfig.json above the sources can change the build.
  tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
  // Source maps then name a library by the same path on every machine, even where node_modules is a link.
  preserveSymlinks: true,
  sourcemap: true,
  // The server adds the sources to a map as it serves it, so that the repository holds them once.
  sourcesContent: false,
  metafile: true,
  write: false,
};

/** An entry is named without its extension, which may be .js or .jsx. */
const script = (path) => (existsSync(join(STATIC, `${path}.jsx`)) ? `${path}.jsx` : `${path}.js`);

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

/** `start`, and all that it imports without `import()`. */
function importedAtOnce(graph, start) {
  const found = new Set([start]);
  for (const file of found) {
    for (const { path, kind } of graph[file].imports) if (kind === 'import-statement') found.add(path);
  }
  return found;
}

/** Lowers each stylesheet as it is read. `loader` is `css`, or `text` where a script wants the CSS as a string. */
function loweredCss(loader) {
  const load = ({ path }) => ({ contents: lowerCss(readFileSync(path, 'utf8'), path, BROWSERS), loader });
  return { name: 'lowered-css', setup: (build) => build.onLoad({ filter: /\.css$/ }, load) };
}

function compileStyles(files, entryPoints) {
  return compile(files, entryPoints, { sourcemap: false, plugins: [loweredCss('css')] });
}

/** Importing a stylesheet builds it, and gives its built name. */
function stylesheetNames(files) {
  async function load({ path }) {
    const name = basename(path, '.css');
    const built = await compileStyles(files, { [name]: relative(STATIC, path).replaceAll('\\', '/') });
    return { contents: `export default '${built[name][0]}'` };
  }
  return { name: 'stylesheet-names', setup: (build) => build.onLoad({ filter: /\.css$/ }, load) };
}

/**
 * Makes each of our modules import `shared-chunk.js`, which says why. esbuild's `inject` would add it to a CommonJS
 * library too, and then wrap every module in a function to keep their order.
 */
const sharedChunk = {
  name: 'shared-chunk',
  setup(build) {
    build.onLoad({ filter: /\.jsx?$/ }, ({ path }) => {
      if (!path.startsWith(STATIC)) return undefined;
      // It goes on the first line, so that source maps keep their line numbers.
      const contents = `import ${JSON.stringify(join(STATIC, 'shared-chunk.js'))};${readFileSync(path, 'utf8')}`;
      return { contents, loader: 'default' };
    });
  },
};

/** The licence of each library in the client. A package that ships no text gets the standard one for its licence. */
function licences() {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  const notices = Object.keys(JSON.parse(read('package.json')).dependencies).map((name) => {
    const { version, license, homepage = '' } = JSON.parse(read(`node_modules/${name}/package.json`));
    const own = `node_modules/${name}/LICENSE`;
    const text = read(existsSync(join(ROOT, own)) ? own : `scripts/licences/${license}.txt`);
    return `${`${name} ${version} ${homepage}`.trim()}\n\n${text.replaceAll('\r', '').trimEnd()}\n`;
  });
  return notices.join(`\n${'='.repeat(80)}\n\n`);
}

/** Every built file's text, by name. The manifest comes last, so that it is written after what it names. */
async function buildAll() {
  const files = new Map();
  const game = await compile(
    files,
    { play: script('play/main'), home: script('home/main') },
    {
      splitting: true,
      plugins: [stylesheetNames(files), sharedChunk],
      banner: { js: COMPILE_AT_LOAD },
    },
  );
  const styles = await compileStyles(files, { play: 'play/main.css', home: 'home/main.css' });
  const offline = [...files.keys()].filter((name) => !name.endsWith('.map')).sort();
  const manifest = {
    scripts: {
      ...game,
      ...(await compile(files, { ops: script('ops/main') })),
      ...(await compile(files, { tile: script('embed/main') }, { plugins: [loweredCss('text')] })),
      ...(await compile(files, { worker: 'worker/main.js' }, { format: 'iife' })),
      ...(await compile(files, { inline: 'page/inline.js' }, { format: 'iife', sourcemap: false })),
      ...(await compile(files, { 'too-old': 'page/too-old.js' }, { format: 'iife', sourcemap: false, target: 'es5' })),
    },
    styles: { ...styles, ...(await compileStyles(files, { ops: 'ops/main.css' })) },
    offline,
  };
  files.set('licences.txt', licences());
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
