import { FolderOpen } from "lucide-preact";
import { useId } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface Choice<T> extends Field<T> {
  choices: readonly { value: T; label: string }[];
  disabled?: boolean;
}

/** Radio buttons, drawn as pills. */
export function Pills<T>({ label, value, choices, onChange, disabled }: Choice<T>) {
  const name = useId();
  return (
    <fieldset class="pills" disabled={disabled}>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.label}
        </label>
      ))}
    </fieldset>
  );
}

export function Select<T>({ label, value, choices, onChange, disabled }: Choice<T>) {
  const id = useId();
  const choose = (at: number) => {
    const choice = choices[at];
    if (choice) onChange(choice.value);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        disabled={disabled}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {choices.map((choice) => (
          <option key={choice.label} selected={choice.value === value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function TextField({ label, value, onChange }: Field<string>) {
  return (
    <label class="field">
      {label}
      <input type="text" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function Checkbox({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }) {
  const take = (input: HTMLInputElement) => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Without this, choosing the same file again would fire no change event.
    input.value = "";
  };
  return (
    <label class="button">
      <FolderOpen />
      {label}
      <input type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
