import type { Catalog } from '../../engine/catalog/catalog';
import type { Dependency } from '../../engine/model/rule';
import type { Project } from '../../engine/queries/project';
import { alternation } from '../../engine/text/escape';

/** How to recognise an operator's objects and pins in a text. All of it comes from its packs. */
export interface Operator {
  readonly id: string;
  readonly title: string;
  readonly charts: readonly string[];
  /** Earlier releases under the same names are another product. */
  readonly from: string | undefined;
  /** Matches one of its API groups. */
  readonly group: RegExp;
  /** Finds an `apiVersion`, or the `group` of a patch's target, that is one of its own. */
  readonly objects: RegExp;
  /** Finds a name that a pin would have. */
  readonly installer: RegExp;
  /** Matches a reference to its image, and captures the tag and the digest. */
  readonly image: RegExp;
  /** Matches the address of its install manifest, and captures what follows the known beginning. */
  readonly url: RegExp;
}

const operators = new WeakMap<Catalog, readonly Operator[]>();

/** The operators that have packs where a file lies. */
export function operatorsFor(project: Project, path: string): readonly Operator[] {
  const { catalog } = project.settings(path);
  let known = operators.get(catalog);
  if (!known) {
    known = catalog.dependencies
      .filter(({ ecosystem }) => ecosystem === 'kubernetes')
      .map((one) => toOperator(one, catalog));
    operators.set(catalog, known);
  }
  return known;
}

function toOperator({ id, title, sources }: Dependency, catalog: Catalog): Operator {
  // A user's pack for a built-in operator need not repeat what installs it.
  const installedBy = catalog.steps(id).findLast(({ dependency }) => dependency.installedBy)?.dependency.installedBy;
  const { charts = [], images = [], urls = [], from } = installedBy ?? {};
  const group = `(?:[\\w.-]+\\.)?(?:${alternation(sources)})`;
  return {
    id,
    title,
    charts,
    from,
    group: new RegExp(`^${group}$`),
    objects: new RegExp(`(?:apiVersion|group)["']?:\\s*(?:&\\S+\\s+)?["']?${group}(?![\\w.-])`),
    installer: new RegExp(`(?:${alternation([...urls, ...charts, ...images])})(?![\\w-])`, 'i'),
    image: new RegExp(`^(?:[^@]*[/=])?(?:${alternation(images)})(?::([^@]+))?(@.+)?$`),
    url: new RegExp(`^(?:\\w+://)?(?:${alternation(urls)})(?![\\w-])(.*)$`, 'i'),
  };
}
