import { readLink } from './read-link'

onmessage = ({ data }: MessageEvent<string>) => postMessage(readLink(data))
