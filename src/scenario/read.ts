import { ScenarioError } from './error.ts';
import { parseJson } from './json.ts';
import { refuseNewerVersion } from './version.ts';

/** Reads the text of any of Loadpath's files with `parse`, or throws a `ScenarioError` that gives lines. */
export function readFile<Parsed>(
  text: string,
  parse: (value: unknown) => Parsed,
  mostBytes?: number,
): Parsed {
  const { value, repeatedKeys } = parseJson(text, mostBytes);
  return withLines(
    text,
    () => {
      refuseNewerVersion(value);
      if (repeatedKeys.length > 0) throw new ScenarioError(repeatedKeys);
      return parse(value);
    },
    mostBytes,
  );
}

/** Runs a check on the scenario in `text`, and adds ids and lines to any `ScenarioError` that it throws. */
export function withLines<Result>(text: string, check: () => Result, mostBytes?: number): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof ScenarioError
      ? new ScenarioError(error.problems, parseJson(text, mostBytes))
      : error;
  }
}
