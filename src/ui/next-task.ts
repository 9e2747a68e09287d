/** Lets the browser answer input, and perhaps draw, before the caller goes on. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
