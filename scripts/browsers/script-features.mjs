// Lists the built-in classes, functions and members that TypeScript code uses, by their names in MDN's compatibility
// data. The compiler says what each name refers to, so `run.take` is never mistaken for an iterator's `take`.
import { resolve } from "node:path";
import { isBindingElement, isIdentifier, isTypeNode } from "typescript/ast/is";
import { API } from "typescript/sync";

const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/** The names in a file's code, leaving out its types, which never reach a browser. */
function namesIn(node, names = []) {
  if (isIdentifier(node)) names.push(node);
  else if (!isTypeNode(node)) node.forEachChild((child) => void namesIn(child, names));
  return names;
}

/** MDN lists a class's own members, and those of its instances, under the class. */
function ownerOf(symbol) {
  return (symbol.getParent()?.name ?? "").replace(/^Readonly|Constructor$/g, "");
}

/** The members that requests and responses share link to Request, but the page only reads responses. */
const sharedBy = { Body: "Response", ReadableStreamGenericReader: "ReadableStreamDefaultReader" };

function featuresOf(symbol, checker) {
  const owner = ownerOf(symbol);
  if (owner in sharedBy) return [`api.${sharedBy[owner]}.${symbol.name}`];
  // The DOM's declarations link to MDN, which names the class that a shared member belongs to.
  const page = checker.getDocumentationCommentOfSymbol(symbol).match(/docs\/Web\/API\/([\w/]+)/)?.[1];
  const name = owner ? `${owner}.${symbol.name}` : symbol.name;
  return page ? [`api.${page.replace("/", ".")}`] : [`api.${name}`, `javascript.builtins.${name}`];
}

/** The features of each file of a TypeScript project for which `wanted(path)` holds, as [path, features]. */
export function scriptFeatures(configuration, wanted) {
  const api = new API({ cwd: process.cwd() });
  try {
    const path = resolve(configuration);
    const { program, checker } = api.createSnapshot({ openProjects: [path] }).getConfiguredProject(path);
    const unpacked = ({ parent, text }) =>
      isBindingElement(parent) ? (checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), text) ?? []) : [];
    return program
      .getSourceFileNames()
      .filter(wanted)
      .map((file) => {
        const names = namesIn(program.getSourceFile(file));
        const symbols = new Set([...checker.getSymbolAtLocation(names), ...names.flatMap(unpacked)]);
        return [file, [...symbols].filter(isBuiltIn).flatMap((symbol) => featuresOf(symbol, checker))];
      });
  } finally {
    api.close();
  }
}
