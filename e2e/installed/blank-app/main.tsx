import { StrictMode, type ComponentType } from 'react'
import { createRoot } from 'react-dom/client'

// Each sample is a chunk with CSS of its own, so none can lean on what another imports.
const samples = import.meta.glob<Record<string, ComponentType>>('./pasted/*/*.tsx')
const appStyles = import.meta.glob('./pasted/*/app.css')

const isChosen = ([path]: [string, unknown]) =>
  path.startsWith(`./pasted/${location.search.slice(1)}/`)

await Object.entries(appStyles).find(isChosen)?.[1]()
const [Sample] = Object.values(await Object.entries(samples).find(isChosen)![1]())

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Sample />
  </StrictMode>,
)
