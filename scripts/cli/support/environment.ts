import { messageOf, StartupError } from '../../../server/core/basics/startup-error.ts';

/** A variable's parsed value, or undefined when it is unset or blank. The error names it, and never shows it. */
export function fromEnvironment<Value>(name: string, parse: (text: string) => Value): Value | undefined {
  const text = process.env[name]?.trim();
  try {
    return text ? parse(text) : undefined;
  } catch (error) {
    throw new StartupError(`${name} is not valid. ${messageOf(error)}`);
  }
}
