import { isApiError, isNetworkError } from 'brainkit-sdk';
import type { ReactNode } from 'react';

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <div />
      <div />
      <div />
    </div>
  );
}

function messageFor(error: unknown): string {
  if (isNetworkError(error)) return 'The connection was lost.';
  if (isApiError(error, 'not_found')) return 'We could not find that.';
  if (isApiError(error, 'rate_limit_exceeded')) return 'Too many requests. Wait a minute.';
  if (isApiError(error, 'validation_failed')) return 'Some of what you typed is not valid.';
  return 'Something went wrong on our side.';
}

export function Problem({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactNode {
  return (
    <div className="problem">
      <p role="alert">{messageFor(error)}</p>
      {onRetry && (
        <button type="button" onClick={() => onRetry()}>
          Try again
        </button>
      )}
    </div>
  );
}
