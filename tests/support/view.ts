/** A program's own copy of a typed array in its root's state, if it uses it. */
export function viewOf(program, array) {
  const address = program.addressOf(array);
  return address === undefined ? undefined : new array.constructor(program.memory, address, array.length);
}
