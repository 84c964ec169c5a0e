/** An ESLint rule that reports browser APIs which one of the browsers in package.json's browserslist lacks. */

import { createRequire } from 'node:module';

import browserslist from 'browserslist';

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const BROWSERS = browserslist().map((browser) => browser.replace('ios_saf', 'safari_ios').split(' '));

/** The first of our browsers that lacks a feature of MDN's data, such as "firefox 115". */
function lackedBy({ __compat: { support } }) {
  const has = ([browser, version]) =>
    [support[browser]].flat().some((entry) => {
      const isPlain = !entry.flags && !entry.prefix && !entry.alternative_name;
      const isRemoved = parseFloat(entry.version_removed) <= +version;
      return isPlain && !isRemoved && parseFloat(String(entry.version_added).replace('≤', '')) <= +version;
    });
  return BROWSERS.find((browser) => !has(browser))?.join(' ');
}

/** Each maps a name to the browser that lacks it. A static member is named as `URL.canParse`. */
const globals = new Map();
const members = new Map();
const supportedMembers = new Set();

for (const [owner, feature] of [...Object.entries(api), ...Object.entries(javascript.builtins)]) {
  const ownerLackedBy = feature.__compat && lackedBy(feature);
  if (ownerLackedBy) {
    globals.set(owner, ownerLackedBy);
    continue;
  }
  for (const [key, member] of Object.entries(feature)) {
    if (!member.__compat) continue;
    const [name, browser] = [key.replace(/_static$/, ''), lackedBy(member)];
    if (!browser) supportedMembers.add(name);
    else {
      members.set(`${owner}.${name}`, browser);
      if (name === key) members.set(name, browser);
      if (owner === 'Window') globals.set(name, browser);
    }
  }
}
// ESLint knows no types, so a bare name is reported only when no object has it in all of our browsers.
for (const name of supportedMembers) members.delete(name);

export const supportedApis = {
  meta: { schema: [{ type: 'object', properties: { allow: { type: 'array' } } }] },
  create(context) {
    const { allow = [] } = context.options[0] ?? {};
    function check(node, name, known) {
      if (!known.has(name) || allow.includes(name)) return;
      context.report({ node, message: `${name} is missing in ${known.get(name)}.` });
    }
    return {
      'MemberExpression[computed=false]'({ object, property }) {
        if (property.type !== 'Identifier') return;
        const qualified = `${object.name}.${property.name}`;
        check(property, members.has(qualified) ? qualified : property.name, members);
      },
      'JSXOpeningElement[name.name=/^[a-z]/] > JSXAttribute': ({ name }) => check(name, name.name, members),
      'Program:exit'() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        for (const { identifier } of [...through, ...variables.flatMap(({ references }) => references)]) {
          check(identifier, identifier.name, globals);
        }
      },
    };
  },
};
