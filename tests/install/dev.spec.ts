import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, test } from '@playwright/test';
import { ROOT } from './shell.ts';

let server, address;

test.beforeAll(async () => {
  server = spawn(process.execPath, ['scripts/launch.mjs', 'dev', '--port', '0'], {
    cwd: ROOT,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: '1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    address = /http:\/\/localhost:\d+\//.exec(line)?.[0];
    if (address) break;
  }
  server.stdout.resume();
});

test.afterAll(() => server.kill());

// Vite reloads a page when it meets a package for the first time, so each is tried until it has settled.
const SETTLED = { timeout: 120_000 };

test('under npm run dev, a lesson’s figure plays', async ({ page }) => {
  const figure = page.locator('figure:has(.transport)').first();
  expect((await page.goto(`${address}lessons/triangles/`)).status()).toBe(200);
  await expect(async () => {
    await page.reload();
    await figure.scrollIntoViewIfNeeded();
    await figure.locator('.play').click();
    await expect(figure.locator('.timeline input')).not.toHaveValue('0');
  }).toPass(SETTLED);
});

test('under npm run dev, a level is tested', async ({ page }) => {
  await expect(async () => {
    await page.goto(`${address}workshop/levels/mill-race/`);
    await page.getByRole('button', { name: 'Test', exact: true }).click();
    await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('It is a mechanism');
  }).toPass(SETTLED);
});
