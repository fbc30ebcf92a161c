import { useEffect, useState } from "preact/hooks";

/** The seconds since `anchor` last changed, drawn anew every second. */
export function useElapsed(anchor: unknown): number {
  const [tick, setTick] = useState({ anchor, seconds: 0 });
  useEffect(() => {
    const since = Date.now();
    const count = () => setTick({ anchor, seconds: Math.round((Date.now() - since) / 1000) });
    const timer = setInterval(count, 1000);
    return () => clearInterval(timer);
  }, [anchor]);
  return tick.anchor === anchor ? tick.seconds : 0;
}
