import type { Operand, Place, Routine, Step } from './steps.js';

/** Shows what the compiler made, a step to a line. Temps and labels are numbered as they appear. */
export function print(routines: Routine[]): string {
  const numbers = new Map<object, number>();
  const numbered = (thing: object): number => numbers.get(thing) ?? numbers.set(thing, numbers.size + 1).size;
  const value = (operand: Operand): string =>
    operand.id === undefined ? String(operand.constant) : `t${numbered(operand)}`;
  const values = (operands: Operand[]): string => operands.map(value).join(', ');
  const place = ({ region, offset, address }: Place): string =>
    region.width
      ? `${region.name} @${offset}${address ? `+${value(address)}` : ''}`
      : `${region.name}${numbered(region)}`;
  const indented = (steps: Step[]): string[] => steps.flatMap(lines).map((line) => `  ${line}`);

  function lines(step: Step): string[] {
    switch (step.kind) {
      case 'compute':
        return [`${value(step.result)} = ${step.op} ${values(step.args)}`];
      case 'load':
        return [`${value(step.result)} = ${place(step.place)}`];
      case 'store':
        return [`${place(step.place)} = ${value(step.value)}`];
      case 'call':
        return [`${step.result ? `${value(step.result)} = ` : ''}${step.routine.name}(${values(step.args)})`];
      case 'if':
        return [
          `if ${value(step.test)}`,
          ...indented(step.yes),
          ...(step.no.length > 0 ? ['else', ...indented(step.no)] : []),
        ];
      case 'block':
      case 'loop':
        return [`${step.kind} ${numbered(step.label)}`, ...indented(step.body)];
      case 'jump':
        return [`jump ${numbered(step.label)}`];
      case 'trap':
        return ['trap'];
    }
  }

  return routines
    .flatMap(({ name, params, body, result }) => [
      `${name}(${values(params)})`,
      ...indented(body),
      ...(result ? [`  give ${value(result)}`] : []),
    ])
    .join('\n');
}
