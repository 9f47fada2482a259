import {
  Blocks,
  ChartNoAxesColumn,
  Inbox,
  LayoutGrid,
  type LucideIcon,
  Target,
  Users,
  Zap,
} from "lucide-react";

export interface PageLink {
  href: string;
  label: string;
  icon: LucideIcon;
}

export const pageGroups: { label: string; pages: PageLink[] }[] = [
  {
    label: "Review",
    pages: [
      { href: "/", label: "Overview", icon: LayoutGrid },
      { href: "/inbox", label: "Inbox", icon: Inbox },
      { href: "/timeline", label: "Timeline", icon: ChartNoAxesColumn },
      { href: "/goals", label: "Goals", icon: Target },
    ],
  },
  {
    label: "Manage",
    pages: [
      { href: "/capabilities", label: "Capabilities", icon: Zap },
      { href: "/extensions", label: "Extensions", icon: Blocks },
      { href: "/team", label: "Team", icon: Users },
    ],
  },
];
