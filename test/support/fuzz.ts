const { FUZZ_RUNS, FUZZ_SEED = '20' } = process.env;

/** Seeded and quick, unless `npm run fuzz` asks for more runs and a fresh seed. A failure prints its seed. */
export function fuzz(quick: number) {
  return {
    seed: FUZZ_SEED === 'random' ? Date.now() % 2 ** 31 : Number(FUZZ_SEED),
    numRuns: Number(FUZZ_RUNS ?? quick),
  };
}
