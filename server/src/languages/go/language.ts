import type { Language } from '../../engine/language';
export const go: Language = { kinds: {}, problems: () => [], comments: () => [], commentAbove: () => undefined, verify: () => Promise.resolve(undefined) };
