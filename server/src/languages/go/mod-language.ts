import type { Language } from '../../engine/language';
export const goMod: Language = { kinds: {}, problems: () => [], comments: () => [], commentAbove: () => undefined, verify: () => Promise.resolve(undefined) };
