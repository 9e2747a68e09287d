/** Calls back once the next frame has been drawn, unless the returned function is called first. */
export function afterFrame(act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const request = requestAnimationFrame(() => (timer = setTimeout(act)));
  return () => {
    cancelAnimationFrame(request);
    clearTimeout(timer);
  };
}
