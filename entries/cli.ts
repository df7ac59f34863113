#!/usr/bin/env node
// Both settings hold only for code that is loaded after them.
import module from 'node:module';

// Node 20 has no compile cache.
const withCache: typeof module & { enableCompileCache?(): unknown } = module;
withCache.enableCompileCache?.();
if (process.env.PLANKWALK_STACK) process.setSourceMapsEnabled(true);
const { run } = await import('./command.js');
process.exitCode = await run();
