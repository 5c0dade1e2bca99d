import { FolderOpen, type LucideIcon } from "lucide-preact";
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

export function TextField({
  label,
  value,
  onChange,
  placeholder,
}: Field<string> & { placeholder?: string }) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** Its value is null while it is empty. */
export function NumberField(props: Field<number | null> & { min: number; max: number }) {
  const { label, value, onChange, ...range } = props;
  const take = ({ value }: HTMLInputElement) => onChange(value === "" ? null : Number(value));
  return (
    <label class="field">
      {label}
      <input
        type="number"
        {...range}
        value={value ?? ""}
        onInput={(event) => take(event.currentTarget)}
      />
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

interface FileButtonProps {
  label: string;
  onFile: (file: File) => void;
  icon?: LucideIcon;
  /** The types of file to offer. */
  accept?: string;
  /** With "environment", a phone opens its rear camera. */
  capture?: "environment";
}

export function FileButton({ label, onFile, icon: Icon = FolderOpen, ...rest }: FileButtonProps) {
  const take = (input: HTMLInputElement) => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Without this, choosing the same file again would fire no change event.
    input.value = "";
  };
  return (
    <label class="button">
      <Icon />
      <span>{label}</span>
      <input
        type="file"
        aria-label={label}
        {...rest}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
