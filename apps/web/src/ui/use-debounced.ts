import { useEffect, useState } from "react";

/** Follows `value` once it has stood still, so that typing makes one request and not ten. */
export function useDebounced<Value>(value: Value, delayMs = 150): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
