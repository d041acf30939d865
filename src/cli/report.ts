export default async function x(): Promise<number> {
  return 0;
}
