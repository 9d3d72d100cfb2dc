#!/usr/bin/env node
import { defineProgram } from './program.ts';
import { runProgram } from './support/run.ts';

const [first, second] = process.argv.slice(2);
await runProgram(await defineProgram((name) => name === (first === 'help' ? second : first)));
