// Lights the whole page in one of the colour themes.
import { useLayoutEffect } from 'preact/hooks';

export function useTheme(theme = 'studio'): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add(`theme-${theme}`);
    return () => classList.remove(`theme-${theme}`);
  }, [theme]);
}
