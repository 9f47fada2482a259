import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactNode } from "react";
import { ApiProvider } from "../dashboard/api/api-provider.tsx";
import { themeCookie } from "../dashboard/frame/theme.ts";
import { Toasts } from "../ui/toast.tsx";
import { TooltipProvider } from "../ui/tooltip.tsx";
import "../ui/theme.css";

export const metadata: Metadata = { title: { default: "Turngate", template: "%s · Turngate" } };

// Each response carries its own nonce for the content security policy.
export const dynamic = "force-dynamic";

export default async function RootLayout(props: { children: ReactNode }): Promise<ReactNode> {
  const theme = (await cookies()).get(themeCookie)?.value;
  return (
    <html lang="en" data-theme={theme} className={`${GeistSans.variable} ${GeistMono.variable}`}>
      <body>
        <NuqsAdapter>
          <ApiProvider>
            <TooltipProvider delayDuration={250}>{props.children}</TooltipProvider>
          </ApiProvider>
        </NuqsAdapter>
        <Toasts />
      </body>
    </html>
  );
}
