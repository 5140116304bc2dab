/** A promise that is settled from outside. */
interface Deferred {
  promise: Promise<void>;
  settled: boolean;
  resolve(): void;
  reject(error: Error): void;
}

export function deferred(): Deferred {
  const result = { settled: false } as Deferred;
  result.promise = new Promise((resolve, reject) => {
    result.resolve = () => {
      result.settled = true;
      resolve();
    };
    result.reject = (error) => {
      result.settled = true;
      reject(error);
    };
  });
  // Nobody is obliged to listen.
  result.promise.catch(() => undefined);
  return result;
}
