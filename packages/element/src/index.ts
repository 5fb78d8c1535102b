import { BOARD_ATTRIBUTES } from './board-attributes'
import { defineElement } from './element'
import { Game } from './Game'

defineElement('board-2048', BOARD_ATTRIBUTES, Game)
