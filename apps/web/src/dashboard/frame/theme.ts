export const themeCookie = "turngate-theme";

export const themes = [
  { value: "system", label: "Match the system" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;
export type Theme = (typeof themes)[number]["value"];

export function currentTheme(): Theme {
  const chosen = document.documentElement.dataset.theme;
  return themes.find(({ value }) => value === chosen)?.value ?? "system";
}

/** Kept in a cookie, so that the server sends the next page in the right colours. */
export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `${themeCookie}=${theme}; path=/; max-age=31536000; samesite=lax`;
}
