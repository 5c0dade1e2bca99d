import { HARD, SMALL } from "../puzzles";
import { expect, test } from "./fixture";

test("the numeric keypad, AZERTY and Cyrillic keyboards", async ({ user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.cell(1, 2).click();
  const presses: [KeyboardEventInit, string][] = [
    [{ code: "Numpad6", key: "6", modifierNumLock: true }, "6"],
    [{ code: "NumpadDecimal", key: ",", modifierNumLock: true }, "empty"],
    // NumLock is off.
    [{ code: "Numpad8", key: "ArrowUp" }, "8"],
    [{ code: "Numpad0", key: "Insert" }, "empty"],
    // Shift on Linux, and on Windows.
    [{ code: "Numpad4", key: "ArrowLeft", modifierNumLock: true, shiftKey: true }, "marks 4"],
    [{ code: "Numpad5", key: "Clear", modifierNumLock: true }, "marks 4 5"],
    // AZERTY.
    [{ code: "Digit6", key: "-" }, "6"],
    [{ code: "Digit8", key: "8", shiftKey: true }, "8"],
    [{ code: "Digit0", key: "à" }, "marks 4 5"],
    [{ code: "KeyW", key: "z", ctrlKey: true }, "8"],
    [{ code: "KeyZ", key: "я", ctrlKey: true }, "6"],
  ];
  for (const [press, content] of presses) {
    await user.cell(1, 2).evaluate((cell, press) => {
      cell.dispatchEvent(
        new KeyboardEvent("keydown", { ...press, bubbles: true, cancelable: true }),
      );
    }, press);
    await user.expectCell(1, 2, content);
    await expect(user.cell(1, 2)).toBeFocused();
  }
});

test("a held key writes once, but a held arrow moves on", async ({ page, user }) => {
  await user.open(`#play?puzzle=${HARD}`);
  await user.cell(1, 2).click();
  for (const key of ["6", "6", "ArrowRight", "ArrowRight"]) await page.keyboard.down(key);
  await user.expectCell(1, 2, "6");
  await expect(user.cell(1, 4)).toBeFocused();
});

test("the board has the focus after Start, Resume and a hint", async ({ page, user }) => {
  const selected = page.getByRole("gridcell", { selected: true });
  await user.open(`#play?puzzle=${SMALL}`);
  await user.button("New game").press("Enter");
  await user.button("Start").press("Enter");
  await expect(user.title()).toHaveText("Medium · Classic");
  await expect(selected).toBeFocused();
  for (const names of [
    ["Pause", "Resume"],
    ["Hint", "Which technique?", "Show the step", "Do it"],
    ["Check", "Close"],
  ]) {
    for (const name of names) await user.button(name).press("Enter");
    await expect(selected).toBeFocused();
  }
});
