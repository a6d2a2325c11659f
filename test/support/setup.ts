import { loadSourcePacks } from './memory';

await loadSourcePacks();
