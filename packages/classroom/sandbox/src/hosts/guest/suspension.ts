// WebAssembly's promise integration: Chrome 137, Firefox 153, Safari 27. Without it, nothing waits.

type Call = (...args: number[]) => number;

declare const WebAssembly: {
  Suspending?: new (wait: () => Promise<void>) => object;
  promising?: (call: Call) => (...args: number[]) => Promise<number>;
};

/** An import that stops Python until its promise is kept. */
export function suspending(wait: () => Promise<void>): object {
  return WebAssembly.Suspending ? new WebAssembly.Suspending(wait) : () => undefined;
}

/** An export under which such an import may be called. */
export function suspendable(call: Call): (...args: number[]) => number | Promise<number> {
  return WebAssembly.promising?.(call) ?? call;
}
