import { defineConfig } from '@playwright/test';

const { APP_PORT = '5173', CHROMIUM_PATH } = process.env;
const baseURL = `http://127.0.0.1:${APP_PORT}`;

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  webServer: { command: 'node app/serve.js', url: baseURL, env: { APP_PORT } },
  use: { baseURL, launchOptions: { executablePath: CHROMIUM_PATH } },
});
