// A blank host page. Each test renders its own tree into it, through these globals.
import * as lib from '@2048/react'
import * as core from '@2048/react/core'
import * as locales from '@2048/react/locales'
import * as motion from '@2048/react/motion'
import * as share from '@2048/react/share'
import * as solver from '@2048/react/solver'
import '@2048/react/styles.css'
import * as React from 'react'
import { createPortal, flushSync } from 'react-dom'
import { createRoot, hydrateRoot } from 'react-dom/client'

let root
const games = {}

/** Puts its game's state and actions in `games[name]`. */
function Probe({ name = 'game' }) {
  const state = lib.useGame2048()
  React.useLayoutEffect(() => {
    games[name] = state
  })
  return null
}

Object.assign(window, lib, motion, share, solver, {
  React,
  core,
  locales,
  createPortal,
  createRoot,
  flushSync,
  hydrateRoot,
  games,
  Probe,
  h: React.createElement,
  calls: [],
  render: (tree) => (root ??= createRoot(document.getElementById('app'))).render(tree),
})
