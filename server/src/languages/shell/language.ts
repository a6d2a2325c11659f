import type { Language } from '../../engine/language';
export const shell: Language = { kinds: {}, problems: () => [], comments: () => [], commentAbove: () => undefined, verify: () => Promise.resolve(undefined) };
