import { allOf } from '../kustomize/target';
import { idOf, type BuiltObject } from './built-object';
import { isSame } from './selection';
import { fieldAt, isCertain, isFields, isList, mapTexts, textAt, UNKNOWN, type Value } from './values';

/** `${NAME}`, `${NAME:=default}` and `${NAME:-default}`, another form of variable, or the `$$` that escapes one. */
const VARIABLE = /\$\$|\$\{(\w+)(?::[=-]([^${}]*))?\}|\$\{[^{}]*\}/g;
const SWITCH = 'kustomize.toolkit.fluxcd.io/substitute';

/** Fills in the variables of a Flux Kustomization. `inCluster` gives the objects among which its ConfigMaps are. */
export function substituteVariables(
  objects: readonly BuiltObject[],
  kustomization: BuiltObject,
  inCluster: () => readonly BuiltObject[],
): readonly BuiltObject[] {
  const sources = sourcesOf(kustomization, inCluster);
  // Without any variable Flux leaves the text as it is, defaults included.
  if (sources.every((source) => !source || (isFields(source) && source.size === 0))) return objects;

  const substitute = (text: string): string =>
    text.replace(VARIABLE, (written, name?: string, fallback?: string) => {
      if (name === undefined) return written === '$$' ? '$' : UNKNOWN;
      const value = sources.map((source) => fieldAt(source, name)).findLast((found) => found !== undefined) || fallback;
      // Flux substitutes in the YAML text, so the quotes of a value that is a whole scalar are read as YAML's.
      const word = typeof value === 'string' && written === text ? value.replace(/^"(.*)"$/, '$1') : value;
      return typeof word === 'string' && /^[\w./-]+$/.test(word) ? word : UNKNOWN;
    });
  return objects.map((object) => {
    const switches = ['labels', 'annotations'].map((key) => textAt(object.data, 'metadata', key, SWITCH) ?? '');
    return switches.includes('disabled') || !switches.every(isCertain)
      ? object
      : { ...object, data: mapTexts(object.data, substitute) };
  });
}

/** The mappings that hold the variables. A later one overrides an earlier one. */
function sourcesOf(kustomization: BuiltObject, inCluster: () => readonly BuiltObject[]): (Value | undefined)[] {
  const postBuild = fieldAt(kustomization.data, 'spec', 'postBuild');
  const references = fieldAt(postBuild, 'substituteFrom') ?? [];
  const dataOf = (reference: Value): Value | undefined => {
    const [found, ...others] = inCluster().filter((object) => {
      const { kind, name, namespace } = idOf(object);
      const isMeant = allOf(
        isSame(name, textAt(reference, 'name') ?? UNKNOWN),
        isSame(namespace, idOf(kustomization).namespace),
      );
      return kind === 'ConfigMap' && isMeant === 'yes' && !object.mayBeDeleted;
    });
    return found && others.length === 0 && textAt(reference, 'kind') === 'ConfigMap'
      ? fieldAt(found.data, 'data')
      : UNKNOWN;
  };
  return [...(isList(references) ? references.map(dataOf) : [UNKNOWN]), fieldAt(postBuild, 'substitute')];
}
