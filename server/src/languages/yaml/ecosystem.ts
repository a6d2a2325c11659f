import type { Ecosystem } from '../../engine/ecosystem';
import { directoryOf } from '../../engine/paths';
export const kubernetesOperators: Ecosystem = { moduleOf: (_, path) => directoryOf(path), uses: () => false, detect: (_, root) => ({ root }), bump: () => ({ edits: [], commands: [], notes: [] }) };
