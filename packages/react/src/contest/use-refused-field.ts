import { useEffect, useRef, type RefObject } from 'react'
import { listen } from '../listen'
import { explain, type PartProps } from './labels'

/**
 * A ref for a form. When the server refuses one of its fields, the browser focuses that field and says
 * why beside it, as it does for an empty one. A phone's keyboard would hide the page's own notice.
 */
export function useRefusedField({ contest, labels }: PartProps): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null)
  const { problem } = contest
  const reported = useRef(problem)
  useEffect(() => {
    if (!problem || problem === reported.current) return
    reported.current = problem
    const field = form.current?.querySelector<HTMLInputElement>('[aria-invalid]')
    if (!field) return
    field.setCustomValidity(explain(contest, labels))
    field.reportValidity()
    const stop = listen(field, ['input', 'change', 'blur'], () => {
      field.setCustomValidity('')
      stop()
    })
  })
  return form
}
