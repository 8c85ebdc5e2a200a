// The size of an element, for whatever is laid out to fit it.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
}

/** The size is null until the element has been drawn. */
export function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const target = element.current as HTMLDivElement;
    const measure = () => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize({ width: target.clientWidth, height: target.clientHeight, rem });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}
