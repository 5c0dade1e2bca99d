import { effect, signal } from "@preact/signals";
import { Moon, Sun } from "lucide-preact";

const KEY = "ninefold.theme";
const system = matchMedia("(prefers-color-scheme: dark)");

function storedTheme(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const wantsDark = () => (storedTheme() ?? (system.matches ? "dark" : "light")) === "dark";
const isDark = signal(wantsDark());
system.addEventListener("change", () => (isDark.value = wantsDark()));
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

function toggle(): void {
  isDark.value = !isDark.value;
  try {
    // Choosing the system's theme goes back to following the system.
    if (isDark.value === system.matches) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, isDark.value ? "dark" : "light");
  } catch {
    // The choice then lasts for this visit.
  }
}

export function ThemeButton() {
  return (
    <button class="icon" aria-label={isDark.value ? "Light theme" : "Dark theme"} onClick={toggle}>
      {isDark.value ? <Sun /> : <Moon />}
    </button>
  );
}
