// Times the same class on the built site's marking page. docs/performance.md gives the method.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { launchOptions } from '../../scripts/find-browser.ts';
import { ASSIGNMENT, truss, zipOf } from './marking-class.ts';

const STUDENTS = 150;
const RUNS = 5;

const files = [
  { name: 'assignment.json', buffer: Buffer.from(JSON.stringify(ASSIGNMENT)) },
  { name: 'class.zip', buffer: Buffer.from(zipOf(Array.from({ length: STUDENTS }, (_, at) => truss(at)))) },
].map((file) => ({ ...file, mimeType: 'application/octet-stream' }));

/** In the page: from the choice of files to the class's summary, and the longest task on the way. */
function timing(students: number): Promise<{ seconds: number; longestTaskSeconds: number }> {
  let [start, longest] = [0, 0];
  addEventListener('change', () => (start = performance.now()), true);
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  return new Promise((resolve) => {
    setInterval(() => {
      if (document.querySelector('[role=status] b')?.textContent !== `${students} students`) return;
      resolve({ seconds: Math.round(performance.now() - start) / 1e3, longestTaskSeconds: longest / 1e3 });
    }, 20);
  });
}

const server = createServer(sirv('dist'));
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await chromium.launch(launchOptions());
const runs = [];
try {
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/teach/mark/`);
    const input = page.locator('astro-island:not([ssr]) input[type=file]').first();
    await input.waitFor({ state: 'attached' });
    const [timed] = await Promise.all([page.evaluate(timing, STUDENTS), input.setInputFiles(files)]);
    if (await page.getByText('did not finish').count()) throw new Error('Some runs did not finish.');
    console.log(`A class of ${STUDENTS}: ${timed.seconds} s. Longest task: ${timed.longestTaskSeconds} s.`);
    runs.push(timed);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
const median = runs.sort((a, b) => a.seconds - b.seconds)[(RUNS - 1) / 2];
if (process.argv.includes('--json'))
  console.log(JSON.stringify({ markingPage: { submissions: STUDENTS, ...median } }));
