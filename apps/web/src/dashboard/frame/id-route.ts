import type { Metadata } from "next";

/** The props of a route that ends in `[id]`. */
export interface IdRoute {
  params: Promise<{ id: string }>;
}

export async function idOf({ params }: IdRoute): Promise<string> {
  return decodeURIComponent((await params).id);
}

export async function titledById(route: IdRoute): Promise<Metadata> {
  return { title: await idOf(route) };
}
