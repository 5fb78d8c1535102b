/** Two names are the same if their keys are: letter case, width and unseen characters do not count. */
export function nameKey(name: string): string {
  const seen = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  // Going through both cases joins ß with SS. The Turkish İ leaves its dot behind.
  return seen.toLowerCase().toUpperCase().replaceAll('I\u0307', 'I').normalize()
}
