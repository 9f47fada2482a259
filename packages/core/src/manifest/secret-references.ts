const reference = /\$\{([^${}]*)\}/g;

/** The secrets that a header's value names, each written as a dollar sign and a name in braces. */
export function secretsNamedIn(template: string): string[] {
  return Array.from(template.matchAll(reference), ([, name]) => name ?? "");
}

export function fillSecrets(template: string, secrets: Record<string, string>): string {
  return template.replace(reference, (_match, name: string) => secrets[name] ?? "");
}
