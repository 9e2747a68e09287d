import { pagesOf } from '../../worked/pages.ts';
import type { LoadCase } from './load-case.ts';

addEventListener('message', ({ data }: MessageEvent<LoadCase>) =>
  postMessage({ ...data, pages: pagesOf(data.truss) }),
);
