'use client'

export { Replay, type ReplayProps } from './Replay'
