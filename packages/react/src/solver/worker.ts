import { createAnswerer, type Question } from './answer'

const answer = createAnswerer(50)

onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(data))
