export class HttpError extends Error {
  readonly status: number;
  readonly detail: string | { code: string; message: string };

  constructor(status: number, message: string, code?: string) {
    super(message);
    this.status = status;
    this.detail = code === undefined ? message : { code, message };
  }
}

export function badRequest(code: string, message: string): HttpError {
  return new HttpError(400, message, code);
}
