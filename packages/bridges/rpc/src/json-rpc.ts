// JSON-RPC 2.0, synchronously: Python cannot wait for a promise inside the sandbox.
import { isGameError, isRecord } from '@nsi/core';
import type { Entry } from './served?methods';

export interface Method extends Entry {
  readonly call: (...args: unknown[]) => unknown;
}

type Methods = ReadonlyMap<string, Method>;
type Id = string | number | null;

interface Request {
  readonly id?: Id;
  readonly method: string;
  readonly params?: unknown[] | Record<string, unknown>;
}

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
const GAME_ERROR = 1;

/** The reply to a request or a batch, or `''` where there are only notifications. */
export function answerLine(methods: Methods, line: string): string {
  let message: unknown;
  try {
    message = JSON.parse(line);
  } catch {
    return failure(null, PARSE_ERROR, 'Parse error: the line is not JSON.');
  }
  if (!Array.isArray(message) || message.length === 0) return answer(methods, message);
  const replies = message.map((request) => answer(methods, request)).filter(Boolean);
  return replies.length === 0 ? '' : `[${replies.join(',')}]`;
}

function answer(methods: Methods, request: unknown): string {
  if (!isRequest(request)) {
    const id = isRecord(request) && isId(request.id) ? request.id : null;
    const shape = '{ "jsonrpc": "2.0", "id": 1, "method": "...", "params": [...] }';
    return failure(id, INVALID_REQUEST, `Invalid request: expected ${shape}.`);
  }
  const reply = perform(methods, request);
  return request.id === undefined ? '' : reply;
}

function perform(methods: Methods, { id = null, method: name, params = [] }: Request): string {
  const method = methods.get(name);
  if (!method) {
    const message = `Method not found: ${name.slice(0, 60)}. "system.methods" lists them.`;
    return failure(id, METHOD_NOT_FOUND, message);
  }
  try {
    const result = method.call(...argumentsFor(method, params)) ?? null;
    return JSON.stringify({ jsonrpc: '2.0', id, result });
  } catch (error) {
    if (isGameError(error)) {
      const { code, text, details } = error;
      return failure(id, GAME_ERROR, text.en, { code, text, details });
    }
    // Plain functions trust their types, and trip over a value of another shape.
    if (error instanceof TypeError || error instanceof RangeError) {
      const signature = `${name}(${method.parameters.join(', ')})`;
      return failure(id, INVALID_PARAMS, `Invalid params for ${signature}: ${error.message}`);
    }
    return failure(id, INTERNAL_ERROR, `Internal error in ${name}: ${String(error)}`);
  }
}

/** JSON has no `undefined`, so null leaves an optional parameter out. */
function argumentsFor(
  { parameters, required }: Method,
  params: NonNullable<Request['params']>,
): unknown[] {
  const isList = Array.isArray(params);
  const unknown = isList ? undefined : Object.keys(params).find((key) => !parameters.includes(key));
  if (unknown !== undefined) throw new TypeError(`no parameter is named ${unknown.slice(0, 60)}.`);
  if (isList && params.length > parameters.length) throw new TypeError('too many arguments.');
  return parameters.map((name, index) => {
    const value = isList ? params[index] : params[name];
    if (index >= required) return value ?? undefined;
    if (value === undefined) throw new TypeError(`${name} is missing.`);
    return value;
  });
}

function isId(value: unknown): value is Id {
  return value === null || typeof value === 'string' || typeof value === 'number';
}

function isRequest(value: unknown): value is Request {
  if (!isRecord(value)) return false;
  const { jsonrpc, id = null, method, params = [] } = value;
  const hasParams = Array.isArray(params) || isRecord(params);
  return jsonrpc === '2.0' && isId(id) && typeof method === 'string' && hasParams;
}

function failure(id: Id, code: number, message: string, data?: object): string {
  try {
    return JSON.stringify({ jsonrpc: '2.0', id, error: { code, message, data } });
  } catch {
    return failure(id, code, message); // the details quote a value that is nested too deep
  }
}
