import type { Declaration, GoFile, Import, Node } from '../syntax/file';
import { isExported, splitSymbol, type QualifiedName } from '../syntax/names';
import { declarationsIn, declarationsOfPackage, directoryOfPackage, packageNames, packageOf } from './packages';
import { bindingsOf, localAt, type Binding } from './scope';

/** What names stand for at the level of packages. A symbol is an import path, a dot and a name. */

function bindingAmong(declarations: readonly Declaration[], name: string): Binding | undefined {
  for (const declaration of declarations) {
    const nodes = declaration.keyword === 'func' ? [declaration.signature ?? []].flat() : declaration.nodes;
    const binding = nodes.flatMap(bindingsOf).find((each) => each.name.text === name);
    if (binding) return binding;
  }
  return undefined;
}

/** A package's top-level declaration, if its source is in this repository. The file's own comes first. */
export function declarationOf(from: GoFile, { package: path, name }: QualifiedName): Binding | undefined {
  const all = declarationsOfPackage(from, path, name)?.items ?? [];
  return bindingAmong([...all.filter(({ file }) => file.path === from.path), ...all], name);
}

/** Whether a file's package declares a name at its top level, in any build. */
export function isDeclaredInPackage(from: GoFile, name: string): boolean {
  const { items } = declarationsIn(from, from.directory, name);
  const own = items.filter(({ file }) => file.packageName === from.packageName);
  return bindingAmong(own, name) !== undefined;
}

function importNamed(file: GoFile, name: string): Import | undefined {
  const callsItselfSo = ({ alias, path }: Import): boolean => {
    const directory = alias ? undefined : directoryOfPackage(file, path);
    return directory !== undefined && file.project.get(packageNames, directory) === name;
  };
  return (
    file.imports.find(({ names }) => names[0] === name) ??
    file.imports.find(({ names }) => names.includes(name)) ??
    file.imports.find(callsItselfSo)
  );
}

/**
 * The package-level names that `Name` or `pkg.Name` may stand for: none for a local or a field, and several when the
 * file has dot imports of packages that cannot be read.
 */
export function meaningsOf(expression: Node | undefined): QualifiedName[] {
  const node = expression?.withoutParentheses;
  if (node?.type === 'selector_expression' || node?.type === 'qualified_type') {
    const [qualifier, name] = node.children;
    if (!qualifier?.type.endsWith('identifier') || !name || localAt(qualifier)) return [];
    const imported = importNamed(node.file, qualifier.text);
    return imported ? [{ package: imported.path, name: name.text }] : [];
  }
  if (!node || !['identifier', 'type_identifier'].includes(node.type) || localAt(node)) return [];
  const { file, text: name } = node;
  const own = { package: packageOf(file), name };
  const dotted = file.imports.filter(({ alias }) => alias === '.').map(({ path }) => ({ package: path, name }));
  if (dotted.length === 0 || !isExported(name) || declarationOf(file, own)) return [own];
  const declared = dotted.find((meaning) => declarationOf(file, meaning));
  return declared ? [declared] : dotted;
}

export function refersTo(node: Node | undefined, symbols: readonly string[]): boolean {
  if (!node || !symbols.some((symbol) => symbol.endsWith(`.${node.withoutParentheses.lastName.text}`))) return false;
  return meaningsOf(node).some((meaning) => symbols.includes(`${meaning.package}.${meaning.name}`));
}

/** The offsets at which a file may refer to one of these symbols, going by its tokens. */
export function possibleReferences(file: GoFile, symbols: readonly string[]): number[] {
  const offsets = symbols.map(splitSymbol).flatMap(({ package: path, name }) => {
    const names = file.imports.flatMap((each) => (each.path === path ? each.names : []));
    if (names.length === 0) return [];
    return file.offsetsOf(name).filter((offset) => names.includes(file.qualifierAt(offset)?.text ?? '.'));
  });
  return [...new Set(offsets)].sort((a, b) => a - b);
}

/** The references to imported symbols, each with its qualifier. `mayMatter` rules one out before it is parsed. */
export function referencesTo(
  file: GoFile,
  symbols: readonly string[],
  mayMatter: (offset: number) => boolean = () => true,
): Node[] {
  return possibleReferences(file, symbols)
    .flatMap((offset) => (mayMatter(offset) && file.nodeAt(offset)) || [])
    .flatMap((name) => (name.role === 'key' ? [] : name.withQualifier))
    .filter((node) => node.role !== 'name' && refersTo(node, symbols));
}
