// Figures place their text without measuring it, so they count its width in Latin letters.

const plain = /^[ -~]*$/;
const wide = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/u;
const wideWidth = 1.8;

/** What a reader sees as letters: a mark stays with its base. */
function lettersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

const widthOfLetter = (letter: string): number => (wide.test(letter) ? wideWidth : 1);

export function widthOf(text: string): number {
  return plain.test(text) ? text.length : lettersOf(text).reduce((sum, letter) => sum + widthOfLetter(letter), 0);
}

/** Cuts text to a width, with an ellipsis. */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let room = width - 1;
  const kept = lettersOf(text).filter((letter) => {
    room -= widthOfLetter(letter);
    return room >= 0;
  });
  return `${kept.join("")}…`;
}
