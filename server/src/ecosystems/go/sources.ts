import { unlessSkipped } from '../../engine/model/errors';
import type { Project, Query } from '../../engine/queries/project';
import { childOf, directoryOf } from '../../engine/text/paths';
import { downloadOf, type Build, type RequiredModule } from './build';

/** Where the go command has put the source of a required module. Nothing here downloads one. */

export function vendorOf({ workspace, mainModules }: Build): string | undefined {
  const file = workspace?.file ?? mainModules[0];
  return file && childOf(directoryOf(file.path), 'vendor');
}

/** The directory of the very version that a build selects, in the module cache or else in `vendor`. */
export function sourceOf(project: Project, build: Build, module: RequiredModule): string | undefined {
  const { path, version } = downloadOf(module);
  const cache = project.settings(module.requirement.file.path).goModuleCache;
  // The cache comes first because it has each module's `go.mod`, which rules most of them out at a glance.
  const cached = cache === undefined ? undefined : childOf(cache, escapeCapitals(`${path}@${version}`));
  if (cached !== undefined && project.list(cached).length > 0) return cached;
  const vendor = vendorOf(build);
  const isVendored = vendor !== undefined && project.get(vendored, vendor).get(module.path) === `${path} ${version}`;
  return isVendored ? childOf(vendor, module.path) : undefined;
}

/** The cache spells `Azure` as `!azure`, for the sake of file systems that ignore case. */
function escapeCapitals(path: string): string {
  return path.replace(/[A-Z]/g, (capital) => `!${capital.toLowerCase()}`);
}

/** By module, the path and version that were copied. They lag behind `go.mod` until `go mod vendor` is run. */
const vendored: Query<ReadonlyMap<string, string>> = {
  keep: 'facts',
  compute(project, vendor) {
    const text = unlessSkipped(() => project.text(childOf(vendor, 'modules.txt'))) ?? '';
    const lines = text.matchAll(/^# (\S+) (v\S+)(?: => (\S+ v\S+))?\r?$/gm);
    return new Map(
      [...lines].map(([, path = '', version, replacement]) => [path, replacement ?? `${path} ${version}`]),
    );
  },
};
