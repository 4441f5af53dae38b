// The controls that the screens share. Each is a native element underneath.

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { MAX_SIZE, upTo } from "../board/squares";
import { useWords } from "../words";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `icon` and `round` show no text. */
  kind?: "plain" | "primary" | "icon" | "round";
  disabled?: boolean;
  onClick: () => void;
}

/** A disabled one stays focusable, so that the keyboard does not lose its place. */
export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, kind = "plain", disabled = false, onClick } = props;
  const named = kind === "icon" || kind === "round" ? { "aria-label": label, title: label } : null;
  return (
    <button
      type="button"
      class={`button button-${kind}`}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
      {...named}
    >
      {icon && <Icon name={icon} />}
      {!named && <span>{label}</span>}
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string; icon?: IconName }[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, onChange } = props;
  return (
    <div class="select">
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}

export function Segmented<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={props.label}>
      {props.options.map(({ value, label, icon }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>
            {icon && <Icon name={icon} />}
            {label}
          </span>
        </label>
      ))}
    </div>
  );
}

/** A control with its name beside it. The control gives a screen reader the name itself. */
export function Field(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      {props.children}
    </div>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={on} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}

interface SizeProps {
  size: number;
  max?: number;
  label?: string;
  onChange: (size: number) => void;
}

export function SizePicker({ size, max = MAX_SIZE, label, onChange }: SizeProps): JSX.Element {
  const { words } = useWords();
  const sizes = upTo(max).map((index) => String(index + 1));
  return (
    <div class="stepper">
      <Button
        kind="icon"
        icon="minus"
        label={words.smaller}
        disabled={size <= 1}
        onClick={() => onChange(size - 1)}
      />
      <Select
        label={label ?? words.size}
        value={String(size)}
        options={sizes.map((value) => ({ value, label: `${value}×${value}` }))}
        onChange={(value) => onChange(Number(value))}
      />
      <Button
        kind="icon"
        icon="plus"
        label={words.larger}
        disabled={size >= max}
        onClick={() => onChange(size + 1)}
      />
    </div>
  );
}

interface CardProps {
  title: string;
  name: string;
  /** A control beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, name, action, children }: CardProps): JSX.Element {
  const id = useId();
  return (
    <section class={`card card-${name}`} aria-labelledby={id}>
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

interface SliderProps {
  label: string;
  value: number;
  max: number;
  /** The value as a screen reader says it. */
  spoken: string;
  onChange: (value: number) => void;
}

export function Slider({ label, value, max, spoken, onChange }: SliderProps): JSX.Element {
  return (
    <input
      type="range"
      min={0}
      max={max}
      value={value}
      aria-label={label}
      aria-valuetext={spoken}
      style={{ "--filled": `calc(0.5rem + (100% - 1rem) * ${value / (max || 1)})` }}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}
