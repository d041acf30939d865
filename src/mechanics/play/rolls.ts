import type { Read } from '../../formula/term.js';
import type { Someone } from '../../kit/play/career.js';

/** Tells a replay what some dice came to. */
export function toldRoll<T>(read: Read<T>, teller: (who: Someone, value: T) => void): Read<T> {
  return (subject, asking) => {
    const value = read(subject, asking);
    if ((subject as Someone).tell) teller(subject as Someone, value);
    return value;
  };
}
