/** A cause that the user can put right. A command prints its message alone, with no stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}

export class UnreadableFile extends StartupError {
  constructor(path: string, reason: string) {
    super(`Cannot read ${path}: ${reason}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
