import type { Label, Step } from '../steps.js';

/** Turns early exits into `else`, and drops the blocks that nothing then leaves. Later passes see plain `if`s. */
export function straighten(steps: Step[]): Step[] {
  const jumps = new Map<Label, number>();
  const count = (target: Label, change: number): unknown => jumps.set(target, (jumps.get(target) ?? 0) + change);

  const leavesBy = (body: Step[], end: Label): boolean => {
    const last = body.at(-1);
    if (last?.kind === 'if') return leavesBy(last.yes, end) && leavesBy(last.no, end);
    return last?.kind === 'jump' && last.label === end;
  };

  /** `body` is the last thing in the block that ends at `end`. */
  function shorten(body: Step[], end: Label): void {
    for (let at = 0; at < body.length - 1; at++) {
      const step = body[at];
      if (step.kind !== 'if') continue;
      const other = leavesBy(step.yes, end) ? step.no : leavesBy(step.no, end) && step.yes;
      if (other) for (const moved of body.splice(at + 1)) other.push(moved);
    }
    const last = body.at(-1);
    if (last?.kind === 'if') for (const side of [last.yes, last.no]) shorten(side, end);
    if (last?.kind === 'jump' && last.label === end) {
      body.pop();
      count(end, -1);
    }
  }

  function flat(body: Step[], out: Step[] = []): Step[] {
    body.forEach((step) => {
      if (step.kind === 'jump') count(step.label, 1);
      else if (step.kind === 'if') {
        step.yes = flat(step.yes);
        step.no = flat(step.no);
      } else if (step.kind === 'loop') step.body = flat(step.body);
      if (step.kind === 'block') flatBlock(step, out);
      else out.push(step);
    });
    return out;
  }

  /** Blocks nest deeply and most are dropped, so their steps are moved only if they stay. */
  function flatBlock(block: Step & { body: Step[]; label: Label }, out: Step[]): void {
    const from = out.length;
    flat(block.body, out);
    if (!jumps.get(block.label)) return;
    block.body = out.splice(from);
    shorten(block.body, block.label);
    if (jumps.get(block.label)) out.push(block);
    else for (const step of block.body) out.push(step);
  }

  return flat(steps);
}
