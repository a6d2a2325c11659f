import type { RuleContext } from '../../../engine/check/kind';
import { directoryOf } from '../../../engine/text/paths';
import type { AnchoredHit } from '../kinds/hits';
import { versionHits } from '../kinds/version-hits';
import { referencesUnder } from '../kustomize/scope';
import type { ApiVersionChange } from '../schema';
import { guardLinks } from './guards';
import { groupLinks, queryPerRule, respectingOwner, type Groups } from './links';
import { selectorLinks } from './selectors';

/** Ties the change of an API version to the Kustomize selectors and the Helm guards that depend on it. */

const hitsIn = queryPerRule((project, rule, path): AnchoredHit[] => {
  const file = { path, text: project.text(path) ?? '' };
  const module = { root: directoryOf(path) };
  const context = { project, file, rule: { ...rule, triggers: [] }, module, moduleOf: () => module };
  return respectingOwner(project, rule, path, versionHits(context, rule.spec as ApiVersionChange));
});

const groupsUnder = queryPerRule((project, rule, key): Groups => {
  const [root, choice] = JSON.parse(key) as [string, number];
  const hitsOf = (path: string): AnchoredHit[] => project.get(hitsIn(rule), path);
  const links = [
    ...project.get(referencesUnder, root).flatMap((reference) => selectorLinks(project, root, rule, reference, choice)),
    ...guardLinks(project, root, rule, hitsOf),
  ];
  return groupLinks(project, links, hitsOf, choice);
});

/** `choice` says which of the versions that the rule offers is taken. */
export function versionGroups({ project, file, rule }: RuleContext, choice: number): Groups {
  return project.get(groupsUnder(rule), JSON.stringify([project.repositoryOf(file.path), choice]));
}
