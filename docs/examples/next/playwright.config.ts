import { defineConfig } from '@playwright/test';

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  expect: { timeout: 20_000 },
  timeout: 60_000,
  use: { launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
});
