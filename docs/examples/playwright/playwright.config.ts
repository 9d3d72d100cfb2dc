import { defineConfig } from '@playwright/test';

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  // Playwright puts the address that the app prints in APP_URL.
  webServer: { command: 'node app/serve.js', wait: { stdout: /(?<app_url>http:\S+)/ } },
  use: { baseURL: process.env.APP_URL, launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
});
