import type { JSX } from "preact";

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  return (
    <label class="button file">
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Cleared, or choosing the same file again would go unnoticed.
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
