'use client'

export { Contest2048, type Contest2048Props } from './Contest2048'
export { Leaderboard, type LeaderboardProps } from './Leaderboard'
export type { ContestApi, ContestInfo } from './types'
export { useContest } from './use-contest'
