import { runInNewContext } from 'node:vm';

/** npx passes on the terminal's Ctrl-C, so one press can arrive twice. */
const ECHO_MILLISECONDS = 500;

/** Ctrl-C, as a request to stop and print what is known. A later one ends the process. */
export interface Interrupt {
  readonly signal: AbortSignal;
  /** Runs code that may never return, such as a mod's. No listener is heard meanwhile, so Ctrl-C makes it throw. */
  breaking<T>(work: () => T): T;
  stopListening(): void;
}

export function listenForInterrupt(): Interrupt {
  const stop = new AbortController();
  const stopListening = (): void => void process.off('SIGINT', interrupt);

  function interrupt(): void {
    stop.abort();
    setTimeout(stopListening, ECHO_MILLISECONDS).unref();
  }

  process.on('SIGINT', interrupt);
  return {
    signal: stop.signal,
    stopListening,
    breaking(work) {
      try {
        return runInNewContext('work()', { work }, { breakOnSigint: true, displayErrors: false });
      } catch (error) {
        if ((error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') interrupt();
        throw error;
      }
    },
  };
}
