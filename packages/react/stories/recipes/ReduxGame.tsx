import { Board2048 } from '@2048/react'
import { createGame, move, type Direction, type Game } from '@2048/react/core'
import '@2048/react/styles.css'
import { configureStore, createSlice, type PayloadAction } from '@reduxjs/toolkit'
import { useState } from 'react'
import { Provider, useDispatch, useSelector } from 'react-redux'

// A game is plain JSON and the rules are pure functions, so both are at home in a reducer.
const slice = createSlice({
  name: 'game',
  initialState: createGame({ seed: 'redux' }),
  reducers: {
    changed: (_, action: PayloadAction<Game>) => action.payload,
    moved: (game, action: PayloadAction<Direction>) => move(game, action.payload),
  },
})
const { changed, moved } = slice.actions

function ConnectedBoard() {
  const game = useSelector((state: { game: Game }) => state.game)
  const dispatch = useDispatch()
  return (
    <>
      <Board2048 game={game} onGameChange={(next) => dispatch(changed(next))} />
      <p>Moves in the store: {game.moveCount}</p>
      <button type="button" onClick={() => dispatch(moved('down'))}>
        Dispatch a move down
      </button>
    </>
  )
}

export function ReduxGame() {
  const [store] = useState(() => configureStore({ reducer: { game: slice.reducer } }))
  return (
    <Provider store={store}>
      <ConnectedBoard />
    </Provider>
  )
}
