import type { Ecosystem } from '../../engine/check/ecosystem';
import { directoryOf, nameOf } from '../../engine/text/paths';
import { isGoModFile } from '../../languages/file-types';
import { modFileIn, moduleDirectoryOf, requirementsOf } from '../../languages/go/semantics/modules';
import { blockersIn } from './blockers';
import { bump } from './bump';
import { detect, pinsOf } from './detect';
import { filesPulledInBy, rootsOf, rootsPinnedBy } from './roots';
import { gapsIn, otherPinsIn } from './unchecked';

export const goModules: Ecosystem = {
  handles: isGoModFile,
  moduleOf: moduleDirectoryOf,
  rootsOf,
  rootsPinnedBy,
  filesPulledInBy,
  uses: (project, path, dependency) =>
    nameOf(path) === 'go.mod' && requirementsOf(modFileIn(project, directoryOf(path)), dependency).length > 0,
  detect,
  pinsOf,
  bump,
  gapsIn,
  otherPinsIn,
  mayBlock: (_project, path) => nameOf(path) === 'go.mod',
  blockersIn,
};
