import { useState, type FormEvent, type ReactElement, type Ref } from 'react'
import { TINT } from '../inline-styles'
import { Confirm, takeFocus } from './Confirm'
import { NameField } from './EntryForm'
import type { PartProps } from './labels'
import { PRIMARY, SECONDARY, WRAPPING_ROW } from './styles'
import { useRefusedField } from './use-refused-field'

/** Who is playing, and a guest's ways to change that. */
export function Identity({ contest, labels }: PartProps): ReactElement {
  const me = contest.info!.me!
  const [mode, setMode] = useState<'shown' | 'renaming' | 'renamed' | 'leaving'>('shown')
  const [name, setName] = useState('')
  const form = useRefusedField({ contest, labels })
  const style = { ...WRAPPING_ROW, margin: 0, paddingTop: 12, borderTop: `1px solid ${TINT}` }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (await contest.rename(name)) setMode('renamed')
  }

  if (mode === 'renaming') {
    return (
      <form ref={form as Ref<HTMLFormElement>} onSubmit={save} style={style}>
        <NameField {...{ contest, labels, name }} onChange={setName} inputRef={takeFocus} />
        <button data-2048="save-name" style={PRIMARY}>
          {labels.saveName}
        </button>
        <button
          type="button"
          data-2048="cancel"
          onClick={() => setMode('renamed')}
          style={SECONDARY}
        >
          {labels.cancel}
        </button>
      </form>
    )
  }

  return (
    <div style={style}>
      <span
        data-2048="playing-as"
        style={{ flex: '1 1 100%', fontWeight: 600, overflowWrap: 'anywhere' }}
      >
        {labels.playingAs(me.name)}
      </span>
      {me.canRename && (
        <button
          type="button"
          data-2048="change-name"
          ref={mode === 'renamed' ? takeFocus : undefined}
          onClick={() => {
            setName(me.name)
            setMode('renaming')
          }}
          style={SECONDARY}
        >
          {labels.changeName}
        </button>
      )}
      {me.canLeave && (
        <Confirm
          kind="leave"
          label={labels.leave}
          cancel={labels.cancel}
          confirm={labels.confirmLeave}
          isAsking={mode === 'leaving'}
          onToggle={() => setMode(mode === 'leaving' ? 'shown' : 'leaving')}
          onConfirm={contest.leave}
          style={SECONDARY}
        />
      )}
    </div>
  )
}
