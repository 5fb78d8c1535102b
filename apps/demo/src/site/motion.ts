/** Whether the system, or the site's own setting, asks for no animation. */
export function prefersStill(): boolean {
  const isOff = document.documentElement.dataset.speed === 'off'
  return isOff || matchMedia('(prefers-reduced-motion: reduce)').matches
}
