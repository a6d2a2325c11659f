import { isAbsolute } from 'node:path';
import { unlessRefused } from '../engine/errors';
import { directoryOf } from '../engine/paths';
import type { Guide } from '../engine/rule';
import { assetPath } from '../languages/assets';
import { readText } from './read';
import { resolveLink } from './walk';

/** A guide's text, if this build or the user's pack has a copy. */
export function guideText({ file }: Guide): string | undefined {
  if (file === undefined) return undefined;
  if (!isAbsolute(file)) return unlessRefused(() => readText(assetPath(`guides/${file}`)));
  // A pack from someone else's repository must not quote a file from elsewhere on the machine.
  const real = resolveLink(file)?.real;
  if (real === undefined || directoryOf(real) !== resolveLink(directoryOf(file))?.real) return undefined;
  return unlessRefused(() => readText(real));
}
