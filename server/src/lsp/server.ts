export function startServer(): void { throw new Error('Not written yet.'); }
