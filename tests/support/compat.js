// The features that a stylesheet or a script uses and some browser lacks, by MDN's data.

import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse as parseStyles, walk } from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The newest edition that every floor has in full, as syntax. */
const EDITION = 2022;

const entry = (path) => path.split(".").reduce((node, key) => node?.[key], data)?.__compat;

function isNewer(version, than) {
  const [a, b] = [version, than].map((it) => it.match(/\d+/g)?.map(Number) ?? [Infinity]);
  return (a[0] - b[0] || (a[1] ?? 0) - (b[1] ?? 0)) > 0;
}

/** `floor` gives a version for each browser. `prefixes` are those that stand beside the feature. */
function isSupported(path, floor, prefixes = []) {
  return Object.entries(floor).every(([browser, oldest]) =>
    [entry(path).support[browser]].flat().some((it) => {
      const hasBegun = it.version_added && !isNewer(it.version_added, oldest);
      const hasEnded = it.version_removed && !isNewer(it.version_removed, oldest);
      const isPlain = !it.flags && !it.alternative_name;
      return hasBegun && !hasEnded && isPlain && (!it.prefix || prefixes.includes(it.prefix));
    }),
  );
}

/** Every path under `root`, by its last key. */
function index(root, depth, found = new Map()) {
  const node = root.split(".").reduce((node, key) => node[key], data);
  for (const key of Object.keys(node).filter((key) => key !== "__compat")) {
    const name = key.replace(/_static$/, "");
    if (node[key].__compat) found.set(name, [...(found.get(name) ?? []), `${root}.${key}`]);
    if (depth > 1) index(`${root}.${key}`, depth - 1, found);
  }
  return found;
}

const TYPES = index("css.types", 3);
const MEMBERS = index("api", 2, index("javascript.builtins", 2, index("webassembly.api", 2)));

/** MDN lists units in families. */
const UNITS = Object.entries({
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
});

/** Each use is a list of the features that it could mean, and is sound if any of them is. */
function lacking(uses, floor, prefixes = () => []) {
  const known = uses.map((paths) => paths.filter(entry)).filter((paths) => paths.length);
  const isSound = (paths) => paths.some((path) => isSupported(path, floor, prefixes(path)));
  return [...new Set(known.filter((paths) => !isSound(paths)).map(([path]) => path))].sort();
}

export function lackingInStyles(text, floor) {
  const uses = [];
  const use = (...paths) => uses.push(paths);
  const tree = parseStyles(text, {
    parseCustomProperty: true,
    onParseError(error) {
      throw error;
    },
  });
  walk(tree, function (node) {
    const { type, name, unit } = node;
    const property = `css.properties.${this.declaration?.property}`;
    if (type === "Declaration") use(`css.properties.${node.property}`);
    if (type === "Identifier") use(`${property}.${name}`);
    if (type === "Function") use(`${property}.${name}`, ...(TYPES.get(name) ?? []));
    if (type === "Dimension") {
      use(`css.types.length.${UNITS.find(([, family]) => family.test(unit))?.[0] ?? unit}`);
    }
    if (type === "Operator" && node.value === "/") use(`${property}.alt_text`);
    if (type.startsWith("Pseudo")) use(`css.selectors.${name}`);
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) use("css.selectors.nesting");
    if (type === "Nth" && node.selector) use("css.selectors.nth-child.of_syntax");
    if (type === "Atrule") use(`css.at-rules.${name}`);
    if (type === "Feature") use(`css.at-rules.${node.kind}.${name}`);
    if (node.feature === "style") use("css.at-rules.container.style_queries_for_custom_properties");
  });
  const prefixes = (path) =>
    ["-webkit-", "-moz-"].filter((prefix) => text.includes(`${prefix}${path.split(".")[2]}:`));
  return lacking(uses, floor, prefixes);
}

/**
 * Newer syntax throws. The glue of wasm-bindgen has no types, so a member of an unknown object
 * passes if any interface has had one of that name for long enough.
 */
export function lackingInScript(text, floor) {
  const tree = parseScript(text, { ecmaVersion: EDITION, sourceType: "module" });
  const [own, names, members] = [new Set(), [], []];
  full(tree, (node) => {
    const declared = [node.id, node.key, ...(node.params ?? [])];
    for (const it of declared) own.add(it?.name);
    if (node.type === "ObjectPattern") for (const it of node.properties) own.add(it.value?.name);
    if (node.type === "Identifier") names.push(node.name);
    if (node.type === "MemberExpression" && !node.computed) members.push(node);
  });

  const globals = (name) =>
    ["api", "javascript.builtins", "api.Window"].map((root) => `${root}.${name}`);
  const meanings = ({ object, property: { name } }) => {
    // As `navigator` is a `Navigator`.
    const owner = object.name?.replace(/^./, (first) => first.toUpperCase());
    const exact = globals(owner).flatMap((it) => [`${it}.${name}_static`, `${it}.${name}`]);
    if (!own.has(object.name) && exact.some(entry)) return [exact.find(entry)];
    return own.has(name) ? [] : (MEMBERS.get(name) ?? []);
  };
  const uses = [...names.filter((name) => !own.has(name)).map(globals), ...members.map(meanings)];
  return lacking(uses, floor);
}
