// Nothing here concerns the game: it only stops `next dev` from writing files of its own.
export default { agentRules: false, experimental: { agentUpgrade: false } }
