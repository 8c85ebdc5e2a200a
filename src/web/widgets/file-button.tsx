// A button that opens a file.

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = '';
    if (file) onFile(file);
  };
  return (
    <label class="button quiet file">
      <input type="file" onChange={(event) => choose(event.currentTarget)} />
      {label}
    </label>
  );
}
