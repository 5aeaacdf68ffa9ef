import { isRecord } from '@nsi/core';
import { MAX_LINE_MEGABYTES } from './pipes';

const INVALID_REQUEST = -32600;
const LIMIT_REACHED = -32000;

/** The reply to a line that was too long to read. */
export const TOO_LONG = JSON.stringify(
  failure(null, INVALID_REQUEST, `Invalid request: a line holds at most ${MAX_LINE_MEGABYTES} MB.`),
);

/** The same error for each request of a line that awaits a reply. */
export function refuse(line: string, message: string): string {
  const sent = parse(line);
  const replies = [sent]
    .flat()
    .flatMap((request) => (isRecord(request) && 'id' in request ? [request.id] : []))
    .map((id) => failure(typeof id === 'object' ? null : id, LIMIT_REACHED, message));
  return replies.length === 0 ? '' : JSON.stringify(Array.isArray(sent) ? replies : replies[0]);
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return { id: null };
  }
}

function failure(id: unknown, code: number, message: string): object {
  return { jsonrpc: '2.0', id, error: { code, message } };
}
