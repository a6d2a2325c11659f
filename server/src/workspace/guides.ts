import { unlessSkipped } from '../engine/model/errors';
import type { Upgrade } from '../engine/model/rule';
import { childOf, directoryOf } from '../engine/text/paths';
import { assetPath } from '../languages/assets';
import { readText } from './read';
import { resolveLink } from './walk';

/** The text of an upgrade's guide, if this build or the user's pack has a copy. */
export function guideText({ guide: { file }, folder }: Upgrade): string | undefined {
  if (file === undefined) return undefined;
  if (folder === undefined) return unlessSkipped(() => readText(assetPath(`guides/${file}`)));
  // A pack from someone else's repository must not quote a file from elsewhere on the machine.
  const real = resolveLink(childOf(folder, file))?.real;
  if (real === undefined || directoryOf(real) !== resolveLink(folder)?.real) return undefined;
  return unlessSkipped(() => readText(real));
}
