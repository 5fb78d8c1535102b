import { MAX_FIELD_LENGTH, type Field, type FieldValues } from '@2048/core/internal'
import { useState, type FormEvent, type ReactElement, type Ref } from 'react'
import { STACK } from '../inline-styles'
import type { PartProps } from './labels'
import { CHECKBOX, CHECKBOX_LABEL, INPUT, LABEL, PRIMARY } from './styles'
import { useRefusedField } from './use-refused-field'

interface NameFieldProps extends PartProps {
  name: string
  onChange(name: string): void
  inputRef?: Ref<HTMLInputElement>
}

export function NameField({
  contest,
  labels,
  name,
  onChange,
  inputRef,
}: NameFieldProps): ReactElement {
  const code = contest.problem?.code
  return (
    <label style={{ ...LABEL, flex: '1 1 100%' }}>
      {labels.playerName}
      <input
        data-2048="player-name"
        required
        dir="auto"
        autoComplete="nickname"
        ref={inputRef}
        aria-invalid={code === 'invalid-name' || code === 'name-taken' || undefined}
        value={name}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
        style={INPUT}
      />
    </label>
  )
}

interface QuestionProps extends PartProps {
  name: string
  field: Field
}

/** One of the contest's `fields`. The form is read when it is sent. */
function Question({ contest, labels, name, field }: QuestionProps): ReactElement {
  const { type, label, optional } = field
  const text = optional ? `${label} (${labels.optional})` : label
  const shared = {
    'data-2048': 'player-field',
    'aria-invalid': contest.problem?.field === name || undefined,
    required: !optional,
    name,
    type,
  }
  if (type === 'checkbox') {
    return (
      <label style={CHECKBOX_LABEL}>
        <input {...shared} style={CHECKBOX} />
        {text}
      </label>
    )
  }
  return (
    <label style={LABEL}>
      {text}
      <input
        {...shared}
        dir="auto"
        autoComplete={type === 'email' ? 'email' : undefined}
        maxLength={MAX_FIELD_LENGTH[type]}
        style={INPUT}
      />
    </label>
  )
}

/** The one button that spends a try, with what a new player is asked first. */
export function EntryForm({ contest, labels }: PartProps): ReactElement {
  const { starting, result, forgetful } = contest
  const [name, setName] = useState('')
  const form = useRefusedField({ contest, labels })
  // Once it is sent, the form stays as it was until it goes, so the focus does not drop out of it.
  const [sentAs, setSentAs] = useState<typeof contest.info>(null)
  const isHeld = starting || (!!contest.game && !result)
  const { me, fields, live } = (isHeld && sentAs) || contest.info!
  const asked = !me || me.needsFields ? Object.entries(fields) : []

  function start(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    const data = new FormData(event.currentTarget)
    const values: FieldValues = Object.fromEntries(
      asked.map(([key, { type }]) => [
        key,
        type === 'checkbox' ? data.has(key) : `${data.get(key)}`,
      ]),
    )
    setSentAs(contest.info)
    contest.start(me ? undefined : name, asked.length ? values : undefined)
  }

  const action = live ? labels.join : result ? labels.tryAgain : labels.start
  return (
    <form ref={form as Ref<HTMLFormElement>} onSubmit={start} style={{ ...STACK, margin: 0 }}>
      {!me && <NameField {...{ contest, labels, name }} onChange={setName} />}
      {asked.map(([key, field]) => (
        <Question key={key} name={key} {...{ contest, labels, field }} />
      ))}
      {forgetful && <strong data-2048="forgetful">{labels.forgetful}</strong>}
      <button data-2048="start" aria-busy={starting} style={PRIMARY}>
        {starting ? labels.loading : action}
      </button>
    </form>
  )
}
