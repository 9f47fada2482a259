import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";

/** For addresses that users and agents wrote: anything but http and https stays plain text. */
export function ExternalLink(props: { href: string; children?: ReactNode }): ReactNode {
  const { href, children = href } = props;
  if (!/^https?:\/\//i.test(href)) return <span>{children}</span>;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" className="link relative">
      {children}
      <ArrowUpRight className="ml-0.5 inline size-3" />
    </a>
  );
}
