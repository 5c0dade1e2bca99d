import { effect, signal } from "@preact/signals";
import { Moon, Sun } from "lucide-preact";
import { withStorage } from "./storage";

const KEY = "ninefold.theme";
const system = matchMedia("(prefers-color-scheme: dark)");

const storedTheme = () => withStorage((storage) => storage.getItem(KEY));
const wantsDark = () => (storedTheme() ?? (system.matches ? "dark" : "light")) === "dark";
const isDark = signal(wantsDark());
system.addEventListener("change", () => (isDark.value = wantsDark()));
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

function toggle(): void {
  isDark.value = !isDark.value;
  withStorage((storage) => {
    // Choosing the system's theme goes back to following the system.
    if (isDark.value === system.matches) storage.removeItem(KEY);
    else storage.setItem(KEY, isDark.value ? "dark" : "light");
  });
}

export function ThemeButton() {
  return (
    <button class="icon" aria-label={isDark.value ? "Light theme" : "Dark theme"} onClick={toggle}>
      {isDark.value ? <Sun /> : <Moon />}
    </button>
  );
}
