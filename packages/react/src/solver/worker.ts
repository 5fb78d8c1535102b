import { replyTo, type Request } from './answer'

const SLICE_MS = 50

onmessage = ({ data }: MessageEvent<Request>) => postMessage(replyTo(data, SLICE_MS))
