// A file dropped anywhere on the window.
import { useLayoutEffect } from 'preact/hooks';

export function useDroppedFile(onFile: (file: File) => void): void {
  useLayoutEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (file && event.type === 'drop') onFile(file);
    };
    addEventListener('dragover', take);
    addEventListener('drop', take);
    return () => {
      removeEventListener('dragover', take);
      removeEventListener('drop', take);
    };
  });
}
