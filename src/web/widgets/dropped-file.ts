// Files dropped anywhere on the window.
import { useLayoutEffect } from 'preact/hooks';

export function useDroppedFile(onFile: (first: File, all: readonly File[]) => void): void {
  useLayoutEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (files[0] && event.type === 'drop') onFile(files[0], files);
    };
    addEventListener('dragover', take);
    addEventListener('drop', take);
    return () => {
      removeEventListener('dragover', take);
      removeEventListener('drop', take);
    };
  });
}
