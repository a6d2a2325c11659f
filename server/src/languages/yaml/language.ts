import type { Language } from '../../engine/language';
export const yaml: Language = { kinds: {}, problems: () => [], comments: () => [], commentAbove: () => undefined, verify: () => Promise.resolve(undefined) };
