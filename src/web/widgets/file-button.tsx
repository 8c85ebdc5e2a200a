// A button that opens a file.

interface Props {
  label: string;
  /** More than one file can be chosen. */
  several?: boolean;
  onFile(first: File, all: readonly File[]): void;
}

export function FileButton({ label, several, onFile }: Props) {
  const choose = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files[0]) onFile(files[0], files);
  };
  return (
    <label class="button quiet file">
      <input type="file" multiple={several} onChange={(event) => choose(event.currentTarget)} />
      {label}
    </label>
  );
}
