/** What a bundle never holds: history, local secrets, and litter that would change its revision. */
export function isLeftOut(path: string): boolean {
  return /(^|\/)(\.git|\.env|\.env\.[^/]*|\.envrc|__pycache__|\.DS_Store)(\/|$)/i.test(path);
}
